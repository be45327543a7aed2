"""Locking, installing, verifying, bundling and deploying environments."""

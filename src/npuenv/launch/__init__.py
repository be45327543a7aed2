"""Rendering launch folders and running them."""

"""Checks that judge what the probe found."""

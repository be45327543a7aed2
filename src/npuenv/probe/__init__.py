"""Gathering raw text from a node and reading it into facts."""

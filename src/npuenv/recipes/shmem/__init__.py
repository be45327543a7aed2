"""Proving an installed SHMEM, and making its TLS files."""

"""Building recipes into conda packages, and SHMEM's proof and certificates."""

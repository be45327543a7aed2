"""The same environment on many nodes."""

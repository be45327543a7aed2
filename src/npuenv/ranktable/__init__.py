"""Making, checking and repairing HCCL rank tables."""

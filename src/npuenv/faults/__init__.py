"""Collecting a failed job's evidence and diagnosing it."""

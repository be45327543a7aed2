"""Version pairs and vendor files, kept as data with a source on each row."""

"""The frozen types that every feature shares."""

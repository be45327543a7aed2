"""How the longer results look on a terminal."""

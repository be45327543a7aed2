"""The reversible change of variables behind hooks, `run`, start scripts and builds."""

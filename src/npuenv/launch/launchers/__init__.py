"""One module a launcher, found by its name. Each holds a `LAUNCHER`."""

"""One module a command. Each imports its feature only when it runs, which keeps `--help` fast."""

"""One reader for each kind of file. Readers record what a file says, and judge nothing."""

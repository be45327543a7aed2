"""What the tests share: the installed command, outside tools, test nodes and stand-ins."""

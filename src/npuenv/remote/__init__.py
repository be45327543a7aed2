"""Running commands on many nodes, and copying files to and from them."""

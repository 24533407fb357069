"""A public link to a server, through a tunnel."""

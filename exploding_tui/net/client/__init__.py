"""A client of an online table, and the host's own way of starting a server."""

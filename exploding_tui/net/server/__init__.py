"""The server: who may connect, and its end of each connection."""

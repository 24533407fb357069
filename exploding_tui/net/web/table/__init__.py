"""A table's page. The server renders it, and sends the parts that change."""

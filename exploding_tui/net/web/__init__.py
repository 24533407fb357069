"""What a browser is served: a table's page, and a terminal at a club's front door."""

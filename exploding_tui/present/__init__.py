"""What a seat is shown and asked, as plain data. Every interface only draws it."""

"""The faces at the table, in three sizes and every mood."""

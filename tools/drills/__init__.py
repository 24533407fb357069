"""Checks that are too heavy for CI, and are run by hand."""

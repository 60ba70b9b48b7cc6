"""Writes random programs that are valid and that end."""

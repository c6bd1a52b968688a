"""The players that are not people."""

"""Lessons, hints and the help."""

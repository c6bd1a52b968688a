"""Stored matches and the statistics."""

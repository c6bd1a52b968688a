"""Hints, lessons and reviews, as reason codes without words."""

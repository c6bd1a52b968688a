"""The terminal: keys and the three views."""

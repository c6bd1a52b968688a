"""The panels, a topic a module."""

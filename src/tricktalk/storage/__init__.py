"""Settings, matches and statistics."""

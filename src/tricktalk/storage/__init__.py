"""The settings file, and the database of matches, statistics, challenges and friends."""

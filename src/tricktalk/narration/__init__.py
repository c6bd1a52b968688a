"""Events and answers as sentences."""

"""Speech, braille and sounds."""

"""Every match is a room: its seats, its referee and its bots. Nothing else in play holds every hand."""

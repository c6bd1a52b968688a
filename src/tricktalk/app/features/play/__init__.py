"""Starting a match, moving in it, asking about it, and its summaries."""

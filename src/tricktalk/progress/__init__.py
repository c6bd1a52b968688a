"""What a player keeps from match to match to get better: the ratings, and the puzzles that come back."""

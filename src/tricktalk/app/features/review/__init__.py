"""Looking back: the score sheet, the tricks one by one, and the review."""

"""What goes out: a match told beat by beat, the pacing and the transcript."""

"""Alt+O."""

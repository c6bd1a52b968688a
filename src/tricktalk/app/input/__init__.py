"""What comes in: keys, layouts, typed lines, fields, the guards on them, and results of the child process."""

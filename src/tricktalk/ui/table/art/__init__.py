"""What is drawn with dots: letters, suits and portraits."""

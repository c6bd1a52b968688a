"""The drawn table: a Screen becomes cells on a canvas, and the cells that changed go to the terminal."""

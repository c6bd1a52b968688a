"""The table without its felt: for large print, and for a window that is too small for the felt."""

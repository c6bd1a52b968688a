"""The controller. It knows no terminal."""

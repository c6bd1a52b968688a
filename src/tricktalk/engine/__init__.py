"""The rules. Pure: no input or output, no clock, no chance and no words."""

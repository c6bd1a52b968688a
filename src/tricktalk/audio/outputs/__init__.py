"""accessible-output2 outputs, one module a system. Slow to import, so only the speech thread does."""

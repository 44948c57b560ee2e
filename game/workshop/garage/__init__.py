"""The player’s own designs, with no window: their files, their worth and their trials."""

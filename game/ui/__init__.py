"""The window: board, panels, screens and input. The only package that imports pygame. Internal."""

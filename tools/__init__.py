"""Scripts for working on the game. Run one with `python -m tools.NAME`."""

"""How fast the game is, against its targets: `python -m tools.benchmark`."""

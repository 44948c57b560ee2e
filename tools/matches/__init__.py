"""Matches between computer players, on stock and generated scenarios, and the tables that come of them."""


class BadCall(ValueError):
    """A mistake in what was asked for, as against a fault in a player, which keeps its traceback."""

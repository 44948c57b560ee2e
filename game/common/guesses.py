"""Sealed orders that a computer player takes the enemy to have given."""

from typing import NamedTuple


class Guesses(NamedTuple):
    """The orders of these units are only guessed. It is put in a player's own copy of the view, and never saved."""

    units: frozenset[int]

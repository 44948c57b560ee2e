"""The rulebook's dice in icepool, which shares no code with the game."""

import math
import re

from icepool import Die, d6


def roll(code):
    """D1: `4D+2` is four d6 plus 2, and never less than 0."""
    dice, pips = re.fullmatch(r"(?:(\d+)D)?([+-]?\d+)?", code).groups("0")
    return ((int(dice) @ d6 if int(dice) else Die([0])) + int(pips)).map(lambda total: max(0, total))


def chance(die, outcome=True):
    return float(die.probability(outcome))


def through(damage, armour):
    return damage.map(lambda points: max(0, points - armour))


def within_sampling_error(frequency, expected, games):
    """Four standard errors."""
    return abs(frequency - expected) <= 4 * math.sqrt(expected * (1 - expected) / games)

"""Dice codes, roll requests, rollers and exact distributions. Internal."""

from game.dice.code import NO_FLOOR, NOTHING, BadCode, Code
from game.dice.odds import Chances, explore, totals_of
from game.dice.requests import CONTEST, REACHES, Contest, Dice, Modifier, Request, Table, itemised
from game.dice.rollers import MissingRoll, Roll, Roller, ScriptedDice, SeededDice, TableDice, Thrower, faces_for

__all__ = [
    "CONTEST",
    "NOTHING",
    "NO_FLOOR",
    "REACHES",
    "BadCode",
    "Chances",
    "Code",
    "Contest",
    "Dice",
    "MissingRoll",
    "Modifier",
    "Request",
    "Roll",
    "Roller",
    "ScriptedDice",
    "SeededDice",
    "Table",
    "TableDice",
    "Thrower",
    "explore",
    "faces_for",
    "itemised",
    "totals_of",
]

"""The rookie at a test table."""

from dataclasses import replace
from random import Random

from game.ai import LEVELS
from game.dice import Roller
from game.rules.dicecode.system import RULES
from game.turns import manager
from tests.dicecode.table import car


def choice(table, whim=0):
    decision = table.state.turn.pending[0]
    return LEVELS["rookie"](RULES, table.state.view(decision.side), decision, Random(whim))


def play_while(table, going, seed=0):
    """Rookies play every side with real dice. Returns their orders."""
    table.state, orders = replace(table.state, roller=Roller(seed)), []
    while not table.result and going():
        orders.append(choice(table, seed))
        table.state = manager.play(RULES, table.state, orders[-1]).after
    return orders


def turn(table, seed=0):
    """The orders of the unit that is to act, as text."""
    now = table.state.turn.round, table.acting
    return list(map(str, play_while(table, lambda: (table.state.turn.round, table.acting) == now, seed)))


def rounds(table, last, seed=0):
    return list(map(str, play_while(table, lambda: table.state.turn.round <= last, seed)))


def shots(table, seed=0):
    return [order for order in turn(table, seed) if order.split()[1] in ("fire", "snap")]


def hulk(*where, **design):
    """An unarmed car."""
    return car(*where, **{"weapons": {}} | design)

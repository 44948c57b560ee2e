"""Runs of the gauntlet, and battles whose ends are arranged."""

from dataclasses import replace

from game.battle.match import Match
from game.career.gauntlet import depot
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import Theatre, stock, theatres
from game.career.gauntlet.contracts import begin, match_for
from game.career.gauntlet.terms import Difficulty
from game.turns.orders import Order
from game.turns.state import unit_named
from game.world.media import Medium

THEATRES = list(theatres())
ROAD = Theatre("dicecode", Medium.GROUND)


def company(*designs, theatre=ROAD, purse=1000, seed=1):
    """On easy terms, with `purse` before it has bought them."""
    run = replace(begin(theatre, Difficulty.EASY, seed), purse=purse)
    for name in designs:
        run = depot.buy(run, stock(theatre)[name])
    return run


def fought(run, *, won, harm=None):
    """The run after its first contract, which one side concedes. `harm` is given the world and the company's units."""
    run = depot.sign(run, run.contracts[0])
    match = match_for(run, run.signed)
    if harm:
        world = match.opening.world.copy()
        harm(world, *(unit_named(world, one.name) for one in run.fielded))
        match = Match(replace(match.opening, world=world), match.seats, match.seed)
    match.play(Order("red" if won else "blue", "concede"))
    return settle(run, match)

"""Runs of the gauntlet, and battles whose ends are arranged."""

from dataclasses import replace

from game.battle.match import Match
from game.career.gauntlet import depot
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import OURS, THEIRS, Theatre, stock
from game.career.gauntlet.contracts import begin, match_for
from game.career.gauntlet.terms import Difficulty
from game.turns.manager import CONCEDE
from game.turns.orders import Order
from game.turns.state import unit_named
from game.world.media import Medium

ROAD = Theatre("dicecode", Medium.GROUND)


def company(*designs, theatre=ROAD, purse=1000, seed=1):
    """On easy terms, with `purse` before it has bought them."""
    run = replace(begin(theatre, Difficulty.EASY, seed), purse=purse)
    for name in designs:
        run = depot.buy(run, stock(theatre)[name])
    return run


def bare(contract):
    """With no terrain, which is quicker to set up."""
    return replace(contract, style="")


def signed(run):
    return depot.sign(run, run.contracts[0])


def end(match, *, won):
    match.play(Order(THEIRS if won else OURS, CONCEDE))
    return match


def fought(run, *, won=True, harm=None):
    """The run after its first contract, which one side concedes. `harm` is given the last world and the first unit."""
    run = depot.sign(run, bare(run.contracts[0]))
    match = end(match_for(run, run.signed), won=won)
    if harm:
        world = match.state.world.copy()
        harm(world, unit_named(world, run.fielded[0].name))
        last = match.story[-1]
        story = [*match.story[:-1], last._replace(after=replace(last.after, world=world))]
        match = Match(match.opening, match.seats, match.seed, story)
    return settle(run, match)

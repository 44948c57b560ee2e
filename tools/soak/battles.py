"""The soak's battles. Each depends only on its system, the seed and its number."""

import time
import traceback
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.ai import LEVELS
from game.battle.match import Match
from game.content.document import Document
from game.content.scenario import load_scenario, scenario_in
from game.content.stock import stock_scenarios
from game.rules import rule_system
from game.turns.state import State
from game.workshop import typing_out
from game.workshop.landscapes import STYLES
from game.workshop.skirmish import SIDES, battle_between, designs_for, standard_units
from tools.soak import checks
from tools.soak.games import played_by, reckless

STOCK_EVERY = 20  # battles
BATTLES_A_BRAWL = 10
PROBED_EVERY = 199  # a prime, so that it falls on stock scenarios and brawls alike
FORCES = ((1, 1), (1, 1), (1, 1), (2, 1))
ROUNDS = (3, 7)
# The reckless bring the crashes, shots and rams, and the random level keeps a battle going.
TABLES = ((reckless, reckless), (reckless, LEVELS["random"]), (LEVELS["random"], reckless))
AFTER_EVERY_ORDER = (
    checks.game_ends,
    checks.every_unit_is_sound,
    checks.nothing_overlaps,
    checks.every_die_is_told,
    checks.sealed_orders_stay_secret,
    checks.hidden_units_stay_secret,
)


class Outcome(NamedTuple):
    system: str
    number: int
    scenario: str
    seconds: float
    orders: int = 0
    ending: str = ""
    failure: str = ""


def fought(system: str, seed: int, number: int) -> Outcome:
    began, name = time.process_time(), "a brawl that does not load"
    try:
        name, opening = _scenario(system, seed, number)
        whim = Random(f"soak {seed} {number}")
        game = played_by(whim.choice(TABLES), opening, whim.getrandbits(32))
        for check in AFTER_EVERY_ORDER:
            check(game)
        if number % PROBED_EVERY == 0:
            _probe(game)
    except Exception:  # whatever it is, it is what the soak is there to find
        return Outcome(system, number, name, time.process_time() - began, failure=traceback.format_exc())
    assert game.state.turn.result
    return Outcome(
        system, number, name, time.process_time() - began, len(game.story) - 1, game.state.turn.result.ending
    )


def fought_for(job: tuple[str, int, int]) -> Outcome:
    """Not in `__main__`, where a worker that is spawned afresh cannot find it."""
    return fought(*job)


def _probe(game: Match) -> None:
    """The checks that cost more than the battle did."""
    every = 1 + len(game.story) // 4
    with TemporaryDirectory() as folder:
        checks.saving_changes_nothing(game, Path(folder), every)
    checks.questions_change_nothing(game, len(game.story))
    checks.refusal_changes_nothing(game)
    checks.every_moment_can_be_shown(game)
    checks.sight_is_symmetric(game)
    checks.orders_can_be_typed(game)


def _scenario(system: str, seed: int, number: int) -> tuple[str, State]:
    if number % STOCK_EVERY == 0:
        own = [one for one in _stock() if one[1].setup.ruleset == system]
        return own[number // STOCK_EVERY % len(own)]
    return _brawl(system, seed, number // BATTLES_A_BRAWL)


@cache
def _stock() -> list[tuple[str, State]]:
    return [(name, load_scenario(name).opening.without_pictures()) for name in stock_scenarios()]


@lru_cache(maxsize=16)
def _brawl(system: str, seed: int, number: int) -> tuple[str, State]:
    """A short battle of any stock designs, a move or two apart on a generated map, so that random orders meet."""
    whim, names = Random(f"brawl {seed} {number}"), list(SIDES)
    arena = whim.choice(rule_system(system).steward.arenas)
    designs = designs_for(system, arena)
    picked = [tuple(whim.choices(sorted(designs), k=units)) for units in whim.choice(FORCES)]
    forces = [standard_units(system, force, names, designs) for force in picked]
    close = arena._replace(size=(whim.randint(4, 6) * arena.spacing, 5 * arena.spacing))
    keys = battle_between(system, close, whim.choice(sorted(STYLES[arena.medium])), whim.getrandbits(32), forces)
    text = typing_out.document(keys | {"rounds": whim.randint(*ROUNDS)})
    name = f"{' v '.join('+'.join(force) for force in picked)} ({arena.medium})"
    return name, scenario_in(Document(Path("brawl.yaml"), text)).opening

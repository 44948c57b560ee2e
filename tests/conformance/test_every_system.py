"""The checks, on every stock scenario, the crowded ones and the toy. A new system joins by having a stock scenario."""

from functools import cache
from pathlib import Path

import pytest

from game.content.scenario import load_scenario
from game.content.stock import stock_scenarios
from game.rules import MODULES
from tests.conformance import toy
from tests.conformance.games import TABLES, hash_seed_changes_nothing, played
from tools.soak import checks

CROWDED = {path.stem: path for path in sorted(Path(__file__).with_name("crowded").glob("*.yaml"))}
SOURCES = {**stock_scenarios(), **CROWDED, "toy": toy.SCENARIO}
# The small scenarios meet every table of players. The stock ones take a table each, which keeps the suite short.
SMALL = [(name, seed) for name in (*CROWDED, "toy") for seed in range(len(TABLES))]
GAMES = [*((name, seed) for seed, name in enumerate(stock_scenarios())), *SMALL]

_played = cache(played)


@pytest.fixture(params=GAMES, ids="{0[0]}-{0[1]}".format)
def game(request):
    name, seed = request.param
    return _played(SOURCES[name], seed)


def test_every_rule_system_is_played():
    assert {load_scenario(source).ruleset for source in SOURCES.values()} == set(MODULES)


@pytest.mark.parametrize(
    "check",
    [
        checks.game_ends,
        checks.refusal_changes_nothing,
        checks.every_moment_can_be_shown,
        checks.every_unit_is_sound,
        checks.nothing_overlaps,
        checks.sight_is_symmetric,
        checks.every_die_is_told,
        checks.sealed_orders_stay_secret,
        checks.hidden_units_stay_secret,
        checks.orders_can_be_typed,
    ],
)
def test_check(game, check):
    check(game)


def test_saving_and_loading_on_the_way_changes_nothing(game, tmp_path):
    """At every decision of a short game."""
    checks.saving_changes_nothing(game, tmp_path, every=1 + len(game.story) // 25)


def test_forecasts_and_computer_players_leave_the_state_and_the_roller_alone(game):
    checks.questions_change_nothing(game, every=max(7, len(game.story) // 3 + 1))


def test_a_seed_gives_the_same_battle_under_two_hash_seeds():
    one_of_each = {load_scenario(SOURCES[name]).ruleset: (name, seed) for name, seed in reversed(GAMES)}
    games = dict.fromkeys((*one_of_each.values(), *((name, seed) for name, seed in SMALL if seed < 2)))
    hash_seed_changes_nothing([(str(SOURCES[name]), seed, None) for name, seed in games])

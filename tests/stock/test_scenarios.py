"""The stock scenarios, and the tool that measures them."""

import re
from functools import cache

import pytest

from game.battle.match import Match, Seat
from game.content.scenario import load_scenario
from game.content.stock import stock_of, stock_scenarios
from game.rules import MODULES
from game.turns.events import Kind
from game.world.media import Medium
from game.world.terrain import Feature, Ground
from game.world.units import Unit
from tests.stock.test_catalogue import DESIGNS, PAGE
from tools.fairness.shots import SHOTS
from tools.scenarios import count

SCENARIOS = {name: load_scenario(name) for name in stock_scenarios()}
DICECODE = {name: SCENARIOS[name] for name in stock_of("dicecode")}
# Players' scripts give orders by these names.
RELEASED = {
    "proving-ground": {"blue": {"alpha", "anvil"}, "red": {"bravo", "bastion"}},
    "crossroads": {"patrol": {"lancer", "mule", "fennec"}, "raiders": {"jackal", "ox", "wasp"}},
    "canyon-hunt": {"hunters": {"viper", "hornet"}, "garrison": {"tortoise"}},
}


def everything(scenario, kind):
    return [one for _, one in scenario.opening.world.all(kind)]


def test_dicecode_has_eight_over_the_four_media():
    assert len(DICECODE) >= 8
    assert {scenario.opening.setup.medium for scenario in DICECODE.values()} == set(Medium)


@pytest.mark.parametrize("ruleset", MODULES)
def test_each_system_has_three_or_more_and_the_menu_finds_them_all(ruleset):
    assert stock_of(ruleset) == [name for name, scenario in SCENARIOS.items() if scenario.ruleset == ruleset]
    assert len(stock_of(ruleset)) >= 3


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_loads_without_warnings_and_gives_the_player_a_few_units(name):
    scenario = SCENARIOS[name]
    assert scenario.warnings == ()
    first, *others = scenario.controls.values()
    assert (first, set(others)) == ("human", {"rookie"})
    assert 1 <= sum(unit.side == scenario.sides[0] for unit in everything(scenario, Unit)) <= 4


@pytest.mark.parametrize("name", sorted(SCENARIOS.keys() - {"proving-ground"}))
def test_a_briefing_has_two_or_three_sentences(name):
    assert len(re.findall(r"[.!?](?: |$)", SCENARIOS[name].briefing)) in (2, 3)


@pytest.mark.parametrize("name", RELEASED)
def test_released_sides_and_units_keep_their_names(name):
    assert SCENARIOS[name].sides == tuple(RELEASED[name])
    for side, names in RELEASED[name].items():
        assert names <= {unit.name for unit in everything(SCENARIOS[name], Unit) if unit.side == side}


def test_between_them_they_show_every_kind_of_terrain_and_most_designs():
    assert {feature.kind for one in SCENARIOS.values() for feature in everything(one, Feature)} == set(Ground)
    fielded = {unit.design for one in SCENARIOS.values() for unit in everything(one, Unit)}
    assert len(fielded & DESIGNS.keys()) > 0.8 * len(DESIGNS)


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_page_gives_each_a_purpose_and_results(name):
    pages = {PAGE, PAGE.parent / "rules" / f"{SCENARIOS[name].ruleset}.md"}
    assert sum(page.read_text("utf-8").count(f"\n| `{name}` |") for page in pages) == 2


@cache
def played(name, seed=1):
    scenario = SCENARIOS[name]
    match = Match(scenario.opening, dict.fromkeys(scenario.sides, Seat("rookie")), seed)
    match.play_out()
    return match


def over_two_battles(name):
    return count(played(name)) + count(played(name, 2))


@pytest.mark.parametrize("name", ["crossroads", "dogfight", "tar-pit"])
def test_activations_that_attack_are_counted_as_the_log_tells_them(name):
    letters = {Kind.ACTIVATION: "|", Kind.SHOT: "x", Kind.BLAST: "x"}
    log = "".join("x" if event.rule == "D22" else letters.get(event.kind, "") for event, _ in played(name).beats())
    counted = count(played(name))
    assert counted["attacked"] == log.count("|x") > 0
    assert 0 < counted["own"] < counted["activations"] == log.count("|")


def test_the_arena_has_rams_and_the_dogfight_manoeuvres():
    assert over_two_battles("tar-pit")["rams"] >= 6
    assert over_two_battles("dogfight")["manoeuvres"] >= 6


def test_the_raiders_on_foot_take_part_in_the_street_fight():
    orders = [chapter.order for seed in (1, 2) for chapter in played("crossroads", seed).story if chapter.order]
    assert len({order.unit for order in orders if order.verb in SHOTS} & {"crow", "rook", "magpie"}) >= 2


@pytest.mark.parametrize("name", SCENARIOS)
def test_g10_nobody_is_hidden_where_they_are_seen_at_once(name):
    first = Match(SCENARIOS[name].opening, dict.fromkeys(SCENARIOS[name].sides, Seat("rookie")), seed=1).story[0]
    assert (Kind.REVEAL, "G10") not in [(event.kind, event.rule) for event, _ in first.beats]

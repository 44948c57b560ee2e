"""Sides that fight together (G8), and a victory on points."""

import pytest

import game
from game.content.scenario import check
from game.rules import MODULES
from game.turns.queries import with_turn
from game.turns.state import unit_named
from game.world.units import enemies_of, name_of, side_of
from tests.battle.duel import give
from tests.systems import DUELS, duel_in, match_of, written


def with_an_ally(ruleset, keys=None, **changes):
    place = {"along": 52, "lane": "left"} if ruleset == "chase" else {"at": [90, 120]}
    green = {"allies": "Blue", "units": {"charlie": DUELS[ruleset][0] | place | (keys or {})}}
    return duel_in(ruleset, sides__green=green, **changes)


@pytest.mark.parametrize("ruleset", MODULES)
def test_allies_cannot_attack_each_other_and_win_together(tmp_path, ruleset):
    match = match_of(tmp_path, with_an_ally(ruleset))
    world = match.state.world
    alpha, charlie = (unit_named(world, name) for name in ("alpha", "charlie"))
    assert enemies_of(world, alpha) == [unit_named(world, "bravo")]
    battle = game.Battle(game.load_scenario(tmp_path / "scenario.yaml"), seed=1)
    assert {
        battle.odds(str(order)).code
        for order in match.rules.attacks(with_turn(match.rules, match.state, alpha), alpha, charlie)
    } == {"friendly_target"}
    assert give(match, "red concede").state.turn.result.winners == ("blue", "green")


@pytest.mark.parametrize("ruleset", MODULES)
@pytest.mark.parametrize("level", ["rookie", "veteran"])
def test_the_computer_aims_only_at_the_other_camp(tmp_path, ruleset, level):
    match = match_of(tmp_path, with_an_ally(ruleset, rounds=3), level)
    match.play_out()
    world = match.state.world
    shots = [event for event, _ in match.beats() if event.kind == "shot" and event.target]
    assert shots
    assert all((side_of(world, one.unit) == "red") != (side_of(world, one.target) == "red") for one in shots)


def test_an_ally_sees_a_hidden_unit_and_does_not_give_it_away(tmp_path):
    state = match_of(tmp_path, with_an_ally("dicecode", {"hidden": True, "at": [70, 80]})).state
    charlie = unit_named(state.world, "charlie")
    assert [bool(state.view(side).world.components(charlie)) for side in ("blue", "red", None)] == [True, False, False]


def test_a_zone_is_held_with_an_ally_in_it(tmp_path):
    zones = {"hill": {"polygon": [[80, 70], [100, 70], [100, 130], [80, 130]]}}
    match = match_of(
        tmp_path, with_an_ally("dicecode", map={"zones": zones}, sides__blue__objectives={"hold": "hill", "rounds": 1})
    )
    while decision := match.decision:
        give(match, f"{name_of(match.state.world, decision.unit)} end")
    assert match.state.turn.result == game.Result(("blue", "green"), "objective", 1)


@pytest.mark.parametrize(("allies", "code"), [("rde", "unknown_side"), ("red", "bad_value")])
def test_a_faulty_alliance_is_reported(tmp_path, allies, code):
    assert [one.code for one in check(written(tmp_path, duel_in("salvo", sides__blue__allies=allies)))] == [code]


@pytest.mark.parametrize(("need", "ending"), [(100, "objective"), (150, "round_limit")])
def test_points_win_at_once_or_else_decide_at_the_limit(tmp_path, need, ending):
    """A gun car is worth 100, and one that leaves the map is lost."""
    fleeing = {"vehicle": "gun-car", "at": [236, 20], "heading": 90, "speed": "2D"}
    match = match_of(
        tmp_path,
        duel_in("dicecode", rounds=1, sides__red__units__coward=fleeing, sides__blue__objectives={"points": need}),
    )
    while decision := match.decision:
        give(match, f"{name_of(match.state.world, decision.unit)} end")
    assert match.state.turn.result == game.Result(("blue",), ending, 1)


def test_an_escort_is_won_when_an_ally_arrives(tmp_path):
    zones = {"depot": {"circle": {"at": [100, 120], "radius": 5}}}
    keys = with_an_ally("dicecode", {"heading": 90, "speed": "4D"}, map__zones=zones)
    keys["sides"]["blue"]["objectives"] = {"escort": "charlie"}
    assert [problem.code for problem in check(written(tmp_path, keys))] == ["bad_value"]
    keys["sides"]["blue"]["objectives"]["to"] = "depot"
    match = match_of(tmp_path, keys)
    while decision := match.decision:
        give(match, f"{name_of(match.state.world, decision.unit)} end")
    assert match.state.turn.result == game.Result(("blue", "green"), "objective", 1)

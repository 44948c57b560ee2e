"""The computer players, in positions made for the purpose."""

from random import Random

import pytest

import game
from game.ai import LEVELS, SEARCHERS
from game.turns.queries import legal
from game.turns.state import unit_named
from game.world.units import pose_of
from tests.battle.duel import duel, give, write

UNARMED = ("    weapons:\n      gun: {accuracy: 1D, damage: 4D, range: long}\n", "")
GUNNER = ("gunnery: 4D", "gunnery: 7D")


def choices(match, level, whims=20):
    whims = min(whims, 2) if level in SEARCHERS else whims  # a search is slow, and varies little
    view = match.state.view(match.decision.side)
    return [LEVELS[level](match.rules, view, match.decision, Random(whim)) for whim in range(whims)]


def legal_plans(match, orders=None):
    view, decision = match.state.view(match.decision.side), match.decision
    return [plan for _, plan in legal(match.rules, view, decision, orders or match.rules.candidates(view, decision))]


def ends(plans):
    return [paths[-1].end for plan in plans for paths in (plan.paths, plan.paths_on_failure) if paths]


def terrain(feature):
    return "  terrain:\n", f"  terrain:\n    - {feature}\n"


def turn_of_alpha(match):
    """The verbs of its orders in round 1."""
    while match.decision and match.decision.side == "blue":
        match.play(match.computer_order(match.decision))
    return [chapter.order.verb for chapter in match.story[1:]]


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_stays_on_the_map(tmp_path, level):
    match = duel(tmp_path, ("at: [90, 50]", "at: [186, 50]"), ("speed: 2D", "speed: 4D"))
    assert any(end.x > 200 for end in ends(legal_plans(match)))
    chosen = choices(match, level)
    plans = legal_plans(match, chosen)
    assert len(plans) == len(chosen)
    assert max(end.x for end in ends(plans)) <= 200


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_stays_out_of_a_wall(tmp_path, level):
    wall = terrain("{kind: wall, path: [[104, 0], [104, 100]]}")
    match = duel(tmp_path, wall, ("speed: 2D", "speed: 4D"))
    chosen = choices(match, level)
    plans = legal_plans(match, chosen)
    assert len(plans) == len(chosen)
    assert not any(plan.collides for plan in plans)
    assert max(end.x for end in ends(plans)) < 104


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_with_no_way_out_still_gives_a_legal_order(tmp_path, level):
    wall = terrain("{kind: wall, path: [[95, 0], [95, 100]]}")
    match = duel(tmp_path, wall, ("speed: 2D", "speed: 5D"))
    assert all(plan.collides for plan in legal_plans(match))
    assert len(legal_plans(match, choices(match, level, 2))) == 2


def test_random_spreads_its_choices_and_repeats_them_from_a_seed(tmp_path):
    match = duel(tmp_path)
    chosen = choices(match, "random", 40)
    assert len(set(chosen)) > 20
    assert choices(match, "random", 40) == chosen


@pytest.mark.parametrize("seed", range(3))
def test_the_rookie_takes_a_shot_that_is_there(tmp_path, seed):
    assert "fire" in turn_of_alpha(duel(tmp_path, GUNNER, seed=seed, blue="rookie"))


@pytest.mark.parametrize("heading", [20, 160])
def test_the_rookie_turns_to_get_a_shot(tmp_path, heading):
    match = duel(tmp_path, GUNNER, ("heading: 90", f"heading: {heading}"), ("[110, 50]", "[125, 50]"), blue="rookie")
    with pytest.raises(game.IllegalOrder, match="arc"):
        give(match, "alpha fire gun at bravo")
    assert turn_of_alpha(match) == ["move", "fire"]


def test_the_rookie_drives_round_a_rock_to_get_a_shot(tmp_path):
    rock = terrain("{kind: rock, circle: {at: [108, 50], radius: 2}}")
    match = duel(tmp_path, GUNNER, rock, ("[110, 50]", "[130, 50]"), blue="rookie")
    with pytest.raises(game.IllegalOrder, match="rock"):
        give(match, "alpha fire gun at bravo")
    assert turn_of_alpha(match) == ["move", "fire"]


def test_the_rookie_closes_on_a_distant_enemy(tmp_path):
    match = duel(tmp_path, ("[90, 50]", "[20, 50]"), ("[110, 50]", "[190, 50]"), blue="rookie")
    turn_of_alpha(match)
    assert pose_of(match.state.world, unit_named(match.state.world, "alpha")).x > 35


def test_the_rookie_keeps_its_speed_up_under_fire(tmp_path):
    # At 3D or more it is harder to hit (D12), and its own shot is no worse.
    match = duel(tmp_path, ("[110, 50]", "[128, 50]"), blue="rookie")
    turn_of_alpha(match)
    assert int(match.rules.token(match.state, unit_named(match.state.world, "alpha")).pace[0]) >= 3


@pytest.mark.parametrize(("hull", "front", "rams"), [(60, 30, True), (3, 0, False)], ids=["plated", "flimsy"])
def test_the_rookie_rams_only_when_it_pays(tmp_path, hull, front, rams):
    own = f"vehicles:\n  own: {{speed: 5D, handling: 2D, hull: {hull}, armour: {{front: {front}}}}}\n"
    match = duel(tmp_path, UNARMED, ("vehicles:\n", own), ("vehicle: car", "vehicle: own"), ("hull: 30", "hull: 99"))
    assert any(plan.target for plan in legal_plans(match))
    assert {order.verb == "ram" for order in choices(match, "rookie", 3)} == {rams}


@pytest.mark.parametrize(("rookie", "other"), [("blue", "red"), ("red", "blue")])
def test_the_rookie_beats_random_from_either_side(tmp_path, rookie, other):
    scenario = game.load_scenario(write(tmp_path, ("rounds: 8", "rounds: 30")))
    result = game.simulate(scenario, 10, seed=1, sides={other: "random"})
    assert result.wins[rookie] >= 8
    assert result.sides[rookie]["left_map"] == 0

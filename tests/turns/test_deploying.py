"""The phase before the first round (G12)."""

import pytest

import game
from game.content.scenario import check
from game.rules import MODULES
from game.turns.state import unit_named
from game.world.units import pose_of
from tests.battle.duel import give
from tests.systems import duel_in, match_of, written

WEST = {"zones": {"west": {"polygon": [[0, 0], [100, 0], [100, 160], [0, 160]]}}}


def deploying(ruleset, **changes):
    area = (
        {"zones": {"west": {"polygon": [[130, 20], [215, 20], [215, 60], [130, 60]]}}} if ruleset == "chase" else WEST
    )
    return duel_in(ruleset, map=area, sides__blue__deploy="west", **changes)


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_side_places_its_units_before_any_die_is_rolled(tmp_path, ruleset):
    match = match_of(tmp_path, deploying(ruleset))
    order, pose = ("150,29", (150, 30, 90)) if ruleset == "chase" else ("40,50 heading=45", (40, 50, 45))
    give(match, f"alpha deploy {order}")
    assert (match.state.turn.round, match.state.roller.count) == (0, 0)
    assert pose_of(match.state.world, unit_named(match.state.world, "alpha")) == pytest.approx(pose, abs=1)
    assert give(match, "blue ready").state.turn.round == 1


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("alpha deploy 140,50", "outside_zone"),
        ("alpha deploy -9,50", "off_map"),
        ("alpha deploy 99,80", "overlap"),
        ("alpha deploy nan,3", "bad_order"),
        ("alpha move", "bad_order"),
        ("bravo deploy 40,50", "not_your_turn"),
        ("red ready", "not_your_turn"),
    ],
)
def test_a_bad_deployment_changes_nothing(tmp_path, order, code):
    match = match_of(tmp_path, deploying("dicecode", bravo__at=[103, 80]))
    with pytest.raises(game.IllegalOrder) as refusal:
        give(match, order)
    assert (refusal.value.code, len(match.story)) == (code, 1)


def test_a_refusal_does_not_name_a_hidden_unit(tmp_path):
    match = match_of(tmp_path, deploying("dicecode", bravo__at=[20, 20], bravo__hidden=True))
    with pytest.raises(game.IllegalOrder, match=r"^there is no room there$"):
        give(match, "alpha deploy 20,20")


@pytest.mark.parametrize("ruleset", MODULES)
def test_the_python_interface_and_the_computer_get_through_it(tmp_path, ruleset):
    scenario = game.load_scenario(written(tmp_path, deploying(ruleset, rounds=1)))
    battle = game.Battle(scenario, seed=1)
    battle.save(tmp_path / "save.json")
    battle = game.Battle.load(tmp_path / "save.json")
    assert battle.pending == (game.Pending("blue", "alpha"),)
    for order in reversed(battle.orders()):
        log = battle.play(order)
    assert log[0] == "Round 1"
    assert game.simulate(scenario, 1, seed=1).sides["blue"]["orders"]["ready"] == 1


def test_a_unit_outside_its_zone_is_a_warning(tmp_path):
    problems = check(written(tmp_path, deploying("dicecode", alpha__at=[150, 20])))
    assert [(one.severity, one.code) for one in problems] == [("warning", "outside_zone")]

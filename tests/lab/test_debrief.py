"""Turning points and damage, in battles whose every roll is given."""

import pytest

from game.battle import saves
from game.dice import ScriptedDice
from game.lab.debrief import report_lines
from game.lab.fortunes import fortunes
from game.lab.swings import course_of
from game.text import use_language
from game.turns.events import Kind
from game.turns.orders import Order
from game.world.units import name_of
from tests.battle.duel import duel, give
from tests.lab.fought import fought


def shoot(match, order, damage):
    """An evasion of 5 and a shot of 20. The armour is 6, and any other roll is a 7."""
    match.play(Order.parse(order), ScriptedDice([5, 20, damage, *[7] * 9]))


def test_a_report_tells_each_blow_with_its_figures(tmp_path):
    match = duel(tmp_path, ("at: [110, 50]", "at: [110, 50]\n        damage: 22"))
    shoot(match, "alpha fire gun at bravo", 14)
    lines = report_lines(match)
    assert lines[:9] == [
        "Turning points",
        "  Round 1: A blow to red",
        "    alpha puts bravo out of the fight",
        "  Strength left to blue: 100%",
        "  Strength left to red: 0%",
        "Damage",
        "  alpha (blue): dealt 8, took 0, hits 1 of 1",
        "  bravo (red): dealt 0, took 8, hits 0 of 0",
        "Luck",
    ]
    # 4D has a mean of 14 and a variance of 4 × 35/12.
    assert "    Damage ×1: 14 rolled, against 14 expected, give or take 3.4" in lines
    use_language("fr")
    assert "    alpha met bravo hors de combat" in report_lines(match)


def test_strength_is_the_share_of_hull_left_and_a_concession_turns_nothing(tmp_path):
    match = duel(tmp_path)
    shoot(match, "alpha fire gun at bravo", 9)
    course = course_of(give(match, "red concede"))
    assert course.strengths == {"blue": (1, 1, 1, 1), "red": (1, 1, 0.9, 0.9)}
    assert [(swing.chapter, swing.side, swing.change) for swing in course.swings] == [(1, "red", pytest.approx(-0.05))]
    assert "no blow was struck" in report_lines(give(duel(tmp_path), "red concede"))[1]


def test_the_last_points_of_a_unit_turn_a_battle_more_than_a_heavier_blow():
    match = fought("first-gear")
    wrecks = {name_of(after.world, event.unit) for event, after in match.beats() if event.kind is Kind.DESTROYED}
    fallen = {name_of(match.state.world, unit) for swing in course_of(match).swings for unit in swing.fallen}
    assert len(wrecks) > 1
    assert fallen == wrecks


def test_a_torpedo_is_credited_to_the_ship_that_launched_it():
    match = fought("ore-run")
    titles = [event.title for event, _ in match.beats() if event.title]
    launchers = {dict(title.args)["unit"] for title in titles if "launches" in title.id}
    ended = [event for event, _ in match.beats() if event.title and event.title.id == "{unit} reaches {target}"]
    assert ended
    for ship in (one for one in fortunes(match) if one.name in launchers):
        shots = sum(event.unit == ship.unit and event.kind is Kind.SHOT for event, _ in match.beats())
        assert ship.attacks == shots + len(ended)
        assert ship.dealt


@pytest.mark.parametrize("scenario", ["proving-ground", "first-gear", "first-salvo", "weather-gauge", "getaway"])
def test_a_loaded_battle_has_the_same_report_and_its_figures_add_up(scenario, tmp_path):
    match = fought(scenario)
    saves.save(match, tmp_path / "save.json")
    assert report_lines(saves.load(tmp_path / "save.json")) == report_lines(match)
    units = fortunes(match)
    assert 0 < sum(one.dealt for one in units) <= sum(one.taken for one in units)
    for one in units:
        first, last = (match.rules.token(state, one.unit).hull for state in (match.opening, match.state))
        assert one.taken >= first - last


def test_damage_that_no_enemy_dealt_has_its_own_line(tmp_path):
    """A ram costs the rammer hull too."""
    match = duel(tmp_path, ("hull: 30", "hull: 300"), ("speed: 2D", "speed: 4D"))
    match.play(Order.parse("alpha ram bravo"), ScriptedDice([5, 29, 12, 12, 4, 28, *[7] * 9]))
    alpha, bravo = fortunes(match)
    assert alpha.taken > bravo.dealt == 0
    assert f"  blue: {alpha.taken} taken from crashes, fires and the like" in report_lines(match)

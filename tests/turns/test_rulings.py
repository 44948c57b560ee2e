"""Standing modifiers (G11), and the triggers that bring weather or victory."""

import icepool
import pytest

import game
from game.battle.log import log_lines
from game.dice import ScriptedDice
from game.rules import MODULES
from game.turns.orders import Order
from game.turns.queries import legal, prospect, shots_from, with_turn
from game.turns.state import unit_named
from tests.battle.duel import duel
from tests.systems import duel_in, match_of

STEP = {"dicecode": "-1D", "throttle": "-2", "salvo": "-20", "windship": "-3", "chase": "-2"}


def in_weather(folder, ruleset, *weathers):
    triggers = [{"when": {"round": 1}, "do": {"weather": one}} for one in weathers]
    return match_of(folder, duel_in(ruleset, triggers=triggers))


def attack(match):
    world = match.state.world
    alpha, bravo = (unit_named(world, name) for name in ("alpha", "bravo"))
    return shots_from(match.rules, match.state.view("blue"), alpha)[bravo].forecast


@pytest.mark.parametrize("ruleset", MODULES)
def test_weather_goes_into_the_odds_of_a_shot_until_it_clears(tmp_path, ruleset):
    squall = {"name": "squall", "fire": STEP[ruleset]}
    clear, foul, cleared = (
        attack(in_weather(tmp_path, ruleset, *weathers)) for weathers in ((), (squall,), (squall, {}))
    )
    before, after = (one.checks[0].roll.code for one in (clear, foul))
    lost = {"dicecode": (-1, 0), "chase": (-2, 0)}.get(ruleset) or (0, int(STEP[ruleset]))
    assert (after.dice - before.dice, after.pips - before.pips) == lost
    assert [(str(item.label), item.rule) for item in foul.modifiers if item not in clear.modifiers] == [
        ("squall", "G11")
    ]
    assert foul.chance < clear.chance == cleared.chance


@pytest.mark.parametrize("ruleset", MODULES)
def test_weather_goes_into_a_pilot_s_rolls(tmp_path, ruleset):
    triggers = [{"when": {"round": 1}, "do": {"weather": {"piloting": STEP[ruleset]}}}]
    speed = {"alpha__speed": {"dicecode": "4D", "throttle": 2}[ruleset]} if ruleset in ("dicecode", "throttle") else {}
    match = match_of(tmp_path, duel_in(ruleset, triggers=triggers, **speed))
    view = with_turn(match.rules, match.state.view("blue"), alpha := unit_named(match.state.world, "alpha"))
    decisions = [one for one in view.turn.pending if one.unit == alpha]
    orders = [
        order for one in decisions for order, _ in legal(match.rules, view, one, match.rules.candidates(view, one))
    ]
    forecasts = (prospect(match.rules, view, order).forecast for order in orders)
    assert any(item.rule == "G11" for forecast in forecasts for item in forecast.modifiers)


def test_the_odds_in_weather_are_exact_and_are_those_of_the_roll(tmp_path):
    """Gunnery 4D, accuracy 1D and handling 1D, less 2D, against an evasion of 5D."""
    match = duel(tmp_path, ("sides:", "triggers: {when: {round: 1}, do: {weather: {fire: -2D}}}\nsides:"))
    assert attack(match).outcomes["hit"] == pytest.approx(float((4 @ icepool.d6 > 5 @ icepool.d6).probability(True)))
    chapter = match.play(Order.parse("alpha fire gun at bravo"))
    assert [str(roll.code) for roll in chapter.beats[0].event.rolls][:2] == ["5D", "4D"]


@pytest.mark.parametrize(
    ("ruleset", "weather", "words"),
    [
        ("windship", {"weather": "fog", "wind": "north"}, "North wind, Fog"),
        ("chase", {"weather": "storm"}, "Rainstorm"),
    ],
)
def test_a_system_s_own_weather_changes_too(tmp_path, ruleset, weather, words):
    match = in_weather(tmp_path, ruleset, weather)
    assert f"  {words}" in log_lines(match.beats(), "red")
    assert words.split(", ")[-1] in str([str(one.label) for one in match.rules.marks(match.state, None).conditions])


@pytest.mark.parametrize(("cue", "ends"), [("", True), (", down_to: 50%", False), (", down_to: 22", True)])
def test_damage_sets_off_a_trigger_that_gives_victory(tmp_path, cue, ends):
    match = duel(tmp_path, ("sides:", f"triggers: {{when: {{damaged: bravo{cue}}}, do: {{victory: Red}}}}\nsides:"))
    # 14 points against 6 of armour leave 22 of its 30.
    match.play(Order.parse("alpha fire gun at bravo"), ScriptedDice([5, 20, 14, *[7] * 9]))
    assert match.state.turn.result == (game.Result(("red",), "objective", 1) if ends else None)


@pytest.mark.parametrize("ruleset", MODULES)
def test_damage_at_the_start_sets_nothing_off(tmp_path, ruleset):
    trigger = {"when": {"damaged": "alpha"}, "do": {"victory": "red"}}
    assert match_of(tmp_path, duel_in(ruleset, alpha__damage=2, triggers=trigger)).decision

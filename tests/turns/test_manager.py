"""Whose turn it is, and how a battle ends (G7, G8)."""

import pytest

from game.dice import MissingRoll, ScriptedDice
from game.turns.draft import Draft
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Ending, Result
from game.world.units import name_of
from tests.battle.duel import AT_THE_EDGE, DUEL, THIRD_SIDE, duel, give


def acting(match):
    return name_of(match.state.world, match.decision.unit)


def refusal_code(match, order):
    with pytest.raises(IllegalOrder) as refusal:
        give(match, order)
    return refusal.value.code


def test_units_take_turns_round_after_round(tmp_path):
    match, seen = duel(tmp_path), []
    for _ in range(3):
        seen.append((match.state.turn.round, acting(match)))
        give(match, f"{acting(match)} move speed=0")
        if acting(match) == seen[-1][1]:
            give(match, f"{acting(match)} end")
    assert seen == [(1, "alpha"), (1, "bravo"), (2, "alpha")]


def test_a_unit_with_nothing_left_to_decide_is_not_asked(tmp_path):
    assert acting(give(duel(tmp_path), "alpha move turn=-90")) == "bravo"


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ("bravo end", "not_your_turn"),
        ("zulu end", "unknown_unit"),
        ("purple concede", "unknown_unit"),
        ("blue concede now", "bad_order"),
    ],
)
def test_an_order_is_refused_with_a_code(tmp_path, order, code):
    assert refusal_code(duel(tmp_path), order) == code


def test_the_round_limit_is_a_draw(tmp_path):
    match = give(duel(tmp_path, ("rounds: 8", "rounds: 1")), "alpha move turn=-90", "bravo move turn=-90")
    assert match.state.turn.result == Result((), Ending.ROUND_LIMIT, 1)
    assert match.decision is None


def test_the_last_side_on_the_map_wins(tmp_path):
    assert give(duel(tmp_path, AT_THE_EDGE), "alpha move").state.turn.result == Result(
        ("red",), Ending.LAST_STANDING, 1
    )


@pytest.mark.parametrize(("who", "winner"), [("blue", "red"), ("RED", "blue"), ("alpha", "red"), ("bravo", "blue")])
def test_a_side_may_concede_in_or_out_of_turn(tmp_path, who, winner):
    match = give(duel(tmp_path), f"{who} concede")
    assert match.state.turn.result == Result((winner,), Ending.CONCEDED, 1)
    assert refusal_code(match, "alpha end") == refusal_code(match, f"{winner} concede") == "battle_over"


def test_two_sides_fight_on_when_a_third_concedes(tmp_path):
    match = give(duel(tmp_path, text=DUEL + THIRD_SIDE), "blue concede")
    assert match.state.turn.result is None
    assert match.decision.side in ("red", "green")
    assert refusal_code(match, "blue concede") == "unit_out"
    assert give(match, "green concede").state.turn.result.winners == ("red",)


def test_a_missing_roll_drops_the_draft(tmp_path):
    match = duel(tmp_path)
    before = match.state
    with pytest.raises(MissingRoll):
        match.play(Order.parse("alpha fire gun at bravo"), ScriptedDice([10]))
    assert match.state is before
    assert before == duel(tmp_path).state


def test_a_view_cannot_roll(tmp_path):
    with pytest.raises(ValueError, match="no roller"):
        Draft(duel(tmp_path).state.view("blue"))

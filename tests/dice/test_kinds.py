"""Dice that are not summed d6: other sides, other floors, and pools."""

import pytest
from icepool import Vector, d6, d20, d100

from game.dice import NO_FLOOR, BadCode, Code, Modifier, Request, ScriptedDice, explore
from game.text import msg
from tests.dice.test_odds import like

HIT = d6.map(lambda face: int(face >= 5))


def ask(*codes):
    return Request(msg("Roll"), "", tuple(Modifier(msg("Item"), code, "") for code in codes))


@pytest.mark.parametrize("text", ["2d10+1", "2D10 + 1", "2D+1"])
def test_a_code_is_read_for_the_dice_that_its_system_uses(text):
    assert Code.parse(text, sides=10) == Code(2, 1, sides=10)


@pytest.mark.parametrize(("text", "sides"), [("2d6", 10), ("2d100", 10), ("2d10", 6), ("2d66", 6)])
def test_another_system_s_dice_are_refused(text, sides):
    with pytest.raises(BadCode):
        Code.parse(text, sides)


@pytest.mark.parametrize(
    ("request_", "die"),
    [
        (ask(Code(1, sides=20, floor=NO_FLOOR), Code(pips=-12)), d20 - 12),
        (ask(Code(1, sides=100, floor=70), Code(pips=50)), (d100 + 50).clip(70, None)),
        (ask(Code(8, hit_from=5), Code(-2)), 6 @ HIT),
        (ask(Code(0, hit_from=5), Code(3)), 3 @ HIT),
        (ask(Code(2, hit_from=5), Code(-5)), 0 @ HIT),
    ],
)
def test_the_first_item_says_what_kind_of_dice_they_are(request_, die):
    assert explore(lambda dice: dice.total(request_)).of == like(die)


def test_a_pool_counts_its_hits_and_its_ones_together():
    both = 7 @ d6.map(lambda face: Vector((int(face >= 5), int(face == 1))))
    expected = {tuple(outcome): float(both.probability(outcome)) for outcome in both}
    assert explore(lambda dice: dice.total_counting(ask(Code(7, hit_from=5)), 1)).of == pytest.approx(expected)


def test_a_script_gives_a_pool_its_faces_or_its_hits():
    pool, dice = ask(Code(4, hit_from=5)), ScriptedDice([(6, 5, 1, 4), 3])
    assert dice.total_counting(pool, 1) == (2, 1)
    assert dice.total_counting(pool, 1) == (3, 0)
    assert (pool.code.mean, pool.code.least) == (pytest.approx(4 / 3), 0)

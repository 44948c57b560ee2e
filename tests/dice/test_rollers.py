"""Dice that land on faces: seeded, and scripted."""

from collections import Counter

import pytest

from game.dice import Code, Contest, MissingRoll, Request, Roller, ScriptedDice, SeededDice, Table
from game.text import msg


def ask(code):
    return Request.plain(msg("Roll"), Code.parse(code), "D1")


def throws(dice, count):
    return [dice.throw(ask("6D")) for _ in range(count)]


def test_a_seed_repeats_its_rolls_and_another_does_not():
    assert throws(SeededDice(Roller(7)), 5) == throws(SeededDice(Roller(7)), 5) != throws(SeededDice(Roller(8)), 5)


def test_rolling_resumes_from_the_seed_and_the_count():
    assert throws(SeededDice(Roller(7, count=3)), 2) == throws(SeededDice(Roller(7)), 5)[3:]


def test_seeded_dice_are_fair():
    counts = Counter(face for faces in throws(SeededDice(Roller(1)), 1000) for face in faces)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # A fair die passes this chi-squared test 999 times in 1000.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_a_script_gives_totals_or_faces():
    dice = ScriptedDice([17, (6, 1), 120, 0])
    assert dice.total(ask("4D+2")) == 17
    assert dice.total_showing(ask("2D"), 6) == (7, True)
    assert dice.total(ask("3D+1x10")) == 120
    assert dice.total(ask("1D-3")) == 0


@pytest.mark.parametrize(
    ("code", "answer"), [("2D", 13), ("2D", 1), ("2D", (3,)), ("2D", (3, 7)), ("2Dx10", 75), ("+2", 9), ("1D-3", -1)]
)
def test_a_script_cannot_give_what_the_dice_cannot(code, answer):
    with pytest.raises(ValueError, match="cannot come to"):
        ScriptedDice([answer]).total(ask(code))


def test_a_script_that_runs_out_says_which_roll_is_missing():
    with pytest.raises(MissingRoll) as missing:
        ScriptedDice([]).total(ask("3D"))
    assert missing.value.request.code == Code(3)


@pytest.mark.parametrize(("total", "contest"), [(6, Contest.LOST), (7, Contest.TIED), (8, Contest.WON)])
def test_a_contest_tells_a_tie_apart_and_reaching_does_not(total, contest):
    assert ScriptedDice([7, total]).opposed(ask("2D"), ask("3D")) is contest
    assert ScriptedDice([total]).reaches(ask("2D"), 7) == (total >= 7)


def test_each_roll_is_kept_with_what_it_was_made_against():
    dice = ScriptedDice([(1, 2, 3), (4, 5)])
    dice.opposed(ask("2D+1"), ask("3D"))
    assert [(roll.faces, roll.total, roll.against) for roll in dice.rolls] == [((1, 2, 3), 6, None), ((4, 5), 10, 6)]


def test_a_table_row_begins_at_its_step():
    table = Table((3, 5), ("low", "middle", "high"))
    assert [table[value] for value in (2, 3, 4, 5)] == ["low", "middle", "middle", "high"]


def test_picking_rolls_only_when_there_is_a_choice():
    assert ScriptedDice([3]).pick(msg("Which"), ("a", "b", "c"), "D25") == "c"
    assert ScriptedDice([]).pick(msg("Which"), ("a",), "D25") == "a"

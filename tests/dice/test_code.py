"""Dice codes (D1)."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice import BadCode, Code, Modifier, Request
from game.text import msg


def summed(*codes):
    return Request(msg("Roll"), "D1", tuple(Modifier(msg("Item"), Code.parse(code), "D1") for code in codes)).code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("4D+2", Code(4, 2)),
        (" 4d6 + 2 ", Code(4, 2)),
        ("3D-1", Code(3, -1)),
        ("-1D", Code(-1)),
        ("−1D", Code(-1)),
        ("4\u00a0D – 2", Code(4, -2)),
        ("« d6+1 »", Code(1, 1)),
        ("+2", Code(0, 2)),
        ("4", Code(0, 4)),
        ("0", Code()),
        ("4Dx10", Code(4, 0, 10)),
        ("3D+1×10", Code(3, 1, 10)),
        ("(3D + 1) x 10", Code(3, 1, 10)),
    ],
)
def test_d1_a_code_is_dice_plus_pips(text, code):
    assert Code.parse(text) == code


@pytest.mark.parametrize(
    "text", ["", "D", "4D2", "4d8", "4D+", "x10", "4Dx0", "1.5D", "4 2", "(4D", "31D", "1D+1000", "four"]
)
def test_other_text_is_no_code(text):
    with pytest.raises(BadCode):
        Code.parse(text)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(st.builds(Code, st.integers(-30, 30), st.integers(-99, 99), st.integers(1, 100)))
def test_a_code_reads_back_as_it_is_written(code):
    assert Code.parse(str(code)) == Code.parse(code.signed) == code


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(
    st.integers(1, 30), st.integers(-99, 99), st.sampled_from(["D", "d", "d6", "D6"]), st.text(" \t\u00a0", max_size=2)
)
def test_a_code_is_the_same_however_it_is_spaced_and_spelt(dice, pips, die, gap):
    assert Code.parse(gap.join(["", str(dice), die, "−" if pips < 0 else "+", str(abs(pips)), ""])) == Code(dice, pips)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*"0369dD+-x() ²٣", "30", "1000"]), max_size=7).map("".join))
def test_any_text_is_refused_or_is_a_code_within_the_limits(text):
    with suppress(BadCode):
        code = Code.parse(text)
        assert abs(code.dice) <= 30 and abs(code.pips) <= 999 and 1 <= code.times <= 999  # noqa: PT018


def test_a_modifier_shows_its_sign():
    assert [code.signed for code in (Code(1), Code(-1), Code(0, 2), Code())] == ["+1D", "-1D", "+2", "0"]


def test_d1_pips_never_carry_into_dice():
    assert summed("2D+2", "1D+2", "+2") == Code(3, 6)


def test_d1_only_the_final_sum_is_held_at_no_dice():
    assert summed("1D", "-3D", "4D") == Code(2)
    assert summed("1D+2", "-3D") == Code(0, 2)


def test_d1_a_total_below_0_counts_as_0():
    assert [Code(1, -3).total(face) for face in range(1, 7)] == [0, 0, 0, 1, 2, 3]


def test_d1_a_factor_multiplies_the_whole_total():
    assert Code(3, 1, 10).total(11) == 120


def test_mean_and_least():
    assert (Code(4, 2).mean, Code(4, 2).least) == (16, 6)
    assert (Code(2, 0, 10).mean, Code(2, 0, 10).least) == (70, 20)

"""The one text form of an order."""

import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.text import msg
from game.turns.orders import IllegalOrder, Order, look_up, spot_in, suggesting
from tests.systems import duel_in, match_of


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("alpha move speed=4D turn=-30", Order("alpha", "move", (), (("speed", "4D"), ("turn", "-30")))),
        ("alpha fire gun at bravo", Order("alpha", "fire", ("gun", "at", "bravo"))),
        ("anvil.ana fire at bravo", Order("anvil", "fire", ("at", "bravo"), crew="ana")),
        ("alpha throw at 12.5,40", Order("alpha", "throw", ("at", "12.5,40"))),
        ('"la mule"."Jean Luc" ram "big rig"', Order("la mule", "ram", ("big rig",), crew="Jean Luc")),
        ('"mk.2" move speed="4D + 2"', Order("mk.2", "move", (), (("speed", "4D + 2"),))),
        ("léa end", Order("léa", "end")),
    ],
)
def test_an_order_reads_and_prints_as_typed(text, order):
    assert Order.parse(text) == order
    assert str(order) == text


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("  alpha\tMOVE  Speed = 4D ", Order("alpha", "move", (), (("speed", "4D"),))),
        ("« la mule » ram “big rig”", Order("la mule", "ram", ("big rig",))),
        ("a move speed=4 D + 2 turn=5", Order("a", "move", (), (("speed", "4 D + 2"), ("turn", "5")))),
        ("'la mule' ram l'épave", Order("la mule", "ram", ("l'épave",))),
    ],
)
def test_spacing_case_and_quotes_are_free(text, order):
    assert Order.parse(text) == order


@pytest.mark.parametrize(
    "text", ["", "alpha", "alpha speed=4D", "alpha move speed=", 'alpha ram "bravo', "a.b.c move", "a move x=1 X=2"]
)
def test_text_of_another_shape_is_refused(text):
    with pytest.raises(IllegalOrder) as refusal:
        Order.parse(text)
    assert refusal.value.code == "bad_order"


WORDS = st.text("ab .,='é+«»4D", min_size=1, max_size=5)


@settings(derandomize=True, deadline=None, database=None)
@given(WORDS, st.none() | WORDS, st.lists(WORDS, max_size=3), WORDS)
def test_any_order_reads_back_as_a_save_needs(unit, crew, args, value):
    order = Order(unit, "fire", tuple(args), (("speed", value),), crew)
    assert Order.parse(str(order)) == order


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.sampled_from([*"a .=\"'«»", "4D", " move", " x="]), max_size=9).map("".join))
@example('"" move')
@example('a."" move')
def test_any_text_is_refused_or_is_an_order_that_reads_back(text):
    try:
        order = Order.parse(text)
    except IllegalOrder:
        return
    assert Order.parse(str(order)) == order


def test_an_order_has_a_greatest_length():
    with pytest.raises(IllegalOrder, match="at most 1000"):
        Order.parse("alpha move" + " x" * 500)


@pytest.mark.parametrize("word", ["12.5,-40", "(12.5;−40)", "12,5;–40", "[1.25e1,-40]"])
def test_a_point_is_read_as_any_keyboard_writes_it(word):
    assert spot_in(word) == (12.5, -40)


@pytest.mark.parametrize(("word", "cause"), [("12,5,40", "too many commas"), ("1,000;5", "thousands or decimals")])
def test_an_ambiguous_point_has_its_cause_named(word, cause):
    with pytest.raises(IllegalOrder, match=cause):
        spot_in(word)


@pytest.mark.parametrize(("words", "code"), [("turn=1e9", "turn_too_sharp"), ("9999999,9999999", "acceleration")])
def test_an_absurd_move_is_refused_without_being_swept(tmp_path, words, code):
    rock = {"kind": "rock", "circle": {"at": [90, 72.5], "radius": 3}}
    with pytest.raises(IllegalOrder) as refusal:
        match_of(tmp_path, duel_in("salvo", map={"terrain": [rock]})).play(Order.parse(f"alpha move {words}"))
    assert refusal.value.code == code


def test_names_match_in_any_case_and_however_accents_are_typed():
    assert look_up("LE\u0301A", ["malik", "léa"]) == "léa"
    assert look_up("Alpha", ["alpha", "Alpha"]) == "Alpha"
    assert look_up("L’épave", ["l'épave"]) == "l'épave"
    assert look_up("lea", ["léa"]) is None


def test_a_near_name_is_suggested_whatever_its_case():
    assert str(suggesting(msg("no"), "bravp", ["ALPHA", "BRAVO"])) == "no; did you mean 'BRAVO'?"
    assert str(suggesting(msg("no"), "zzz", ["ALPHA", "BRAVO"])) == "no; choose from: ALPHA, BRAVO"


def test_a_refusal_cites_its_rule_and_can_cross_processes():
    refusal = pickle.loads(pickle.dumps(IllegalOrder("out_of_arc", msg("4° outside the arc"), "D11")))
    assert (refusal.code, str(refusal)) == ("out_of_arc", "4° outside the arc (D11)")

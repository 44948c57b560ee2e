"""The one text form of an order."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.text import msg
from game.turns.orders import IllegalOrder, Order, look_up, suggesting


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


WORDS = st.text("ab .,='é+", min_size=1, max_size=5)


@settings(derandomize=True, deadline=None, database=None)
@given(WORDS, st.none() | WORDS, st.lists(WORDS, max_size=3), WORDS)
def test_any_order_reads_back_as_a_save_needs(unit, crew, args, value):
    order = Order(unit, "fire", tuple(args), (("speed", value),), crew)
    assert Order.parse(str(order)) == order


def test_names_match_in_any_case_and_however_accents_are_typed():
    assert look_up("LE\u0301A", ["malik", "léa"]) == "léa"
    assert look_up("Alpha", ["alpha", "Alpha"]) == "Alpha"
    assert look_up("lea", ["léa"]) is None


def test_a_near_name_is_suggested_whatever_its_case():
    assert str(suggesting(msg("no"), "bravp", ["ALPHA", "BRAVO"])) == "no; did you mean 'BRAVO'?"
    assert str(suggesting(msg("no"), "zzz", ["ALPHA", "BRAVO"])) == "no; choose from: ALPHA, BRAVO"


def test_a_refusal_cites_its_rule_and_can_cross_processes():
    refusal = pickle.loads(pickle.dumps(IllegalOrder("out_of_arc", msg("4° outside the arc"), "D11")))
    assert (refusal.code, str(refusal)) == ("out_of_arc", "4° outside the arc (D11)")

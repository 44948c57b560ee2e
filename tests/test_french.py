"""Whatever players read exists in French too."""

import re

import pytest

from game.text import msg, number, percent, use_language
from tools.messages import in_source, translations


def test_every_message_has_a_translation_and_none_is_left_over():
    """If this fails, run `python -m tools.messages` and fill in the blanks."""
    assert {english for english, french in translations().items() if french} == set(in_source())


def test_a_translation_keeps_the_placeholders():
    for english, french in translations().items():
        assert set(re.findall(r"\{\w+\}", french)) == set(re.findall(r"\{\w+\}", english)), english


def test_a_message_is_put_into_the_language_of_the_moment():
    message = msg("{degrees}° outside the arc", degrees=0.5)
    assert str(message) == "0.5° outside the arc"
    use_language("fr")
    assert str(message) == "à 0,5° hors de l’arc"
    assert (number(12.0), percent(0.684)) == ("12", "68\u00a0%")


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")])
def test_a_possibility_is_never_shown_as_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_de_is_elided_before_a_name_that_begins_with_a_vowel():
    use_language("fr")
    assert [str(msg("the wreck of {unit}", unit=name)) for name in ("Envoy", "Swift")] == [
        "l’épave d’Envoy",
        "l’épave de Swift",
    ]

"""House numbers have the longest labels of any form."""

import pygame
import pytest

from game.content.catalogues import model_for
from game.rules import MODULES
from game.text import use_language
from game.ui.app import Screen
from game.ui.form import Form
from game.ui.kit.widgets import Column
from tests.ui.player import Player
from tests.ui.proofreader import FRENCH, Reading


@pytest.mark.parametrize("ruleset", MODULES)
def test_each_is_in_french_and_fits(ruleset):
    use_language("fr")
    player = Player()
    pygame.display.set_mode((1600, 1700))
    form = Form(player.app, model_for(ruleset, "scenario"), dict, print)
    form.page = ("house",)
    player.app.open(type("Page", (Screen,), {"draw": lambda _, pen: form.draw(Column(pen, 20, 10, 344))})())
    reading = Reading(player)
    assert list(reading.faults()) == []
    labels = {form.label(("house", key)) for key in form.question(form.page).keys({})}
    assert labels <= set(FRENCH.values())
    assert {word.lower() for label in labels for word in label.split() if word.isalpha() and word[2:]} <= reading.words

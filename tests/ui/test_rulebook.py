"""The rulebook in the window."""

import re

import pygame
import pytest

from game.content.rulebook import Place, page_of, rule_text
from game.files import RULEBOOK
from game.rules import MODULES
from game.text import LANGUAGES, use_language
from game.ui.rulebook import open_rulebook
from game.ui.rulebook.typesetting import typeset
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")
WIDTH = 890


def reading(ruleset, rule=""):
    player = Player()
    open_rulebook(player.app, ruleset, rule)
    player.app.redraw()
    return player


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", MODULES)
def test_a_page_is_set_whole_within_its_width_and_its_links_lead_somewhere(ruleset, language):
    pygame.font.init()
    use_language(language)
    source = (RULEBOOK / ("" if language == "en" else language) / f"{ruleset}.md").read_text("utf-8")
    galley = typeset(page_of(ruleset), WIDTH, 1)
    printed = re.sub(r"\]\([^)]*\)|```\w+", " ", source)
    assert set(re.findall(r"\w+", printed.lower())) == {
        word for phrase in galley.phrases for word in re.findall(r"\w+", phrase.text.lower())
    }
    assert set(re.findall(r"^\| ([A-Z]\d+) \|", source, re.MULTILINE)) <= galley.anchors.keys()
    areas = [phrase.area.inflate(-1, -1) for phrase in galley.phrases if phrase.text]
    assert max(area.right for area in areas) <= WIDTH
    assert all(len(area.collidelistall(areas)) == 1 for area in areas)
    for book, anchor in {phrase.look.link for phrase in galley.phrases if phrase.look.link}:
        assert not anchor or anchor in typeset(page_of(book), WIDTH, 1).anchors


def test_a_rule_is_quoted_without_its_markup_and_with_its_figures():
    assert rule_text("salvo", "G9") == "Drop every fraction."
    assert rule_text("dicecode", "D33").startswith("Manoeuvre zigzag, base 5. Move as usual.")
    assert rule_text("salvo", "D33") is None


def test_the_cited_rule_stays_in_sight_through_a_change_of_language_and_size():
    player = reading("windship", "W19")
    assert "The second piece to fire in a turn" in player.reads()
    use_language("fr")
    pygame.display.set_mode((1900, 1000))
    assert rule_text("windship", "W19")[:25] in player.reads()


def test_the_wheel_the_keys_and_the_contents_all_get_about():
    player = reading("throttle")
    top, end = "A quick armour skirmish", "A relief column"
    player.wheel(player.spot("page"), y=-5)
    assert top not in player.reads()
    player.press("end")
    assert end in player.reads()
    player.press("home", "page down", "down", "page up", "up")
    assert top in player.reads()
    player.click("heading the-integrity-table")
    assert "is out, and coasts" in player.reads()
    player.press("right", "left", "left")
    assert player.screen.place == Place("salvo")


def test_a_link_is_followed_into_another_book_and_retraced():
    player = reading("salvo")
    player.press("down")
    before = player.reads()
    player.click("link G12")
    assert player.screen.place == Place("dicecode", "G12")
    player.press("backspace")
    assert player.reads() == before


@pytest.mark.parametrize(("ruleset", "rule", "book"), [("chase", "C99", "chase"), ("draughts", "", "dicecode")])
def test_what_is_not_in_the_book_opens_it_at_the_top(ruleset, rule, book):
    player = reading(ruleset, rule)
    assert player.screen.place == Place(book)
    open_rulebook(player.app, ruleset)
    player.press("escape")
    assert len(player.app.screens) == 1

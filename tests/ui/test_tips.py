"""Every figure on the battle's panels has a tip, and every rule's number is a link."""

import re
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest
from pygame import Vector2

from game.content.rulebook import RULE_NUMBER, Place
from game.settings import change_settings
from game.text import use_language
from game.ui.kit.pen import scale_for
from game.ui.panels.layout import Layout
from tests.ui.proofreader import Reading
from tests.ui.scenes.battle import after, deploying
from tests.ui.scenes.panels import PANELS

pytestmark = pytest.mark.usefixtures("coarse_ground")
SCENES = PANELS | {"windship, the crew": after("action c", scenario="crystal-squall", orders=1)}


def unexplained(player):
    """What is written on the panels with a digit in it, and has no tip. A question's answers are their own."""
    scale, found = scale_for(pygame.display.get_surface().size), []
    for line in Reading(player).lines:
        if re.search(r"\d", line.whole) and not line.on_the_map and line.clip.contains(line.ink):
            spot = player.app.hotspots.explaining(Vector2(line.ink.center) / scale)
            if not (spot and (spot.tip or spot.name.startswith("answer "))):
                found.append(line.whole)
    return found


def unlinked(player):
    """The numbers of rules in sight that are not links. Those on a button cannot be."""
    scale, hotspots, found = scale_for(pygame.display.get_surface().size), player.app.hotspots, []
    for line in Reading(player).lines:
        under = hotspots.at(Vector2(line.ink.center) / scale)
        if not line.on_the_map and line.clip.contains(line.ink) and not (under and under.name.startswith("answer ")):
            found += (number for number in RULE_NUMBER.findall(line.whole) if not player.sees(f"rule {number}"))
    return found


def collisions(player):
    """Panels that lie on one another, on a tool or off the screen."""
    names = ("panel", "banner", "advise", "why", "undo", "help")
    spots = [spot for spot in player.app.hotspots if spot.name in names or spot.name.startswith("choice ")]
    found = [spot.name for spot in spots if not player.app.area.contains(spot.area)]
    return found + [f"{a.name} on {b.name}" for a, b in combinations(spots, 2) if a.area.colliderect(b.area)]


def tip_shown(player, seconds):
    with patch("game.ui.app.draw_tip") as draw:
        player.app.frame(seconds)
        player.app.redraw()
    return draw.call_args.args[1].tip if draw.called else ""


def place_of(player, words):
    line = next(line for line in reversed(Reading(player).lines) if words in line.whole)
    return Vector2(line.ink.center) / scale_for(pygame.display.get_surface().size)


@pytest.mark.parametrize("scene", SCENES)
def test_every_figure_has_a_tip_and_every_panel_its_own_place_in_the_least_room(scene, tmp_path):
    change_settings(scale=100)
    player, _ = SCENES[scene](tmp_path)
    assert unexplained(player) == []
    assert collisions(player) == []
    assert unlinked(player) == []
    assert Layout(player.app.area).tools.collidepoint(player.spot("help")), "the last tool"


def test_a_figure_whose_meaning_is_left_out_is_found(duel):
    player = duel()
    tableau = player.screen.tableau
    tableau.guide = tableau.guide._replace(glossary=tableau.guide.glossary._replace(figures={}))
    assert {"40/40", "5D / 6D"} <= set(unexplained(player))


def test_a_figure_is_explained_once_it_is_dwelt_on(duel):
    player = duel()
    player.point(place_of(player, "5D / 6D"))
    assert not tip_shown(player, 0.1)
    assert "Combat speed, then maximum" in tip_shown(player, 1)


def test_a_status_is_explained_on_its_plate_and_in_the_order_of_play(duel):
    player = duel()
    player.press("f", "return")
    player.wait()
    bravo = next(spot.name for spot in player.app.hotspots if spot.tip.startswith("Bravo: "))
    plate = next(line for line in Reading(player).lines if line.on_the_map and line.whole.startswith("Evasion"))
    for at in (player.spot(bravo), Vector2(plate.ink.center) / scale_for((1280, 720))):
        player.point(at)
        assert f"{plate.whole}: Rolled for this round" in tip_shown(player, 1)
    lens = player.screen.camera.lens
    player.drag(at, at + Vector2(40, 0), pygame.BUTTON_RIGHT)
    assert player.screen.camera.lens != lens, "a plate's tip does not shield the board"


def test_a_rules_number_opens_that_rule_from_the_odds_and_the_log(duel):
    player = duel()
    player.press("f")
    player.click("rule D12")
    assert player.screen.place == Place("dicecode", "D12")
    assert "point-blank 8 m +1D" in player.reads()
    player.press("escape", "return")
    player.wait()
    player.press("l")
    player.click("rule D14")
    assert player.screen.place == Place("dicecode", "D14")
    player.press("escape")
    assert player.orders == ["alpha.ada fire gun at bravo"]


def test_a_plate_follows_a_change_of_language(tmp_path):
    player, _ = SCENES["windship, the crew"](tmp_path)
    use_language("fr")
    assert "Cruise" not in player.reads()


def test_no_round_is_announced_during_deployment(tmp_path):
    words = deploying(tmp_path)[0].reads()
    assert "Deployment" in words
    assert "Round 1" not in words

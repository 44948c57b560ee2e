"""Every figure on the battle's panels has a tip, and every rule's number is a link."""

import re
from unittest.mock import patch

import pygame
import pytest
from pygame import Vector2

from game.content.rulebook import RULE_NUMBER, Place
from game.settings import change_settings
from game.ui.kit.pen import scale_for
from game.ui.panels.layout import Layout
from tests.ui.proofreader import Reading
from tests.ui.scenes.panels import PANELS, deploying

pytestmark = pytest.mark.usefixtures("coarse_ground")


def unexplained(player):
    """What is written on the panels with a digit in it, and has no tip. A question's answers are their own."""
    scale, found = scale_for(pygame.display.get_surface().size), []
    for line in Reading(player).lines:
        if re.search(r"\d", line.whole) and not line.on_the_map and line.clip.contains(line.ink):
            spot = player.app.hotspots.explaining(Vector2(line.ink.center) / scale)
            if not (spot and (spot.tip or spot.name.startswith("answer "))):
                found.append(line.whole)
    return found


def tip_shown(player, seconds):
    with patch("game.ui.app.draw_tip") as draw:
        player.app.frame(seconds)
        player.app.redraw()
    return draw.call_args.args[1].tip if draw.called else ""


def place_of(player, words):
    line = next(line for line in reversed(Reading(player).lines) if words in line.whole)
    return Vector2(line.ink.center) / scale_for(pygame.display.get_surface().size)


@pytest.mark.parametrize("scene", PANELS)
def test_every_figure_has_a_tip(scene, tmp_path):
    player, _ = PANELS[scene](tmp_path)
    assert unexplained(player) == []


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


@pytest.mark.parametrize("scene", ["throttle, gears", "windship, a called shot"])
def test_every_rules_number_in_sight_is_a_link(scene, tmp_path):
    player, _ = PANELS[scene](tmp_path)
    lines = [line for line in Reading(player).lines if not line.on_the_map and line.clip.contains(line.ink)]
    cited = {number for line in lines for number in RULE_NUMBER.findall(line.whole)}
    assert cited
    assert [number for number in cited if not player.sees(f"rule {number}")] == []


def test_no_round_is_announced_during_deployment(tmp_path):
    words = deploying(tmp_path)[0].reads()
    assert "Deployment" in words
    assert "Round 1" not in words


def test_the_layout_has_room_for_every_tool(duel):
    change_settings(scale=100)
    player = duel()
    room = Layout(player.app.area).tools
    assert all(room.collidepoint(player.spot(tool)) for tool in ("undo", "help"))

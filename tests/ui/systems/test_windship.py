"""The wind rose, the crew panel, called shots and the refit bill."""

import pygame
import pytest

from game.turns.panels import Canvas
from game.ui.kit.lettering import LABEL
from game.ui.kit.pen import Pen

DESIGNS = {
    "brig": {"hull": 100, "price": 4000, "crew": 8, "hands": 12, "weapons": {"cannon": {"damage": 14, "count": 2}}},
    "ace": {"skills": {"gunner": 30}, "weapons": {"cannon": {"damage": 43}}},
    "hulk": {"hull": 100, "protection": 3, "price": 4000},
}


@pytest.fixture
def duel(table):
    def start(own="brig", wind="north", **changes):
        blue = {"alpha": {"vehicle": own, "at": [200, 150], "heading": 90}}
        red = {"bravo": {"vehicle": "hulk", "at": [200, 195], "heading": 90, "moored": True}}
        return table("windship", blue, red, vehicles=DESIGNS, map={"size": [450, 300]}, wind=wind, **changes)

    return start


def test_w3_the_rose_names_the_wind_and_what_each_course_costs(duel):
    assert "North wind 0 −3 −5 −3" in duel().reads()
    north, east = (pygame.image.tobytes(duel(wind=wind).picture(), "RGB") for wind in ("north", "east"))
    assert north != east


def test_w7_hands_are_shared_out_with_the_mouse_and_the_panel_says_what_they_buy(duel):
    player = duel()
    player.click("action c")
    assert "Full crew" in player.reads()
    player.click("guns plus")
    assert player.planner.sharing.counts[:2] == [7, 5]
    assert "−3 to piloting" in player.reads()
    player.click("sails 3")
    assert "4 idle of 12" in player.reads()
    assert "Adrift" in player.reads()
    player.click("confirm")
    assert player.orders == ["alpha crew sails=3 guns=5 fires=0 repairs=0"]


def test_w7_hands_are_shared_out_with_the_keyboard(duel):
    player = duel()
    player.press("c", "down", "left", "left", "return")
    assert player.orders == ["alpha crew sails=8 guns=2 fires=0 repairs=0"]


def test_w17_a_part_is_picked_on_the_diagram_and_shot_away(duel):
    player = duel("ace")
    player.click("action f")
    player.click("part generator")
    assert player.planner.ready.refusal
    player.click("part sails")
    assert "−5 Sails §W17" in player.reads()
    player.click(player.unit("bravo"))
    player.wait()
    assert player.orders == ["alpha fire at bravo part=sails"]
    rigs = {piece.name: piece.token.rig.canvas for piece in player.screen.sitting.playback.pieces().values()}
    assert rigs == {"Alpha": Canvas.SET, "Bravo": Canvas.TORN}


def test_w20_the_battle_s_report_has_the_refit_bill(duel):
    """43 less protection 3, and half as much again for a critical, is 60% of a vessel worth 4,000."""
    player = duel("ace", rounds=1)
    player.press("f")
    player.click(player.unit("bravo"))
    player.wait()
    while not player.sees("rematch"):
        player.press("return")
        player.wait()
    assert "Refit" in player.reads()
    assert "Bravo 60 0 3600" in player.reads()


def test_the_chance_of_a_manoeuvre_has_room_beside_its_name(duel):
    player = duel()
    player.press("v")
    assert "Slalom" in player.reads()
    slalom = next(spot for spot in player.app.hotspots if spot.name == "choice 0")
    assert slalom.area.width > Pen(player.picture()).measure("Slalom 100%", LABEL) + 20


def test_escape_closes_the_crew_panel(duel):
    player = duel()
    player.press("c", "escape")
    assert (player.planner.sharing, player.screen.dialog) == (None, None)

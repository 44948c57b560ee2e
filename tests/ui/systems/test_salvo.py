"""Plotting in secret, and watching it all happen at once."""

import pygame
import pytest
from pygame import Vector2

from game.turns.events import Kind
from game.world.geometry import Point

BLUE = {"alpha": {"vehicle": "beam-cutter", "at": [80, 100], "heading": 90, "speed": 10}}
RED = {"bravo": {"vehicle": "beam-cutter", "at": [170, 100], "heading": 270, "speed": 10}}
MAP = {"size": [300, 200]}


@pytest.fixture
def duel(table):
    return lambda **changes: table("salvo", BLUE, RED, map=MAP, **changes)


def test_s9_the_ghost_is_dragged_from_where_the_ship_would_coast_and_swung_by_its_handle(duel):
    player = duel()
    assert player.planner.point == pytest.approx(Point(90, 100))
    player.drag(player.on_screen(Point(90, 100)), player.on_screen(Point(90, 92)))
    player.drag(Vector2(player.screen.gestures.handle_at), player.on_screen(Point(130, 132)))
    player.click("confirm")
    player.wait()
    player.press("d", "return")
    player.wait()
    assert player.pose("alpha") == pytest.approx((90, 92, 135), abs=0.5)


def test_s9_a_drag_past_the_ship_s_thrust_stops_at_the_rim(duel):
    player = duel()
    player.drag(player.on_screen(Point(90, 100)), player.on_screen(Point(90, 40)))
    assert player.planner.point == pytest.approx(Point(90, 100 - player.planner.disc.radius), abs=0.3)
    assert player.planner.ready.plan


def test_s9_planning_shows_where_each_enemy_can_end_up_and_the_odds_say_what_they_assume(duel):
    player = duel()
    (enemy,) = player.planner.preview.targets
    drift = next(drift for drift in player.screen.tableau.board.marks.drifts if drift.unit == enemy)
    assert drift.to == pytest.approx(Point(160, 100))
    assert drift.reach == player.planner.disc.radius
    assert any(area.collidepoint(player.on_screen(drift.to)) for _, area in player.screen.gestures.places)
    for words in ("If it does not dodge", "If it dodges", "70 km", "Secret orders for Alpha"):
        assert words in player.reads()


def give_orders(player, thrust=(0, 0)):
    player.click("close")
    player.wait()
    player.drag(player.on_screen(player.planner.point), player.on_screen(player.planner.point) + thrust)
    player.click("confirm")
    player.wait()
    player.press("return")
    player.wait()


def test_s1_at_one_keyboard_a_curtain_falls_before_each_player_and_before_the_round_is_shown(duel):
    player = duel(red_control="human")
    assert "Your turn, Blue" in player.reads()
    give_orders(player)
    assert "Your turn, Red" in player.reads()
    assert player.planner is None
    give_orders(player)
    assert "All orders are in" in player.reads()
    assert player.screen.sitting.view.turn.round == 1
    player.click("close")
    player.wait()
    assert player.screen.sitting.view.turn.round == 2
    assert "Your turn, Blue" in player.reads()


def test_s1_the_second_player_s_screen_is_the_same_whatever_the_first_has_plotted(duel):
    pictures = []
    for thrust in ((0, -30), (20, 25)):
        player = duel(red_control="human")
        give_orders(player, thrust)
        assert len(player.match.state.turn.sealed) == 2
        player.click("close")
        player.wait()
        player.press("u")
        assert len(player.match.state.turn.sealed) == 2
        player.point((0, 0))
        pictures.append(pygame.image.tobytes(player.picture(), "RGB"))
    assert pictures[0] == pictures[1]


def seen_together(player, kind):
    """The units whose events of a kind are on the screen at the same moment."""
    playback = player.screen.sitting.playback
    for _ in range(200):
        player.app.frame(0.1)
        if playback.coming and playback.coming.kind is kind and playback.progress:
            return {playback.pieces()[event.unit].name for event, _ in playback.under_way}
    return set()


def test_s5_all_ships_move_at_once_and_then_all_fire_at_once(duel):
    player = duel(red_control="human")
    give_orders(player)
    give_orders(player)
    player.click("close")
    assert seen_together(player, Kind.MOVE) == {"Alpha", "Bravo"}
    player.app.frame(0.1)
    alpha, bravo = (piece.pose.x for piece in player.screen.sitting.playback.pieces().values())
    assert 80 < alpha < 90
    assert alpha - 80 == pytest.approx(170 - bravo, abs=0.2)  # each was plotted to the nearest pixel
    assert "All at once" in player.reads()
    assert seen_together(player, Kind.SHOT) == {"Alpha", "Bravo"}


def test_s7_a_torpedo_is_on_the_map_half_way_to_its_target(table):
    boat = {"alpha": BLUE["alpha"] | {"vehicle": "torpedo-boat"}}
    player = table("salvo", boat, RED, map=MAP, red_control="human")
    give_orders(player)
    player.press("return")
    player.wait()
    give_orders(player)
    player.click("close")
    player.wait()
    player.click("close")
    (torpedo,) = (one for one in player.screen.sitting.playback.pieces().values() if one.figure.sprite == "torpedo")
    assert torpedo.pose.point == pytest.approx(Point(125, 100), abs=0.5)
    player.point(player.on_screen(torpedo.pose))
    assert "Score" in player.reads()

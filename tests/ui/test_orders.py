"""Giving orders on the board. Expected figures come from the rulebook: 1.5 m a point, 3.5 points a die."""

import pygame
import pytest
from icepool import d6

from game.battle.match import Seat
from game.battle.opening import match_in
from game.text import percent
from game.turns.panels import Pick
from game.world.geometry import Point, distance
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")

WALL = "{kind: building, name: depot, polygon: [[80, 50], [86, 50], [86, 70], [80, 70]]}"


def test_moving_and_firing_takes_at_most_four_clicks_or_drags(duel):
    player = duel()
    player.click("lever plus")
    player.drag(player.ghost, player.on_screen(Point(80.7, 56.4)))  # 21 m away and 10° left: a 20° turn at 4D
    player.click("confirm")
    player.wait()
    player.click(player.unit("bravo"))
    move, shot = player.orders
    assert move in [f"alpha move speed=4D turn={turn}" for turn in (-19, -20, -21)]
    assert shot == "alpha.ada fire gun at bravo"
    assert player.gestures == 4


def test_a_drag_alone_picks_the_speed_too(duel):
    player = duel()
    player.drag(player.ghost, player.on_screen(Point(60 + 26.25, 60)))
    player.click("confirm")
    assert player.orders == ["alpha move speed=5D"]


def test_a_drag_that_strays_a_little_keeps_its_speed(duel):
    player = duel()
    player.drag(player.ghost, player.ghost + pygame.Vector2(10, 30))
    assert player.planner.ready.order.option("speed") == "3D"
    assert player.planner.turn > 0


def test_a_drag_stops_at_the_turn_limit(duel):
    player = duel()
    player.drag(player.ghost, player.on_screen(Point(60, 75)))
    assert player.planner.turn == 90


def test_no_click_inside_the_fan_can_give_the_order(duel):
    player = duel()
    button = next(spot.area for spot in player.app.hotspots if spot.name == "confirm")
    ends = [path._replace(turn=path.turn * step / 20).end for path in player.planner.reach for step in range(-20, 21)]
    assert not any(button.collidepoint(player.on_screen(end)) for end in ends)


def test_the_ghost_shows_the_dice_and_the_exact_odds_from_where_it_stands(duel):
    # 24.25 m from there is short range: 4D gunnery, 1D accuracy and 1D handling, against 3D piloting and 1D handling.
    hit = float((6 @ d6 > 4 @ d6).probability(True))
    words = duel().reads()
    assert f"{percent(hit)} hit 25 m" in words
    assert f"Hit {percent(hit, 1)}" in words
    for item in ("4D Gunnery §D11", "+1D Accuracy §D11", "+1D Handling §D11", "Attack 6D Evasion 4D", "Short 30 m"):
        assert item in words
    assert "4D less armour 6" in words


def test_the_ghost_shows_the_fire_it_would_be_exposed_to(duel):
    # Bravo has 6D less 1D for a fast target, against alpha's 4D piloting and 1D handling.
    hit = float((5 @ d6 > 5 @ d6).probability(True))
    assert f"{percent(hit)} Bravo" in duel().reads().split("Exposed to")[1]


def test_the_ghost_shows_the_risk_of_the_drive(duel):
    # Rough ground is 5 and 3D of speed adds 3, against 2D piloting and 1D handling (D10).
    player = duel(terrain="{kind: rough, circle: {at: [70, 60], radius: 4}}", piloting="2D")
    passes = float((3 @ d6 >= 8).probability(True))
    assert f"Passed {percent(passes, 1)}" in player.reads()
    assert f"Drive · {percent(passes)}" in player.reads()


def test_a_shot_outside_the_arc_is_refused_with_the_angle(duel):
    player = duel(heading=41)
    player.press("f")
    player.click(player.unit("bravo"))
    assert player.app.message == "4° outside the arc (D11)"
    assert player.orders == []


def test_what_blocks_a_shot_is_named_and_outlined(duel):
    player = duel(terrain=WALL)
    player.press("f")
    assert "Blocked by Depot" in player.reads()
    x, y = player.on_screen(Point(86, 66)) * 1280 / 1440
    picture = player.picture()
    assert pygame.Color("#ff9c9c") in [picture.get_at((round(x) + shift, round(y))) for shift in (-1, 0, 1)]


def test_a_path_into_a_wall_is_refused_with_its_name(duel):
    player = duel(terrain=WALL.replace("building", "rock"))
    player.press("e", "return")
    assert player.app.message == "Depot is in the way (G5)"
    assert not player.sees("confirm")
    assert player.orders == []


def test_a_path_into_an_enemy_offers_a_ram_and_shows_its_odds_first(duel):
    player = duel(bravo=[78, 60])
    player.drag(player.ghost, player.on_screen(Point(75.75, 60)))
    player.click("confirm")
    assert player.orders == []
    # Each takes the other's speed code, nose to nose (D23).
    assert all(words in player.reads() for words in ("Ram at 3D", "3D less armour 6", "2D less armour 6"))
    player.click(player.unit("bravo"))
    assert player.orders == ["alpha ram bravo speed=3D"]


def test_leaving_the_map_asks_first(duel):
    player = duel(alpha=[8, 60], heading=270)
    player.drag(player.ghost, player.on_screen(Point(-8, 60)))
    player.press("return", "return")
    player.click("cancel")
    assert player.orders == []
    player.click("confirm")
    player.click("agree")
    player.wait()
    assert "Victory for Red" in player.reads()


def test_a_manoeuvre_is_chosen_and_plotted(duel):
    player = duel()
    player.click("action v")
    player.choose("Instant 180")
    player.click("confirm")
    assert player.orders == ["alpha manoeuvre instant-180 speed=3D"]


def test_a_greyed_action_says_why(duel):
    player = duel()
    player.click("action n")
    assert "(D8)" in player.app.message
    assert player.orders == []


def test_a_unit_with_nothing_left_to_decide_is_skipped(duel):
    player = duel(heading=270)
    player.click("confirm")
    player.wait()
    assert "Your turn, Red" in player.reads()


def test_a_held_key_gives_one_order(duel):
    player = duel()
    for _ in range(3):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r")
        player.wait()
    assert player.orders == ["alpha move speed=3D"]


def test_undo_goes_back_to_the_last_die_and_no_further(duel):
    player = duel()
    player.press("return")
    player.wait()
    player.click("undo")
    assert player.pose("alpha").point == (60, 60)
    player.press("f", "return")
    player.wait()
    player.press("z", mod=pygame.KMOD_LCTRL)
    assert player.orders == ["alpha.ada fire gun at bravo"]
    assert "Nothing to undo" in player.app.message


def test_the_log_shows_every_die_and_the_rules_number(duel, monkeypatch):
    player = duel()
    player.press("f", "return")
    player.wait()
    player.press("l")
    faces = []
    monkeypatch.setattr("game.ui.panels.log.shapes", Spy(faces))
    words = player.reads()
    rolled = [roll for beat in player.match.beats() for roll in beat.event.rolls]
    assert faces[len(faces) // 2 :] == [face for roll in rolled for face in roll.faces]  # measured, then drawn
    assert all(rule in words for rule in ("D13", "D14 Evasion", "D11 Attack", "D5"))


class Spy:
    def __init__(self, faces):
        self.faces = faces

    def die(self, face, size, *colours):
        self.faces.append(face)
        return pygame.Surface((size, size))


def test_a_move_is_driven_along_its_arc_and_a_click_skips_it(duel):
    player = duel()
    player.press("return")
    playback, alpha = player.screen.sitting.playback, player.match.decision.unit
    player.app.frame(0.25)
    assert 1 < distance(playback.pieces()[alpha].pose, Point(60, 60)) < 15
    player.click((640, 200))
    assert playback.pieces()[alpha].pose.point == pytest.approx((75.75, 60))


def test_a_turret_swings_before_the_shot_and_the_log_waits_for_it(duel):
    player = duel(mount="turret", heading=60)
    alpha = player.planner.unit
    player.press("f", "return")
    player.app.frame(0.12)
    assert 5 < player.screen.sitting.playback.pieces()[alpha].figure.turrets[0] < 25
    assert "fires at" not in player.reads()
    player.app.frame(0.5)
    assert "Alpha fires at Bravo" in player.reads()


def test_an_enemy_picked_for_one_unit_is_not_held_against_the_next():
    player = Player(match_in("proving-ground", seed=1)[0])
    player.match.seats["red"] = Seat("human")
    player.wait()
    while player.match.state.turn.round < 4:
        unit = player.planner.unit
        player.press("tab")
        picked = player.planner.picked
        player.press("return")
        if player.planner:
            player.press("n" if player.planner.pick is Pick.TARGET else "left")
        player.wait()
        if player.planner.unit != unit:
            assert player.planner.picked is None
        elif picked in player.planner.preview.open_targets:
            assert player.planner.target == picked


def test_the_fire_button_shows_the_shot_to_be_had_before_moving(duel):
    # At 40 m it is medium range: a die less than after the move.
    assert f"Fire {percent(float((5 @ d6 > 4 @ d6).probability(True)))}" in duel().reads()


def test_a_drag_that_outlives_its_turn_steers_nobody_else(duel):
    player = duel(heading=270)
    player.post(pygame.MOUSEBUTTONDOWN, player.ghost, button=pygame.BUTTON_LEFT)
    player.press("return")
    player.wait()
    player.point(player.on_screen(Point(92, 66)))
    assert (player.planner.ready.order.unit, player.planner.turn) == ("bravo", 0)


def test_a_turn_starts_on_a_clear_path_when_holding_course_is_barred(duel):
    player = duel(terrain="{kind: rock, circle: {at: [75, 60], radius: 1}}")
    assert player.planner.ready.plan.safe
    assert player.planner.turn


def test_clicks_meant_to_skip_do_not_steer(duel):
    player = duel()
    player.click((700, 190))
    assert player.planner.turn == 0


def test_clicking_an_enemy_while_planning_a_move_says_how_to_fire(duel):
    player = duel()
    player.click(player.unit("bravo"))
    assert "pick Fire" in player.app.message
    assert player.orders == []

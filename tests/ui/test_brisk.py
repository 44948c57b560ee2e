"""What is kept between pictures, and what a hurried frame puts off, must leave no trace at rest and tell no lie."""

import random
from functools import cache
from unittest.mock import patch

import numpy as np
import pygame
import pytest
from pygame import Vector2

from game.battle.match import Match, Seat
from game.battle.opening import match_in
from game.rules import MODULES, rule_system
from game.turns.queries import assuming, shots_from
from game.ui.board.plan import PlanPainter
from game.ui.kit.chances import AWAITED
from game.ui.play.screen import BattleScreen
from game.world.units import Body, Fate, fate_of, name_of
from tests.ui.player import Player
from tests.ui.test_clumsy_hands import fumble

pytestmark = pytest.mark.usefixtures("coarse_ground")

SMALL = (800, 450)
FUMBLES = 10


def pixels():
    return pygame.surfarray.array3d(pygame.display.get_surface()).astype(int)


def hotspots(player):
    return [(spot.name, spot.area, spot.tip, spot.keys, spot.chosen, bool(spot.act)) for spot in player.app.hotspots]


def afresh(player):
    """With nothing kept, and all the time that it needs."""
    brisk, player.app.brisk = player.app.brisk, False
    player.post(pygame.WINDOWEXPOSED)
    player.app.frame(0)
    player.app.brisk = brisk
    return pixels()


def settle(player):
    with patch("pygame.display.flip") as flip:
        for _ in range(2000):
            flip.reset_mock()
            player.app.frame(0)
            if not flip.called:
                return
    raise AssertionError("it never stops drawing")


@cache
def played(scenario, is_due):
    match = match_in(scenario, 3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while not is_due(match.state):
        match.play(match.computer_order(match.decision))
    return match


def seated(scenario, is_due):
    past = played(scenario, is_due)
    player = Player(
        Match(past.opening, past.seats | {past.decision.side: Seat("human")}, past.seed, past.story[:]), SMALL
    )
    player.wait()
    return player


def has_closed(state):
    return state.turn.round == 3


def is_in_the_open(state):
    """So early that a change to the rookie hardly moves it."""
    return (state.turn.round, name_of(state.world, state.turn.pending[0].unit)) == (2, "fennec")


@pytest.fixture
def rushed(monkeypatch):
    """A turn of crossroads, in a window with time for one piece of dear work in each frame that moves."""
    monkeypatch.setattr("game.ui.app.App._allowance", property(lambda app: 0 if app.mouse.dragging else 0.01))
    player = seated("crossroads", is_in_the_open)
    player.app.brisk = True
    return player


def hold(player, at, button):
    player.point(at)
    player.post(pygame.MOUSEBUTTONDOWN, at, button=button)
    player.app.frame(0)


@pytest.mark.parametrize("ruleset", MODULES)
def test_a_picture_with_kept_parts_is_the_one_drawn_afresh(ruleset):
    whim, match = random.Random(ruleset), match_in(rule_system(ruleset).primer.first_battle, 1)[0]
    player = Player(match, SMALL)
    for _ in range(FUMBLES):
        fumble(player, whim)
        if not (player.app.screens and isinstance(player.screen, BattleScreen)):
            player = Player(match, SMALL)
        player.point(Vector2(whim.choice(player.app.hotspots).area.center))
        player.app.frame(0)
        player.app.redraw()
        kept, spots = player.picture(), hotspots(player)
        player.post(pygame.WINDOWEXPOSED)
        player.app.frame(0)
        assert hotspots(player) == spots
        assert pygame.image.tobytes(player.picture(), "RGB") == pygame.image.tobytes(kept, "RGB")


def test_after_a_pan_a_zoom_and_a_drag_it_comes_to_rest_on_the_finished_picture(rushed, monkeypatch):
    monkeypatch.setattr("game.ui.kit.drawings._LASTING", -1)
    middle = Vector2(rushed.screen.camera.stage.center)
    for button, grip in ((pygame.BUTTON_RIGHT, lambda: middle), (pygame.BUTTON_LEFT, lambda: rushed.ghost)):
        hold(rushed, start := grip(), button)
        for step in range(1, 7):
            rushed.point(start + Vector2(5, 3) * step)
        rushed.post(pygame.MOUSEBUTTONUP, start + Vector2(30, 18), button=button)
        rushed.wheel(middle, y=-1)
        settle(rushed)
        assert (pixels() == afresh(rushed)).all()


def test_drawings_that_last_are_merged_with_no_change_but_to_their_rims(rushed):
    settle(rushed)
    for _ in range(5):
        rushed.app.redraw()
    off = abs(pixels() - afresh(rushed)).max(axis=2)
    assert off.any()
    assert (off > 6).mean() < 0.002


def test_in_a_pan_the_board_keeps_up_with_the_pointer(rushed):
    unit, start = rushed.planner.unit, Vector2(rushed.screen.camera.stage.center)
    hold(rushed, start, pygame.BUTTON_RIGHT)
    for step in range(1, 14):
        rushed.point(start + Vector2(4, -3) * step)
        at = rushed.on_screen(rushed.planner.here)
        assert at.distance_to(next(area for one, area in rushed.screen.gestures.places if one == unit).center) < 2
    x, y = (round(side * SMALL[0] / rushed.app.area.width) for side in at)
    round_it = np.s_[x - 5 : x + 5, y - 5 : y + 5]
    assert abs(pixels()[round_it] - afresh(rushed)[round_it]).mean() < 2


def test_the_miniatures_stay_on_the_board_while_a_move_is_dragged(rushed):
    settle(rushed)
    start, at = rushed.ghost, rushed.on_screen(rushed.planner.here)
    hold(rushed, start, pygame.BUTTON_LEFT)
    for step in range(2, 5):
        rushed.point(start + Vector2(0, 4) * step)
    x, y = (round(side * SMALL[0] / rushed.app.area.width) for side in at)
    round_it = np.s_[x - 5 : x + 5, y - 5 : y + 5]
    assert abs(pixels()[round_it] - afresh(rushed)[round_it]).mean() < 2


def test_odds_that_lag_behind_a_dragged_move_are_left_blank_and_then_filled_in(rushed):
    planner, start = rushed.planner, rushed.ghost
    hold(rushed, start, pygame.BUTTON_LEFT)
    shown = []
    with patch("game.ui.board.plan.PlanPainter._chip", autospec=True, side_effect=PlanPainter._chip) as chip:
        for step in range(2, 8):
            chip.reset_mock()
            rushed.point(start + Vector2(0, 4) * step)
            if chip.called:
                order = planner.order_at(planner.chosen, planner.notch, planner.turn)
                exact = shots_from(planner.rules, assuming(planner.rules, planner.view, order), planner.unit)
                preview = chip.call_args.args[3]
                assert preview.own.order == order
                assert all(shot.forecast == exact[enemy].forecast for enemy, shot in preview.targets.items())
                shown.append(preview)
    assert any(preview.awaited and not preview.threats for preview in shown)
    rushed.post(pygame.MOUSEMOTION, start + Vector2(0, -12), rel=(0, 0), buttons=(1, 0, 0))
    assert AWAITED in rushed.reads()
    settle(rushed)
    assert AWAITED not in rushed.reads().split()


def test_an_order_given_before_its_odds_are_in_is_the_one_on_the_board(rushed):
    planner, start = rushed.planner, rushed.ghost
    hold(rushed, start, pygame.BUTTON_LEFT)
    rushed.point(start + Vector2(0, 14))
    order = planner.order_at(planner.chosen, planner.notch, planner.turn)
    assert AWAITED in rushed.reads().split()
    rushed.press("return")
    assert rushed.orders[-1] == str(order)


def test_flames_at_rest_are_drawn_for_one_loop_and_then_copied():
    player = seated(
        "proving-ground",
        lambda state: any(fate_of(state.world, unit) is Fate.DESTROYED for unit, _ in state.world.all(Body)),
    )
    player.press("home")
    player.app.frame(9)
    for _ in range(32):
        player.app.frame(1 / 24)
    with patch.object(BattleScreen, "draw") as draw:
        before = pixels()
        player.app.frame(1 / 4)
        copied = pixels()
    assert not draw.called
    assert (copied != before).any()
    assert (copied == afresh(player)).all()


def test_an_entry_that_waits_for_typing_is_drawn_only_when_its_cursor_blinks(duel):
    player = duel(SMALL)
    player.press("s", mod=pygame.KMOD_CTRL)
    player.app.frame(1)
    with patch("pygame.display.flip") as flip:
        for _ in range(180):
            player.app.frame(1 / 60)
    assert player.app.fields.typing
    assert 2 <= flip.call_count <= 10


def test_a_battle_paused_in_the_middle_of_a_move_is_not_drawn_again_and_again(rushed):
    rushed.press("return")
    rushed.app.frame(0.1)
    rushed.press("escape")
    assert rushed.screen.sitting.playback.lively
    settle(rushed)

"""From the main menu to the victory screen, with nothing but mouse and keyboard events."""

from pathlib import Path

import pytest

from game.battle.match import Seat
from game.battle.opening import match_in
from game.battle.shelf import shelved
from game.rules import MODULES
from game.turns.events import Kind
from game.turns.panels import Pick
from game.ui.board.fan import Going, fan_of
from game.world.geometry import distance
from game.world.units import enemies_of, pose_of
from tests.conformance import toy
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")


def play_by_mouse(player):
    """Drag towards the nearest enemy, drive, and fire at whatever shows odds."""
    planner = player.planner
    world = planner.view.world
    if planner.pick is Pick.TARGET:
        player.click(player.on_screen(pose_of(world, planner.preview.open_targets[0])))
        return
    if planner.pick is Pick.PATH:
        enemies = [pose_of(world, enemy) for enemy in enemies_of(world, planner.unit)]
        open_spots = [spot for spot, going, _ in fan_of(planner).dots if going is not Going.BARRED]
        if open_spots:
            best = min(open_spots, key=lambda spot: min(distance(spot, enemy) for enemy in enemies))
            player.drag(player.ghost, player.on_screen(best))
        find_a_legal_path(player)
    player.click("confirm")
    if player.sees("agree"):
        player.click("agree")


def find_a_legal_path(player):
    if player.planner.ready.refusal:
        player.press(*["down"] * 20)
    for _ in range(20):
        for key in ["left"] * 31 + ["right"] * 62:
            if not player.planner.ready.refusal:
                return
            player.press(key)
        player.press("up")


def test_a_battle_is_played_from_the_menu_to_the_rematch(monkeypatch):
    monkeypatch.setattr("game.ui.menus.picker.draw_seed", lambda: 4)
    player = Player()
    player.click("new")
    assert "Proving ground" in player.reads()
    player.click("start")
    player.wait()
    while not player.sees("rematch"):
        play_by_mouse(player)
        player.wait()

    match = player.match
    verdict = {("blue",): "Victory", ("red",): "Defeat", (): "A draw"}[match.state.turn.result.winners]
    assert verdict in player.reads()
    assert {"move", "fire"} <= {order.split()[1] for order in player.orders}
    assert any(beat.event.kind is Kind.DESTROYED for beat in match.beats())
    assert [save.over for save in shelved()] == [True]

    player.click("rematch")
    assert {side: seat.control for side, seat in player.match.seats.items()} == {"blue": "rookie", "red": "human"}
    assert player.match.state.turn.round == 1


@pytest.mark.parametrize("scenario", ["canyon-hunt", "dogfight"])
def test_a_battle_is_played_with_the_keyboard_alone(scenario):
    player = Player(match_in(scenario, seed=2)[0], size=(800, 450))
    player.wait()
    while not player.sees("rematch"):
        if not player.screen.dialog and player.planner.pick is Pick.PATH:
            player.press("left", "left", "e")
            find_a_legal_path(player)
        player.press("return")
        if player.sees("agree"):
            player.press("y")
        player.wait()
    assert player.match.state.turn.result
    assert player.orders


def test_two_computers_play_to_the_end_while_the_player_watches():
    player = Player()
    player.click("new")
    player.click("blue random")
    player.press("return")
    player.wait()
    assert player.sees("rematch")
    assert not player.orders


def test_the_screen_plays_a_system_of_sealed_orders_and_stations_that_it_has_never_seen(monkeypatch):
    monkeypatch.setitem(MODULES, "toy", toy.__name__)
    match = match_in(Path(toy.__file__).with_suffix(".yaml"), seed=1)[0]
    match.seats = dict.fromkeys(match.seats, Seat("human"))
    player = Player(match)
    while not player.sees("rematch"):
        if player.screen.sitting.veiled:
            player.click("close")
            player.wait()
            continue
        assert all(decision.side == player.screen.sitting.viewer for decision, _ in player.planner.view.turn.sealed)
        player.click("confirm")
        player.wait()
    assert {chapter.side for chapter in match.story[1:]} == {"quarry", "pursuit"}

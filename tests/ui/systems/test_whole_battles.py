"""Each rule system from the main menu to the victory screen, with nothing but mouse events."""

import pytest
from pygame import Vector2

from game.turns.events import Kind
from game.turns.panels import Pick
from game.world.geometry import Point, distance
from game.world.units import enemies_of, side_of
from tests.ui.player import Player
from tests.ui.test_whole_battle import play_by_mouse

pytestmark = pytest.mark.usefixtures("coarse_ground")


def plot(player):
    """Thrust for the middle of the map, and swing the bow to the nearest enemy."""
    planner = player.planner
    middle = Point(*(side / 2 for side in planner.view.setup.size))
    player.drag(player.on_screen(planner.point), player.on_screen(middle))
    if enemies := [planner.preview.place_of(enemy) for enemy in enemies_of(planner.view.world, planner.unit)]:
        nearest = min(enemies, key=lambda enemy: distance(enemy, planner.point))
        player.drag(Vector2(player.screen.gestures.handle_at), player.on_screen(nearest))
    player.click("confirm" if player.sees("confirm") else "action m")
    if player.sees("agree"):
        player.click("agree")


def decide(player):
    planner = player.planner
    if player.screen.dialog or not planner:
        player.click("close")
        return
    if planner.controls.question:
        player.click("answer 0")
        return
    if planner.swings:
        plot(player)
        return
    fire = next((action for action in planner.controls.actions if action.key == "f"), None)
    if fire and planner.can_use(fire) and planner.action is not fire:
        player.click("action f")
        player.wait()
    if planner.pick is Pick.TARGET:
        target = planner.preview.open_targets[0]
        player.click(Vector2([area for unit, area in player.screen.gestures.places if unit == target][-1].center))
    else:
        play_by_mouse(player)


@pytest.mark.parametrize(
    ("ruleset", "title", "verbs"),
    [
        ("salvo", "First salvo", {"move", "fire"}),
        ("throttle", "First gear", {"move", "fire"}),
        ("windship", "Weather gauge", {"move", "fire"}),
        ("chase", "Getaway", {"move", "spend"}),
    ],
)
def test_the_first_scenario_of_a_system_is_played_to_its_end(monkeypatch, ruleset, title, verbs):
    monkeypatch.setattr("game.ui.menus.picker.draw_seed", lambda: 4)
    player = Player(size=(960, 540))
    player.click("new")
    player.click(f"rules {ruleset}")
    player.click("start")
    player.wait()
    assert title in player.reads()
    while not player.sees("rematch"):
        decide(player)
        player.wait()

    match, words = player.match, player.reads()
    own, winners = match.state.setup.sides[0], match.state.turn.result.winners
    assert ("Victory" if own in winners else "Defeat" if winners else "A draw") in words
    assert verbs <= {order.split()[1] for order in player.orders}
    shooters = {side_of(match.state.world, event.unit) for event, _ in match.beats() if event.kind is Kind.SHOT}
    assert shooters - {own}

"""The GM's desk, dice typed in, the players' screen, deployment, replays and quick skirmish, with real input."""

from functools import partial

import pygame
import pytest

import game
from game.battle import saves
from game.battle.custom import Custom
from game.battle.gm import units
from game.battle.log import log_lines
from game.turns.orders import Order
from game.turns.state import GM, unit_named
from game.ui.play.replay import ReplayScreen
from game.world.geometry import Point, Pose
from game.world.units import Body, Unit
from tests.battle.duel import DUEL, duel, give
from tests.ui.editor.conftest import Author
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("coarse_ground")


def at_the_desk(match):
    match.custom = Custom(gm=True)
    gm = Player(match)
    gm.wait()
    gm.press("g")
    return gm


def click(gm, *names):
    for name in names:
        gm.click(gm.reveal(name))


def log(gm):
    return "\n".join(log_lines(gm.match.beats(), GM))


def test_gm_mode_is_in_the_menu_and_units_are_handled_on_the_board(tmp_path):
    gm = Player(duel(tmp_path))
    gm.wait()
    click(gm, "menu", "gm")
    gm.drag(gm.unit("bravo"), gm.on_screen(Point(115, 60)))
    gm.press("e")
    gm.fill("hull", "12")
    click(gm, "page design")
    gm.fill("design.handling", "3D")
    assert gm.pose("bravo") == pytest.approx((115, 60, 285), abs=0.3)
    click(gm, "back", "place")
    gm.click(gm.on_screen(Point(100, 35)))
    gm.click(gm.unit("bravo"))
    click(gm, "remove", "rewind")
    shown = gm.reads()
    for words in ("hull of bravo to 12", "handling: 1D to 3D", "adds gun-car to red", "takes back “GM: removes bravo”"):
        assert words in log(gm)
    assert "takes back" in shown
    gm.press("g")
    gm.wait()
    assert gm.planner.unit == unit_named(gm.match.state.world, "alpha")


def test_the_gm_takes_over_a_side_and_hands_it_back(tmp_path):
    gm = at_the_desk(duel(tmp_path, red="rookie"))
    click(gm, "tab table")
    gm.pick("seat red", "human")
    gm.pick("seat blue", "rookie")
    gm.press("g")
    gm.wait()
    assert gm.planner.decision.side == "red"
    assert "GM: red is now played by: Human" in log(gm)


def test_a_player_s_dice_are_asked_for_by_name_and_enter_lets_the_game_roll(tmp_path):
    gm = at_the_desk(duel(tmp_path))
    click(gm, "tab table", "typed alpha ada")
    gm.press("g")
    gm.wait()
    gm.press("f")
    gm.click(gm.unit("bravo"))
    gm.app.frame(9)
    assert "6D Ada (Alpha) Attack, against" in gm.reads()
    gm.type("99")
    gm.press("return")
    assert "from 6 to 36" in gm.reads()
    gm.press("backspace", "backspace")
    gm.type("6 6 6 6 6 6")
    gm.press("return")
    gm.app.frame(9)
    assert "4D Ada (Alpha) Damage" in gm.reads()
    gm.press("return")
    assert "[6 6 6 6 6 6] = 36" in log(gm)
    assert log(gm).count("typed in") == 1


def test_the_first_initiative_can_be_rolled_again_at_the_table(tmp_path):
    gm = at_the_desk(duel(tmp_path))
    click(gm, "tab table", "typed alpha ada", "reopen")
    gm.app.frame(9)
    assert "21D Ada (Alpha)" in gm.reads()
    gm.type("126")
    gm.press("return")
    assert (log(gm).count("typed in"), log(gm).count("rolls at the table"), len(gm.match.story)) == (1, 1, 1)
    assert f"[{' '.join('6' * 21)}] = 126" in log(gm)
    saves.save(gm.match, tmp_path / "kept.json")
    assert saves.load(tmp_path / "kept.json").state.turn == gm.match.state.turn


def test_a_roll_is_called_for_and_a_modifier_shows_in_the_odds(tmp_path):
    gm = at_the_desk(duel(tmp_path))
    click(gm, "tab rolls")
    gm.pick("skill", "1")
    gm.fill("roll difficulty", "25")
    click(gm, "call")
    assert "ada, Piloting: Failure (G11)" in log(gm)
    gm.fill("name", "glare")
    gm.fill("fire", "-1D")
    click(gm, "lay down")
    gm.press("g")
    gm.wait()
    gm.press("f")
    gm.point(gm.unit("bravo"))
    assert "Glare: fire −1D" in gm.reads()
    assert [str(item.value) for item in gm.planner.ready.forecast.modifiers if item.rule == "G11"] == ["-1D"]


def what_the_players_see(folder, lurker, late, message, meddling):
    """Every picture of the second window, through two rounds in which the GM's red side has secrets."""
    secrets = f"""\
      lurker: {{hidden: true, speed: 1D, crew: {{li: {{reflexes: 1}}}}, {lurker}}}
      late: {{vehicle: car, reserve: true, at: {late}}}
triggers: {{when: {{round: 7}}, do: [{{message: {message}}}, {{arrive: late}}]}}
"""
    wall = ("  terrain:\n", "  terrain:\n    - {kind: wall, path: [[150, 0], [150, 100]]}\n")
    gm = at_the_desk(duel(folder, wall, ("at: [110, 50]", "at: [110, 70]"), text=DUEL + secrets))
    click(gm, "tab table")
    gm.pick("gallery", "blue")
    pictures = []

    def look():
        for _ in range(6):
            gm.app.frame(5)
        pictures.append(pygame.image.tobytes(gm.app.annex.surface, "RGB"))

    look()
    if meddling:
        click(gm, "tab rolls", "secret", "call", "tab units")
        gm.press("tab", "tab", "tab", "up")
        gm.fill("hull", "7")
        assert "hull of lurker to 7" in log(gm)
    look()
    gm.press("g")
    for _ in range(6):
        gm.wait()
        assert gm.screen.sitting.view.world.has(unit_named(gm.match.state.world, "lurker"), Unit)
        gm.screen.sitting.give(Order(gm.match.state.world.get(gm.planner.unit, Unit).name, "end"))
        look()
    gm.app.quit()
    return pictures


def test_nothing_hidden_reaches_the_players_screen(tmp_path):
    one = what_the_players_see(tmp_path, "vehicle: car, at: [165, 40]", [20, 20], "Boo", meddling=False)
    other = what_the_players_see(
        tmp_path, "vehicle: hauler, at: [185, 80], heading: 270", [30, 90], "Aha", meddling=True
    )
    assert [a == b for a, b in zip(one, other, strict=True)] == [True] * 8
    assert len(set(one)) > 4


def test_closing_the_players_screen_does_not_close_the_game(tmp_path):
    gm = Player(duel(tmp_path))
    gm.wait()
    click(gm, "menu", "gallery")
    gm.post(pygame.WINDOWCLOSE, window=gm.app.annex.window)
    gm.app.frame(0)
    assert (gm.app.annex, bool(gm.planner)) == (None, True)


def test_a_side_deploys_by_dragging(tmp_path):
    zone = ("  terrain:", "  zones: {west: {polygon: [[40, 20], [100, 20], [100, 80], [40, 80]]}}\n  terrain:")
    player = Player(duel(tmp_path, zone, ("control: human", "deploy: west")))
    for _ in range(3):
        player.app.frame(1)
    player.drag(player.unit("alpha"), player.on_screen(Point(105, 30)))
    assert "must deploy in West" in player.reads()
    player.drag(player.unit("alpha"), player.on_screen(Point(60, 30)))
    player.drag(player.unit("bravo"), player.on_screen(Point(70, 70)))
    player.press("e", "return")
    player.wait()
    assert (player.pose("alpha"), player.pose("bravo")) == (pytest.approx((60, 30, 105), abs=0.3), (110, 50, 270))
    assert player.planner


def test_a_replay_steps_both_ways_and_exports_the_moment_shown(tmp_path, player_home):
    match = give(duel(tmp_path), "alpha move turn=-90", "bravo move turn=-90", "alpha move")
    player = Player()
    player.app.open(ReplayScreen(player.app, match))
    player.app.frame(0)
    click(player, "later round", "later round", "earlier", "earlier", "later")
    assert "order 2 of 3" in player.reads()
    click(player, "export", "scenario")
    player.press("return")
    scenario = game.load_scenario(player_home / "scenarios" / "Duel 2.yaml")
    assert [body.pose.heading for _, body in scenario.opening.world.all(Body)] == [0, 180]


@pytest.mark.parametrize("ruleset", ["dicecode", "chase"])
def test_a_quick_skirmish_is_picked_and_begun(ruleset):
    player = Author()
    player.go("skirmish")
    player.pick("rules", ruleset)
    player.pick("budget", "200")
    while len(force := player.screen.skirmish.forces[0]) > 1:
        player.go(f"blue remove {force[0]}")
    cheapest = min(prices := player.screen.skirmish.prices, key=prices.get)
    player.pick("blue add", cheapest)
    player.go("start")
    designs = [unit.design for _, unit in player.match.opening.world.all(Unit) if unit.side == "blue"]
    assert (player.match.state.setup.ruleset, designs[-1]) == (ruleset, cheapest)


def test_the_players_screen_makes_room_for_a_newcomer(tmp_path):
    gm = at_the_desk(duel(tmp_path))
    click(gm, "tab table")
    gm.pick("gallery", "blue")
    gm.screen.do(partial(units.add, gm.match.rules, "red", "car", corner := Pose(10, 10, 0)))
    for _ in range(4):
        gm.app.frame(1)
    camera = gm.app.annex._staging.tableau.camera
    assert camera.stage.collidepoint(camera.lens.on_screen(corner))

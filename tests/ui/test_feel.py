"""Dice that roll, marks that stay, visible damage, reduced motion, and meanings that need no colour."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import combinations
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.battle.gm import calls, desk
from game.dice import Code, Request, Thrower
from game.rules import rule_system
from game.settings import change_settings
from game.text import msg
from game.turns.events import Kind
from game.turns.state import GM, unit_named
from game.ui import art
from game.ui.art import Damage, Litter
from game.ui.kit import dice
from game.ui.palette import LIVERIES, liveries_for
from game.ui.scene.blows import struck_at
from game.ui.scene.pieces import damage_of
from game.ui.scene.playback import Aftermath, Phase, Playback
from game.world.geometry import Pose, distance
from tests.battle.duel import DUEL, THIRD_SIDE, duel, give
from tests.ui.player import Player
from tests.ui.test_art import CAR, CENTRE, drawn, solid, vehicle
from tests.ui.watching import STOCK, fought, just_before, on_the_timeline

pytestmark = pytest.mark.usefixtures("coarse_ground")

STURDY = ("hull: 30", "hull: 300")
SURE, HOPELESS = ("gunnery: 4D", "gunnery: 20D"), ("gunnery: 4D", "gunnery: 1D")


def calls_to(module, name, player):
    """In drawing one picture."""
    with patch.object(module, name, side_effect=getattr(module, name)) as spy:
        player.app.redraw()
    return [call.args for call in spy.call_args_list]


def board(player):
    player.app.redraw()
    return pygame.image.tobytes(player.picture().subsurface(330, 130, 560, 400), "RGB")


def camera_of(player):
    return player.screen._staging.tableau.camera


@pytest.mark.parametrize("scenario", STOCK)
def test_dice_tumble_and_then_lie_on_the_faces_rolled(scenario):
    player, shot = just_before(fought(scenario), Kind.SHOT)
    assert calls_to(dice, "tumbling", player)
    for _ in range(8):
        player.screen.update(0.1)
    shown = Counter((sides, reading) for sides, reading, *_ in calls_to(dice, "die", player))
    faces = [(roll.code.sides, face) for roll in shot.rolls for face in roll.faces]
    rolled = Counter((sides, reading) for sides, face in faces for reading in dice.readings(sides, face))
    assert rolled
    assert rolled <= shown


@pytest.mark.parametrize(("face", "pair"), [(7, ("00", "7")), (40, ("40", "0")), (93, ("90", "3")), (100, ("00", "0"))])
def test_a_d100_is_a_pair_of_dice(face, pair):
    assert dice.readings(100, face) == pair


@pytest.mark.parametrize(("secret", "viewer", "shown"), [(False, "red", True), (True, GM, True), (True, "blue", False)])
def test_a_secret_roll_is_neither_seen_nor_heard_by_the_players(tmp_path, secret, viewer, shown):
    match = duel(tmp_path)
    playback = Playback(rule_system("dicecode"), match.state, match.beats(), viewer)
    ada = Thrower(unit_named(match.state.world, "alpha"), "ada")
    roll = Request.plain(msg("Piloting"), Code(3), "G11")
    chapter = desk.do(match, partial(calls.call_roll, ada, roll, 10, secret=secret))
    playback.add(chapter.beats, chapter.after)
    playback.advance(0.05)
    playback.advance(0.05)
    assert bool(playback.trays) == shown
    assert any(cue.phase is Phase.ROLLS for cue in playback.take_cues()) == shown
    playback.watch_as(None)
    assert not playback.trays


@pytest.mark.parametrize(("gunner", "litter"), [(SURE, Litter.DEBRIS), (HOPELESS, Litter.POCKS)])
def test_a_shot_leaves_its_mark_once_it_has_landed_and_not_after_going_back(tmp_path, gunner, litter):
    player, _ = just_before(give(duel(tmp_path, STURDY, gunner), "alpha fire at bravo"), Kind.SHOT)
    assert not calls_to(art, "draw_litter", player)
    player.screen.update(1)
    assert [call[1] for call in calls_to(art, "draw_litter", player)] == [litter]
    player.press("left")
    assert not calls_to(art, "draw_litter", player)


def test_skipped_hits_on_one_unit_are_told_as_one(tmp_path):
    match = duel(tmp_path, STURDY, SURE)
    player = Player(match)
    player.wait()
    bravo = unit_named(match.state.world, "bravo")
    playback = player.screen.sitting.playback
    shot = next(
        event for event, _ in give(duel(tmp_path, STURDY, SURE), "alpha fire at bravo").beats() if event.verdict
    )
    playback.aftermaths = [Aftermath(shot, playback.clock, {bravo: loss}, {}) for loss in (4, 7)]
    assert "−4" in player.reads()
    playback.skipped_at = playback.clock
    assert "−11" in player.reads()
    assert "−4" not in player.reads()


def test_a_miss_falls_clear_of_even_a_long_hull(tmp_path):
    match = give(duel(tmp_path, HOPELESS), "alpha fire at bravo")
    shot = next(event for event, _ in match.beats() if event.kind is Kind.SHOT)
    assert distance(struck_at(shot, Pose(90, 50, 90), length=30), shot.at) > 15


@pytest.mark.parametrize("scenario", STOCK)
def test_a_moment_looks_the_same_whether_played_to_or_jumped_to(scenario):
    change_settings(reduced_motion=True)
    player = on_the_timeline(match := fought(scenario))
    while player.screen.way or player.screen.showing.playback.lively:
        player.screen.update(3)
    lens, played = camera_of(player).lens, board(player)
    player.screen.start_at(1, playing=False)
    assert board(player) != played
    player.screen.start_at(len(match.story), playing=False)
    assert (camera_of(player).lens, board(player)) == (lens, played)


def test_the_camera_finds_the_units_after_a_jump():
    player = on_the_timeline(match := fought("getaway"))
    for moment in (len(match.story), 1):
        player.screen.start_at(moment, playing=False)
        player.app.frame(0)
        player.app.frame(1)
        camera, pieces = camera_of(player), player.screen.showing.playback.pieces().values()
        assert any(camera.stage.collidepoint(camera.lens.on_screen(piece.pose)) for piece in pieces)


@pytest.mark.parametrize(
    ("hull", "damage"),
    [(20, Damage.NONE), (19, Damage.SCARRED), (11, Damage.SCARRED), (10, Damage.SMOKING), (5, Damage.CRIPPLED)],
)
def test_damage_shows_in_stages(hull, damage):
    assert damage_of(SimpleNamespace(hull=hull, full_hull=20)) is damage


def test_each_stage_marks_more_of_the_hull_and_nothing_beside_it():
    whole, *damaged = (vehicle(replace(CAR, damage=damage)) for damage in Damage)
    changes = [abs(picture - whole)[..., :3].max(axis=2) * solid(whole) for picture in damaged]
    assert 0 < changes[0].sum() < changes[1].sum() < changes[2].sum()
    assert not damaged[-1][whole[..., 3] == 0, 3].max() > 20
    smoke = [
        drawn(art.draw_smoke, replace(CAR, damage=damage), CENTRE, 90, 8, 45, 0)[..., 3].sum() for damage in Damage
    ]
    assert 0 == smoke[0] == smoke[1] < smoke[2] < smoke[3]


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_dice_the_camera_the_blast_and_the_flames(tmp_path, reduced):
    change_settings(reduced_motion=reduced)
    match = give(duel(tmp_path, SURE, ("damage: 4D", "damage: 20D")), "alpha fire at bravo")
    player, _ = just_before(match, Kind.SHOT)
    replay, camera = player.screen, camera_of(player)
    moves = {"dice": bool(calls_to(dice, "tumbling", player))}
    while not any(one.event.kind is Kind.DESTROYED for one in replay.showing.playback.aftermaths):
        replay.update(0.05)
    corner = pygame.Rect(340, 140, 60, 60)
    moves["blast"] = bool(calls_to(art, "draw_explosion", player))
    struck = player.picture().subsurface(corner)
    for _ in range(3):
        player.app.frame(9)
    moves["jolt"] = pygame.image.tobytes(struck, "RGB") != pygame.image.tobytes(
        player.picture().subsurface(corner), "RGB"
    )
    before = board(player)
    with patch("pygame.display.update") as update, patch("pygame.display.flip") as flip:
        player.app.frame(0.3)
    moves["redrawing"] = update.called or flip.called
    moves["flames"] = board(player) != before
    camera.centre(Pose(0, 0, 0))
    moves["camera"] = camera.gliding
    assert moves == dict.fromkeys(moves, not reduced)


def test_six_sides_have_six_shapes_however_they_are_allied():
    for camps in (tuple("abcdef"), ("ab", "cd", "ef"), ("acdef", "b")):
        liveries = liveries_for(tuple(map(tuple, camps))).values()
        assert len({livery.corners for livery in liveries}) == len({livery.colour for livery in liveries}) == 6


@pytest.mark.parametrize("zoom", [2, 5, 8, 13])
def test_a_ghost_has_the_shape_of_its_side(zoom):
    shapes = [drawn(art.draw_ghost, replace(CAR, livery=livery), CENTRE, 30, zoom)[..., 3] > 40 for livery in LIVERIES]
    assert all((one != other).sum() > 20 for one, other in combinations(shapes, 2))


def test_allies_and_deployment_zones_are_named_on_the_board(tmp_path):
    zone = ("  terrain:\n", "  zones: {west: {circle: {at: [80, 50], radius: 30}}}\n  terrain:\n")
    text = DUEL + THIRD_SIDE.replace("[20, 85]", "[100, 70]") + "    allies: red\n"
    player = Player(duel(tmp_path, zone, ("control: human", "deploy: west"), text=text))
    player.app.frame(1)
    assert "Ally of Red" in (words := player.reads())
    assert "Blue deploys here" in words

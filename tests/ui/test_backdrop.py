import gc
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.ui import palette
from game.ui.backdrop import Backdrop, backdrop_for
from game.ui.backdrop.backdrop import FULL_PIXELS, FULL_SCALE
from game.ui.backdrop.canvas import Canvas
from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.margin import MARGIN
from game.ui.backdrop.painting import Painting
from game.ui.backdrop.viewport import Picture, Viewport
from game.world.geometry import Point
from game.world.shapes import Circle, Polygon, Strip, contains
from game.world.terrain import Feature, Ground


def points(*pairs):
    return tuple(Point(*pair) for pair in pairs)


SIZE = (40.0, 40.0)
SCALE = 8
ELL = Polygon(points((8, 8), (18, 8), (18, 22), (32, 22), (32, 32), (8, 32)))
SHAPES = {
    "concave": ELL,
    "rotated": Polygon(points((12, 10), (32, 16), (29, 26), (9, 20))),
    "circle": Circle(Point(20, 20), 9),
    "strip": Strip(points((8, 10), (24, 14), (28, 32)), 5),
}
ROWS, COLUMNS = np.mgrid[: 40 * SCALE, : 40 * SCALE]
X, Y = (COLUMNS + 0.5) / SCALE, (ROWS + 0.5) / SCALE


def pixels(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(int)


def painted(*features):
    """The map alone, without the cost of its surroundings."""
    start, side = int(MARGIN * SCALE), 40 * SCALE
    return pixels(Painting(SIZE, features).pixels(pygame.Rect(start, start, side, side), SCALE))


@cache
def bare():
    return painted()


def changed(picture):
    return np.abs(picture - bare()).max(axis=2)


def view(backdrop, origin=(20, 20), zoom=5):
    screen = pygame.Surface((240, 240), depth=32)
    screen.fill("magenta")
    backdrop.draw(screen, origin, zoom)
    return pixels(screen)


@pytest.fixture(scope="module")
def finished():
    backdrop = Backdrop(SIZE, (Feature(Ground.BUILDING, ELL),))
    backdrop.wait()
    return backdrop


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_footprints_agree_with_the_collision_pieces(shape):
    x, y = np.random.default_rng(0).uniform(0, 40, (2, 1500))
    pieces = shape.pieces()
    for point, depth in zip(map(Point, x, y), Footprint(shape).depth(x, y), strict=True):
        assert abs(depth) < 0.1 or (depth > 0) == any(contains(piece, point) for piece in pieces)


def test_the_notch_of_a_concave_building_stays_ground():
    notch = (X > 22.5) & (X < 32) & (Y > 8) & (Y < 18)
    assert not changed(painted(Feature(Ground.BUILDING, ELL)))[notch].any()


def test_shadows_fall_to_the_south_east():
    shape = SHAPES["circle"]
    brightness, depth = painted(Feature(Ground.BUILDING, shape)).sum(axis=2), Footprint(shape).depth(X, Y)
    foot = (depth < -0.5) & (depth > -1.5)
    assert brightness[foot & (X > 20) & (Y > 20)].mean() < 0.8 * brightness[foot & (X < 20) & (Y < 20)].mean()


@pytest.mark.parametrize("kind", [Ground.ROUGH, Ground.DENSE, Ground.HAZARD, Ground.COVER])
def test_a_road_covers_ground_listed_after_it(kind):
    road = Feature(Ground.ROAD, Strip(points((0, 20), (40, 20)), 8))
    lanes = np.abs(Y - 20) < 3.3
    assert np.abs(painted(road, Feature(kind, SHAPES["circle"])) - painted(road))[lanes].max() <= 1


def test_markings_stop_at_a_junction():
    lines = (points((0, 20), (40, 20)), points((20, 0), (20, 40)))
    picture = painted(*(Feature(Ground.ROAD, Strip(line, 8)) for line in lines))
    marked = picture[..., 2] > 135
    assert marked[np.abs(Y - 20) < 0.3].any()
    assert not marked[(np.abs(X - 20) < 3.6) & (np.abs(Y - 20) < 3.6)].any()


def test_a_canvas_and_its_part_share_their_pixels():
    canvas = Canvas(np.zeros((3, 20, 20), np.float32), 0, 0, 2)
    canvas.within(Footprint(Circle(Point(9, 9), 2)).bounds).fill("#ffffff")
    assert canvas.rgb[:, 14:, 14:].all()
    assert np.count_nonzero(canvas.rgb[0]) == 36


def test_the_same_map_gives_the_same_pixels(finished):
    again = Backdrop(SIZE, (Feature(Ground.BUILDING, ELL),))
    assert not again.finished
    first = view(again)
    again.wait()
    assert again.finished
    assert np.array_equal(view(again), view(finished))
    assert 0 < np.abs(first - view(again)).mean() < 12


@pytest.mark.parametrize("zoom", [1, 2.7, 5, 5.03, 7.3, 10, 10.02, 16, 23.7])
def test_the_picture_lands_within_a_pixel_of_where_it_belongs(zoom):
    picture = Picture((96, 96), 8, 10)
    spot = pygame.Surface((960, 960), depth=32)
    spot.fill("white", (470, 310, 60, 60))  # centred on (42, 26) m
    picture.put(spot.get_rect(), spot)
    screen = pygame.Surface((200, 200), depth=32)
    Viewport().draw(screen, picture, (100.3 - 42 * zoom, 99.8 - 26 * zoom), zoom)
    weights = np.maximum(pixels(screen)[..., 0] - 20, 0)
    rows, columns = np.indices(weights.shape) + 0.5
    assert np.average(columns, weights=weights) == pytest.approx(100.3, abs=0.8)
    assert np.average(rows, weights=weights) == pytest.approx(99.8, abs=0.8)


def test_draw_puts_the_corner_of_the_map_at_the_origin(finished):
    brightness = view(finished, (100, 60), 10).sum(axis=2)
    # The boundary line lies just outside the map, and beyond it the ground is dimmed.
    assert np.diff(brightness[70:130].mean(axis=0)).argmax() + 1 == 97
    assert np.diff(brightness[:, 110:170].mean(axis=1)).argmax() + 1 == 57


def test_panning_moves_the_same_pixels(finished):
    assert np.array_equal(view(finished, (20, 20), 7.3)[:-45, 190:], view(finished, (-170, 65), 7.3)[45:, :-190])


@pytest.mark.parametrize(("origin", "zoom"), [((100, 100), 1), ((9000, -9000), 24)])
def test_beyond_the_map_the_ground_carries_on_in_shade(finished, origin, zoom):
    screen = view(finished, origin, zoom)
    assert not (screen == (255, 0, 255)).all(axis=2).any()
    beyond, within = screen[:50].mean(), view(finished, (0, 0), 8).mean()
    assert np.mean(pygame.Color(palette.INK)[:3]) + 15 < beyond < 0.7 * within


def test_a_huge_map_has_a_bounded_picture():
    width, height = Painting((2000, 2000), ()).blank(FULL_SCALE, FULL_PIXELS).levels[0].get_size()
    assert width * height < 1.01 * FULL_PIXELS


def test_the_cache_shares_backdrops_and_forgets_old_ones():
    first = backdrop_for(SIZE, ())
    assert backdrop_for(SIZE, ()) is first
    for width in range(10, 14):
        backdrop_for((width, 10), ())
    assert backdrop_for(SIZE, ()) is not first


def test_a_dropped_backdrop_stops_painting():
    before = set(threading.enumerate())
    backdrop = Backdrop((300, 300), ())
    view(backdrop)
    (painter,) = set(threading.enumerate()) - before
    del backdrop
    gc.collect()
    painter.join()
    assert not painter.done


def test_quitting_while_painting_is_clean():
    script = (
        "import pygame, game.ui.backdrop as b; kept = b.Backdrop((900, 900), ()); "
        "kept.draw(pygame.Surface((9, 9)), (0, 0), 1); pygame.quit()"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_no_seam_shows_between_chunks_when_the_picture_is_scaled_very_slightly():
    picture = Picture((400, 8), margin=0, scale=4)
    screen = pygame.Surface((1400, 4), depth=32)
    for level in picture.levels:
        level.fill("white")
    for zoom in (4 * (1 + step / 3000) for step in range(-60, 61)):
        Viewport().draw(screen, picture, (-3, -3), zoom)
        assert pygame.surfarray.array_red(screen).min() > 240, zoom


def test_a_view_far_beyond_the_outskirts_is_their_plain_tone():
    shown, screen = Backdrop(SIZE, ()), pygame.Surface((64, 64))
    for origin in ((-90_007, 0), (90_007, 0), (0, -90_007), (0, 90_007)):
        shown.draw(screen, origin, 2)
        assert len(np.unique(pygame.surfarray.array2d(screen))) == 1

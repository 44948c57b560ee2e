"""What must hold of every kind of terrain in every medium."""

from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.ui.backdrop.footprint import Footprint
from game.ui.backdrop.margin import MARGIN, prolonged
from game.ui.backdrop.painting import Painting
from game.world.geometry import Point
from game.world.media import Medium
from game.world.shapes import Circle, Polygon, Strip
from game.world.terrain import SOLID, Feature, Ground


def points(*pairs):
    return tuple(Point(*pair) for pair in pairs)


SIDE, SCALE = 40, 4
ELL = Polygon(points((8, 8), (18, 8), (18, 22), (32, 22), (32, 32), (8, 32)))
DISC = Circle(Point(20, 20), 9)
SHAPES = ELL, DISC, Strip(points((8, 10), (24, 14), (28, 32)), 5)
AWKWARD = (
    Circle(Point(20, 20), 0.05),
    Circle(Point(0, 0), 500),
    Circle(Point(-900, 20), 5),
    Polygon(points((5, 5), (35, 5), (35, 5.05))),
    Polygon(points((5, 5), (15, 5), (25, 5), (25, 25))),
    Strip(points((5, 5), (5, 5), (30, 5), (5, 5)), 3),
    Strip(points((5, 5), (5, 5)), 3),
    Strip(points((5, 5), (35, 35), (35, 5), (5, 35)), 0.1),
)
Y, X = (np.mgrid[: SIDE * SCALE, : SIDE * SCALE] + 0.5) / SCALE

every_medium = pytest.mark.parametrize("medium", Medium)
every_kind = pytest.mark.parametrize("kind", Ground)


@cache
def painted(medium, *features, at=(0, 0), side=SIDE):
    tile = pygame.Rect((MARGIN + at[0]) * SCALE, (MARGIN + at[1]) * SCALE, side * SCALE, side * SCALE)
    surface = Painting((SIDE, SIDE), features, medium).pixels(tile, SCALE)
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(np.int16)


def difference(one, other):
    return np.abs(one - other).max(axis=2)


@every_medium
@every_kind
def test_a_feature_fills_its_outline_and_changes_nothing_far_from_it(kind, medium):
    for shape in SHAPES:
        change = difference(painted(medium, Feature(kind, shape)), painted(medium))
        depth = Footprint(shape).depth(X, Y)
        assert (change[depth > 0.5] > 8).mean() > 0.7
        assert change[depth > 0.5].mean() > 2 * change[(depth < -2.5) & (depth > -5)].mean()


@every_medium
@every_kind
def test_nothing_is_painted_beyond_what_would_be_repainted(kind, medium):
    feature = Feature(kind, Circle(Point(16, 16), 6))
    (box,) = Painting((SIDE, SIDE), [feature], medium).differences(Painting((SIDE, SIDE), [], medium))
    outside = (box.left > X) | (box.right < X) | (box.top > Y) | (box.bottom < Y)
    assert not difference(painted(medium, feature), painted(medium))[outside].any()


@every_medium
@pytest.mark.parametrize("kind", sorted(SOLID))
def test_a_solid_hides_what_is_under_it_exactly_within_its_outline(kind, medium):
    under = Feature(Ground.ROAD, Circle(Point(20, 20), 40))
    for shape in SHAPES:
        solid, depth = Feature(kind, shape), Footprint(shape).depth(X, Y)
        shows = difference(painted(medium, under, solid), painted(medium, solid)) > 0
        assert not shows[depth > 0.5].any()
        assert shows[(depth < -0.5) & (depth > -1.5)].mean() > 0.97


@every_medium
def test_no_cloud_hides_a_rock(medium):
    rock, cloud = Feature(Ground.ROCK, DISC), Feature(Ground.SMOKE, Circle(Point(20, 20), 16))
    assert not difference(painted(medium, rock, cloud), painted(medium, rock))[Footprint(DISC).depth(X, Y) > 0.5].any()


@every_medium
def test_no_two_kinds_look_alike(medium):
    inside = Footprint(DISC).depth(X, Y) > 0
    for kinds in combinations(Ground, 2):
        assert difference(*(painted(medium, Feature(kind, DISC)) for kind in kinds))[inside].mean() > 12, kinds


@pytest.mark.parametrize("medium", [Medium.WATER, Medium.AIR, Medium.SPACE])
def test_the_open_board_is_dark_and_calm_enough_for_overlays(medium):
    board = painted(medium)
    assert board.mean() < 125
    assert board.std(axis=(0, 1)).max() < 14


@every_medium
@every_kind
def test_tiles_join_without_a_seam(kind, medium):
    feature = Feature(kind, ELL)
    quarter = painted(medium, feature, at=(14, 14), side=12)
    whole = painted(medium, feature)[14 * SCALE : 26 * SCALE, 14 * SCALE : 26 * SCALE]
    assert (difference(quarter, whole) > 12).mean() < 0.005


@pytest.mark.filterwarnings("error")
@every_medium
@every_kind
def test_awkward_shapes_paint(kind, medium):
    features = (Feature(kind, shape) for shape in AWKWARD)
    assert difference(painted(medium, *features, side=24), painted(medium, side=24)).any()


def test_a_shore_carries_on_round_the_corner_of_the_map():
    shore = Feature(Ground.SHORE, Polygon(points((0, 0), (40, 0), (40, 8), (0, 12))))
    land, sea = (painted(Medium.WATER, *features, at=(-20, -20), side=18) for features in ([shore], []))
    assert (land[..., 0] > sea[..., 0] + 5).mean() > 0.99


@pytest.mark.parametrize(
    "outline",
    [
        ((0, 0), (40, 0), (40, 8), (0, 12)),
        ((-5, 10), (20, 15), (-5, 20), (10, 30), (-9, 35)),
        ((-9, -9), (-2, -9), (-2, 50), (-9, 50)),
        ((0, 0), (40, 0), (40, 40), (0, 40)),
        ((0, 20), (20, 0), (30, 30)),
    ],
)
def test_carrying_on_leaves_the_map_itself_alone(outline):
    shape = Polygon(points(*outline))
    before, after = (Footprint(each).depth(X, Y) for each in (shape, prolonged(shape, (SIDE, SIDE))))
    assert np.array_equal(before > 0.01, after > 0.01)

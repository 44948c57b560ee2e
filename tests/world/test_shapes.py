"""Terrain shapes, their convex pieces, and footprints."""

import math
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from game.world.geometry import Point, Pose
from game.world.shapes import Circle, Polygon, Strip, box, box_gap, centre_of, contains, gap, is_simple, nearest_in
from tests.world.plans import area, corners, depth, examples, points, poses, shared_area, sides, stars


def outline(*pairs):
    return tuple(Point(*pair) for pair in pairs)


def covers(shape, x, y):
    return any(contains(piece, Point(x, y)) for piece in shape.pieces())


# It has corners that lie in a straight line, which trip up ear clipping.
COMB = outline((0, 0), (5, 0), (10, 0), (10, 9), (8, 9), (8, 2), (6, 2), (6, 9), (4, 9), (4, 2), (2, 2), (2, 9), (0, 9))


@examples
@given(stars(), points)
@example(COMB, Point(7, 5))
def test_the_pieces_of_an_outline_cover_it_and_nothing_else(star, point):
    assert sum(area(piece.corners) for piece in Polygon(star).pieces()) == pytest.approx(area(star))
    assume(abs(depth(star, point)) > 0.001 and abs(point.x) != abs(point.y) and all(point))
    assert covers(Polygon(star), *point) == (depth(star, point) > 0)


def test_a_circle_reaches_its_radius():
    circle = Circle(Point(10, 10), 5)
    assert covers(circle, 13.4, 13.4)
    assert not covers(circle, 13.6, 13.6)


def test_a_strip_has_square_ends_and_no_gap_at_a_bend():
    road = Strip(outline((0, 0), (10, 0), (10, 10)), 4)
    assert [covers(road, *at) for at in ((5, 1.9), (5, 2.1), (-0.1, 0), (11, -1))] == [True, False, False, True]


@pytest.mark.parametrize(
    ("shape", "simple"),
    [
        (COMB, True),
        (outline((0, 0), (9, 9), (9, 0), (0, 5)), False),
        (outline((0, 0), (5, 0), (9, 0)), False),
        (outline((0, 0), (9, 0), (9, 9), (5, 0), (0, 9)), False),
    ],
)
def test_an_outline_is_simple_unless_it_is_flat_or_meets_itself(shape, simple):
    assert is_simple(shape) == simple


@examples
@given(poses, poses, st.booleans())
def test_g5_the_gap_is_negative_for_an_overlap_and_never_too_wide(a, b, written_out):
    one, other = corners(a, 30, 12), corners(b, 20, 4)
    found = box_gap(a, 30, 12, box(b, 20, 4)) if written_out else gap(box(a, 30, 12), box(b, 20, 4))
    if shared_area(one, other) > 1e-9:
        assert found < 0
    else:
        apart = min(-depth(shape, corner) for shape, rest in ((one, other), (other, one)) for corner in rest)
        assert -1e-4 <= found <= apart + 1e-9


def test_a_footprint_is_long_along_its_heading():
    assert gap(box(Pose(0, 0, 90), 6, 2), box(Pose(7, 0, 90), 6, 2)) == pytest.approx(1)
    assert gap(box(Pose(0, 0, 90), 6, 2), box(Pose(0, 3, 90), 6, 2)) == pytest.approx(1)


# On so small a grid, most outlines have corners in line, edges that touch, or both.
scrawls = st.lists(st.builds(Point, st.integers(0, 4), st.integers(0, 4)), min_size=3, max_size=6, unique=True)


def _share_a_point(a, b, c, d):
    """By solving for it in fractions."""
    (rx, ry), (sx, sy), (qx, qy) = ((to.x - at.x, to.y - at.y) for at, to in ((a, b), (c, d), (a, c)))
    if turn := rx * sy - ry * sx:
        return all(0 <= Fraction(share, turn) <= 1 for share in (qx * sy - qy * sx, qx * ry - qy * rx))
    ends = [Fraction((p.x - a.x) * rx + (p.y - a.y) * ry, rx * rx + ry * ry) for p in (c, d)]
    return qx * ry == qy * rx and min(ends) <= 1 and max(ends) >= 0


@settings(examples, max_examples=200)
@given(scrawls)
def test_any_scrawl_is_refused_or_is_cut_into_pieces_of_its_own_area(scrawl):
    strangers = [(*one, *other) for one, other in combinations(sides(scrawl), 2) if not set(one) & set(other)]
    simple = area(scrawl) > 0 and not any(_share_a_point(*pair) for pair in strangers)
    assert is_simple(scrawl) == simple
    if simple:
        assert sum(area(piece.corners) for piece in Polygon(tuple(scrawl)).pieces()) == pytest.approx(area(scrawl))


@examples
@given(stars(), points)
def test_the_nearest_point_of_an_outline_is_as_far_as_its_edge_and_its_centre_is_inside(star, point):
    assert math.dist(point, nearest_in(Polygon(star), point)) == pytest.approx(max(0, -depth(star, point)), abs=1e-6)
    assert depth(star, centre_of(Polygon(star))) > -1e-6

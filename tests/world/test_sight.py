"""Sight and cover (G4)."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.world.geometry import Point, distance
from game.world.shapes import Polygon
from game.world.sight import is_open_between, is_open_round, sight, view_distance
from game.world.terrain import Cloud, Feature, Ground
from tests.world.plans import block, body, depth, examples, points, stars, world_of

WEST, EAST = Point(0, 0), Point(40, 0)


@pytest.mark.parametrize("kind", Ground)
def test_g4_what_blocks_sight_and_what_gives_cover(kind):
    line = sight(world_of(block(kind, 10, -5, 15, 5)), WEST, EAST)
    assert line.clear == (kind not in ("building", "wall", "rock", "smoke"))
    assert line.cover == (kind in ("cover", "dense", "object", "rubble"))


def test_g4_units_do_not_block_sight():
    assert sight(world_of(body(20, 0)), WEST, EAST).clear


def test_g4_cover_beside_the_line_gives_nothing():
    assert not sight(world_of(block("cover", 10, 1, 15, 5)), WEST, EAST).cover


def test_g4_a_line_wholly_inside_smoke_or_cover_is_still_in_it():
    assert sight(world_of(block("smoke", -5, -5, 45, 5)), WEST, EAST)[:2] == (1, WEST)
    assert sight(world_of(block("cover", -5, -5, 45, 5)), WEST, EAST).cover


def test_g4_the_nearest_blocker_is_named_from_either_end():
    world = world_of(block("wall", 10, -5, 11, 5), block("rock", 25, -5, 30, 5))
    assert sight(world, WEST, EAST)[:2] == (1, pytest.approx((10, 0)))
    assert sight(world, EAST, WEST)[:2] == (2, pytest.approx((30, 0)))
    assert [view_distance(world, WEST, heading, 50) for heading in (90, 270)] == pytest.approx([10, 50])


def test_the_ground_is_open_all_round_unless_something_within_reach_blocks_sight():
    world = world_of(block("wall", 30, -5, 31, 5), block("cover", 5, -5, 9, 5))
    assert [is_open_round(world, WEST, reach) for reach in (29, 31)] == [True, False]
    world.spawn(Cloud(Point(0, 20), 3, 1))
    assert not is_open_round(world, WEST, 29)


def test_g4_a_line_that_grazes_a_corner_is_the_same_both_ways():
    corner = Point(10.1, 10.7)
    world = world_of(block("building", *corner, 20, 20))
    for heading in range(1, 90):
        a, b = corner.towards(heading, 7.3), corner.towards(heading, -11.9)
        assert sight(world, a, b).clear == sight(world, b, a).clear


@examples
@given(stars(), points, points)
@example((Point(0, 0), Point(9, 0), Point(9, 9), Point(5, 2), Point(0, 9)), Point(4, 8), Point(6, 8))
def test_g4_sight_agrees_with_walking_the_line(outline, a, b):
    world = world_of(Feature(Ground.BUILDING, Polygon(outline)))
    deepest = max(depth(outline, a.part_way(b, step / 100)) for step in range(101))
    clear = sight(world, a, b).clear
    assert clear == sight(world, b, a).clear
    assert deepest < 1e-6 if clear else deepest > -distance(a, b) / 200 - 1e-6


@examples
@given(stars(), points, points, st.integers(0, 359))
def test_no_line_within_the_margin_of_an_open_one_is_blocked(outline, a, b, heading):
    world = world_of(Feature(Ground.ROCK, Polygon(outline)))
    if is_open_between(world, a, b, 10):
        assert sight(world, a.towards(heading, 10), b).clear


def test_a_line_is_open_only_if_nothing_comes_within_its_margin():
    world = world_of(block("cover", 18, 20, 22, 24))
    assert [is_open_between(world, WEST, EAST, margin) for margin in (10, 21)] == [True, False]

"""Headings, bands, arcs and paths (G1, G2, G3)."""

import cmath
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.world.geometry import (
    Path,
    Point,
    Pose,
    ahead_of,
    band_of,
    bearing_to,
    distance,
    heading_to,
    outside_arc,
    slide,
)
from tests.world.plans import examples, points, poses

ORIGIN = Point(0, 0)


@pytest.mark.parametrize(("heading", "point"), [(0, (0, -10)), (90, (10, 0)), (180, (0, 10)), (270, (-10, 0))])
def test_g1_x_runs_east_y_south_and_headings_clockwise_from_north(heading, point):
    assert ORIGIN.towards(heading, 10) == pytest.approx(point)
    assert heading_to(ORIGIN, Point(*point)) == pytest.approx(heading)


def test_g1_a_bearing_is_clockwise_from_the_bow():
    facing_east = Pose(0, 0, 90)
    assert [bearing_to(facing_east, Point(*at)) for at in ((5, 0), (5, 5), (0, -5))] == pytest.approx([0, 45, -90])


@pytest.mark.parametrize(("metres", "band"), [(0, 0), (8, 0), (8.01, 1), (30, 1), (30.01, 2)])
def test_g2_a_limit_belongs_to_the_nearer_band(metres, band):
    assert band_of(metres, (8, 30)) == band


def test_g2_g3_rounding_never_pushes_a_target_past_a_limit():
    for heading in range(360):
        pose = Pose(12.3, 45.6, heading)
        target = pose.point.towards(heading + 45, 30)
        assert band_of(distance(pose, target), (8, 30)) == 1
        assert not outside_arc(bearing_to(pose, target), 0, 90)


@pytest.mark.parametrize(
    ("bearing", "centre", "width", "excess"),
    [(-45, 0, 90, 0), (49, 0, 90, 4), (-170, 180, 90, 0), (-130, 180, 90, 5), (180, 0, 360, 0), (180, 0, 270, 45)],
)
def test_g3_the_edge_of_an_arc_counts(bearing, centre, width, excess):
    assert outside_arc(bearing, centre, width) == pytest.approx(excess)


def test_a_path_is_a_circular_arc():
    quarter, north = 10 * math.pi / 2, Pose(0, 0, 0)
    assert Path(north, quarter, 90).end == pytest.approx((10, -10, 90))
    assert Path(north, quarter, -90).end == pytest.approx((-10, -10, 270))
    assert Path(north, -quarter, 90).end == pytest.approx((-10, 10, 90))
    assert Path(north, 0, 90).end == pytest.approx((0, 0, 90))


@examples
@given(poses, st.integers(-40, 40), st.integers(-180, 180), st.floats(0, 1))
def test_a_path_ends_where_many_small_steps_do(start, length, turn, share):
    x, y, steps = start.x, start.y, 200
    for step in range(steps):
        heading = math.radians(start.heading + turn * share * (step + 0.5) / steps)
        x, y = x + math.sin(heading) * length * share / steps, y - math.cos(heading) * length * share / steps
    assert Path(start, length, turn).cut(share).end.point == pytest.approx((x, y), abs=0.01)


def _turned(point):
    """As a complex number whose phase is its heading."""
    return complex(-point.y, point.x)


@examples
@given(poses, points)
def test_g1_bearings_and_distances_are_those_of_complex_numbers(pose, target):
    seen = (_turned(target) - _turned(pose)) / cmath.rect(1, math.radians(pose.heading))
    bearing = bearing_to(pose, target)
    assert -180 <= bearing <= 180
    assert cmath.rect(distance(pose, target), math.radians(bearing)) == pytest.approx(seen, abs=1e-9)
    assert ahead_of(pose, target) == pytest.approx(seen.real, abs=1e-9)


@examples
@given(st.integers(-360, 360), st.integers(-360, 360), st.integers(0, 180))
def test_g3_a_bearing_misses_an_arc_by_the_fewest_degrees_to_any_in_it(bearing, centre, half):
    inside = {degree % 360 for degree in range(centre - half, centre + half + 1)}
    fewest = next(step for step in range(181) if {(bearing + step) % 360, (bearing - step) % 360} & inside)
    assert outside_arc(bearing, centre, 2 * half) == fewest


@examples
@given(poses, points)
def test_a_slide_ends_on_its_point_and_keeps_its_heading(start, end):
    x, y, heading = slide(start, end).end
    assert (x, y, math.cos(math.radians(heading - start.heading))) == pytest.approx((*end, 1), abs=1e-9)

"""Pushing bodies apart (G6)."""

from hypothesis import given
from hypothesis import strategies as st

from game.world.geometry import Path, distance, signed
from game.world.impact import FURTHEST_PUSH, push_apart
from game.world.sweep import first_contact
from game.world.units import Body, pose_of
from tests.world.plans import block, body, corners, examples, shared_area, world_of


def struck(target):
    """Where a body ends when a car going east hits it with its bow, at x = 3."""
    world = world_of(body(0, 0, 90), target)
    push_apart(world, {1: 10, 2: 0})
    return pose_of(world, 2)


def test_g6_a_square_hit_pushes_the_target_on_and_a_heavy_one_less():
    light, heavy = struck(body(6, 0, 90)), struck(body(9, 0, 90, 12, 5))
    assert light.x - 6 > 2 * (heavy.x - 9) > 0
    assert abs(light.heading - 90) < 5


def test_g6_a_hit_off_centre_turns_the_target_that_way():
    assert signed(struck(body(4.5, 3)).heading) > 5
    assert signed(struck(body(4.5, -3)).heading) < -5


def test_g6_a_car_comes_back_off_a_wall():
    world = world_of(body(0, 0, 90), block("wall", 3, -9, 3.1, 9))
    push_apart(world, {1: 20})
    assert -3 < pose_of(world, 1).x < 0


def test_g6_bodies_with_no_room_to_part_end_clear_of_each_other():
    world = world_of(body(0, 0, 90), body(6, 0, 90), block("wall", 9, -9, 10, 9), block("wall", -4, -9, -3, 9))
    push_apart(world, {1: 20, 2: 0})
    assert [pose_of(world, unit).x for unit in (1, 2)] == [0, 6]


@examples
@given(st.integers(-14, 14), st.integers(0, 359), st.integers(1, 40), st.integers(-40, 40), st.integers(2, 16))
def test_g5_g6_no_impact_ends_in_an_overlap_or_throws_a_body_far(offset, heading, speed, other_speed, length):
    world = world_of(body(0, 0, 90), body(20, offset / 10, heading, length, length / 2), block("wall", 30, -50, 31, 50))
    run_up = Path(pose_of(world, 1), 30)
    world.change(1, Body, pose=run_up.pose_at(first_contact(world, 1, run_up).share))
    before = world.copy()
    push_apart(world, {1: speed, 2: other_speed})
    one, other = corners(pose_of(world, 1), 6, 3), corners(pose_of(world, 2), length, length / 2)
    assert shared_area(one, other) < 1e-4
    assert max(x for x, _ in one + other) < 30.001
    assert all(distance(pose_of(before, unit), pose_of(world, unit)) < FURTHEST_PUSH for unit in (1, 2))

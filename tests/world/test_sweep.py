"""Sweeping a footprint along a path (G5)."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.world.geometry import Path, Pose
from game.world.shapes import Polygon
from game.world.sweep import first_clear, first_contact, grounds_crossed, overlapping
from game.world.terrain import Feature, Ground
from tests.world.plans import block, body, corners, examples, poses, shared_area, stars, world_of

CAR = body(0, 0, 90)
EAST = Path(CAR.pose, 40)


def contact(path, *others):
    return first_contact(world_of(CAR, *others), 1, path)


@pytest.mark.parametrize("kind", Ground)
def test_g5_only_solids_stop_a_move(kind):
    assert bool(contact(EAST, block(kind, 20, -5, 25, 5))) == (kind in ("building", "wall", "rock", "shore", "object"))


def test_g5_a_thin_wall_cannot_be_jumped():
    met = contact(EAST, block("wall", 20, -5, 20.01, 5))
    assert met.share * 40 == pytest.approx(17, abs=0.06)
    assert met.at == pytest.approx((20, 0), abs=0.06)


def test_g5_the_whole_width_is_swept():
    assert contact(EAST, block("rock", 20, 1.4, 25, 5))
    assert not contact(EAST, block("rock", 20, 1.6, 25, 5))


def test_g5_the_bow_counts_at_the_very_end():
    assert contact(EAST, block("rock", 42.9, -5, 50, 5))
    assert not contact(EAST, block("rock", 43.1, -5, 50, 5))


def test_g5_a_pivot_sweeps_its_corners():
    assert contact(Path(CAR.pose, 0, 180), block("wall", -9, 3.2, 9, 4))
    assert not contact(Path(CAR.pose, 0, 180), block("wall", -9, 3.4, 9, 4))


def test_g5_the_nearest_thing_in_the_way_is_met_first():
    assert contact(EAST, block("wall", 30, -5, 31, 5), body(15, 0)).obstacle == 3


def test_g5_a_car_touching_a_wall_can_back_away_but_not_go_on():
    wall = block("wall", 3, -5, 4, 5)
    assert contact(EAST, wall).share == 0
    assert not contact(Path(CAR.pose, -5), wall)


def test_the_first_clear_path_is_found_past_blocked_ones():
    world, left = world_of(CAR, block("wall", 30, -3, 30.1, 40)), Path(CAR.pose, 40, -60)
    blocked = (EAST, Path(CAR.pose, 40, 30))
    assert first_clear(world, 1, (*blocked, left)) == left
    assert first_clear(world, 1, blocked) is None


def test_g5_touching_is_not_overlapping():
    assert overlapping(world_of(CAR, body(6, 0, 90)), 1) is None
    assert overlapping(world_of(CAR, body(5.9, 0, 90)), 1) == 2


def test_d10_ground_under_any_part_of_the_footprint_is_crossed():
    world = world_of(CAR, block("rough", 10, 1, 15, 9), block("dense", 20, -9, 25, 9), block("hazard", 10, 2, 15, 9))
    assert grounds_crossed(world, 1, EAST) == {Ground.ROUGH, Ground.DENSE}


def test_d10_a_road_overrides_the_ground_while_the_centre_is_on_it():
    rough = block("rough", 10, -20, 30, 20)
    assert grounds_crossed(world_of(CAR, rough, block("road", -5, -1, 50, 1)), 1, EAST) == set()
    assert grounds_crossed(world_of(CAR, rough, block("road", -5, -1, 20, 1)), 1, EAST) == {Ground.ROUGH}


@examples
@given(stars(), poses, st.integers(-50, 50), st.integers(-180, 180))
def test_g5_a_sweep_stops_at_the_solid_and_not_before(outline, start, length, turn):
    def inside(pose, margin=0.0):
        return shared_area(outline, corners(pose, 6 + margin, 3 + margin)) > 1e-9

    assume(not inside(start))
    path = Path(Pose(*start), length, turn)
    met = first_contact(world_of(body(*start), Feature(Ground.ROCK, Polygon(outline))), 1, path)
    driven = path.cut(met.share) if met else path
    assert not any(inside(driven.pose_at(step / 50), -0.06) for step in range(50))
    assert not inside(driven.end, -1e-4)
    assert not met or inside(driven.end, 0.12)

"""What `check` finds that makes a scenario unplayable."""

import pytest

from game.content.scenario import check
from tests.systems import duel_in, written

ZONES = {"far": {"circle": {"at": [200, 80], "radius": 10}}}


def barrier(gap=0, kind="wall", **more):
    """Across the whole map, between the two units, but for a gap in the middle."""
    halves = ([[100, 0], [100, 80 - gap / 2]], [[100, 80 + gap / 2], [100, 160]])
    return [{"kind": kind, "path": path, "width": 1, **more} for path in halves]


def found(folder, terrain, objective=None, ruleset="dicecode", **changes):
    data = duel_in(ruleset, map={"terrain": terrain, "zones": ZONES}, sides__blue__objectives=objective, **changes)
    return [(problem.severity, problem.code) for problem in check(written(folder, data))]


@pytest.mark.parametrize("objective", [{"reach": "far"}, {"hold": "far"}, {"escape": "east"}])
@pytest.mark.parametrize(("gap", "is_open"), [(1.5, False), (3.5, True)])
def test_a_car_3_m_wide_needs_a_gap_that_it_fits(tmp_path, objective, gap, is_open):
    assert found(tmp_path, barrier(gap), objective) == [("warning", "unreachable")] * (not is_open)


def test_a_way_out_on_its_own_side_of_the_wall_will_do(tmp_path):
    assert found(tmp_path, barrier(1.5), {"escape": "west"}) == []


def test_a_wall_that_can_be_broken_bars_nothing(tmp_path):
    assert found(tmp_path, barrier(hull=10), {"reach": "far"}) == []


def test_a_shot_crosses_water_and_passes_a_slit_but_not_a_wall(tmp_path):
    assert found(tmp_path, barrier(kind="water"), {"destroy": "bravo"}) == []
    assert found(tmp_path, barrier(1.5), {"destroy": "bravo"}) == []
    assert found(tmp_path, barrier(), {"destroy": "bravo"}) == [("warning", "unreachable")] * 2


def test_a_zone_inside_a_rock_cannot_be_reached(tmp_path):
    rock = [{"kind": "rock", "circle": {"at": [200, 80], "radius": 15}}]
    assert found(tmp_path, rock, {"reach": "far"}, "throttle") == [("warning", "unreachable")]


def test_more_points_than_the_enemy_is_worth_cannot_be_had(tmp_path):
    assert found(tmp_path, [], {"points": 100}) == []
    assert found(tmp_path, [], {"points": 101}) == [("warning", "unreachable")]


@pytest.mark.parametrize(
    ("ruleset", "keys"),
    [
        ("dicecode", {"alpha__crew": {"ada": {"weapons": []}}}),
        ("throttle", {"alpha__crew": {"ada": {"weapons": []}}}),
        ("salvo", {"alpha__gunners": {}, "vehicles": {"beam-cutter": {"weapons": {"top": "single-laser"}}}}),
        ("windship", {"alpha__hands": 1}),
    ],
)
def test_a_weapon_that_nobody_crews_is_reported(tmp_path, ruleset, keys):
    assert set(found(tmp_path, [], None, ruleset, **keys)) == {("warning", "uncrewed_weapon")}

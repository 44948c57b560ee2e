"""The route, the pack's advance, perception and getting away (C4, C6, C13)."""

import pytest

from game.rules.chase.perception import perception_pool
from game.rules.chase.route import Obstacle
from game.rules.chase.system import RULES
from game.turns.events import Flourish, Kind
from game.world.geometry import distance
from game.world.units import Fate, pose_of
from tests.chase.table import DRIVER, Table, car

AT_ONCE = {"escape_round": 1}
HIDDEN_BLOCK = {"kind": "roadblock", "along": 100, "hidden": True}


def route(*stretches, **keys):
    return {"route": {"stretches": list(stretches), **keys}}


def forked(**options):
    north = {"name": "north", "path": [[600, 100], [800, 100]], "obstacles": [HIDDEN_BLOCK]}
    south = {"name": "south", "path": [[400, 400], [800, 400], [800, 100]], "traffic": "dense"}
    keys = route({"name": "town", "path": [[20, 100], [400, 100]]}, {"fork": [north, south]})
    return Table(keys=keys, **({"q": car(200, "fast"), "p": car(160, "fast")} | options))


def known(table):
    return len(table.state.view("runners").world.all(Obstacle))


@pytest.mark.parametrize(("speed", "metres"), [("slow", 60), ("medium", 120), ("fast", 200)])
def test_c4_the_pack_advances_by_the_quarrys_speed_keeping_its_gaps(speed, metres):
    table = Table(q=car(200, speed), p=car(163, "fast")).coast()
    assert (table.along("q"), table.gap("p")) == (200 + metres, 37)
    moves = [event for event in table.events if event.kind is Kind.MOVE]
    assert [(event.together, event.flourish) for event in moves] == [(True, Flourish.CRUISE)] * 2


def test_c4_the_leading_quarry_sets_the_pace():
    table = Table(q=car(200, "slow"), q2=car(190, "fast"), p=car(160, "fast")).coast()
    assert [table.along(name) for name in ("q", "q2", "p")] == [260, 250, 220]


def test_c4_a_slower_vehicle_drops_back_a_band_and_is_out_once_past_long():
    table = Table(q=car(200, "fast"), p=car(190), r=car(100, "fast"))
    assert [table.coast().gap("p") for _ in range(2)] == [40, 90]
    assert (table.coast().fate("p"), table.fate("r")) == (Fate.LEFT_BEHIND, None)


def test_c4_nobody_is_left_behind_before_round_3():
    table = Table(q=car(200, "fast"), p=car(100)).coast().coast()
    assert (table.gap("p"), table.winners) == (100, None)
    assert table.coast().winners == ("runners",)


def test_c4_an_answer_warns_of_whom_it_would_leave_behind():
    table = Table(q=car(200), e=car(110), p=car(160)).play("q move", 3)
    choices = RULES.controls(table.state, table.state.turn.pending[0]).actions[0].choices
    warned = {choice.order.option("open") for choice in choices if "e may be left behind" in str(choice.hint)}
    assert warned == {"p"}


def test_c4_the_quarry_wins_at_the_finish():
    table = Table(q=car(1700, "fast"), p=car(1690, "fast")).coast()
    assert table.winners is None
    assert (table.coast().fate("q"), table.winners) == (Fate.ESCAPED, ("runners",))


def test_c4_each_stretch_has_its_own_traffic():
    keys = route({"path": [[20, 100], [270, 100]]}, {"path": [[2000, 100]], "traffic": "dense"})
    table = Table(keys=keys, q=car(260), p=car(240))
    assert [table.odds(f"{name} move").checks[0].against.code.pips for name in "qp"] == [2, 1]


def test_c4_a_loop_comes_round_again_and_the_paths_follow_its_bends():
    square = {"path": [[200, 100], [300, 100], [300, 300], [100, 300], [100, 100]]}
    table = Table(keys=route(square, laps=3), q=car(10, "fast"), p=car(0, "fast"))
    for _ in range(4):
        paths = next(event.paths for event in table.coast().events if event.kind is Kind.MOVE)
        assert sum(path.length for path in paths) == pytest.approx(200)
        assert distance(paths[-1].end, pose_of(table.world, table.id("q"))) < 1e-6
    assert table.along("q") == 810
    assert pose_of(table.world, table.id("q")).x > 280


@pytest.mark.parametrize(("branch", "south"), [("north", False), ("south", True)])
def test_c4_the_quarry_chooses_at_a_fork(branch, south):
    table = forked(sees=0, q=car(200), p=car(160))
    assert sorted(table.answers()) == ["q take north", "q take south"]
    assert table.refusal("q take west") == "unknown_stretch"
    table.play(f"q take {branch}").coast().coast()
    assert (pose_of(table.world, table.id("q")).y > 120) == south


def test_c4_the_marks_show_the_bands_behind_the_quarry_and_the_way_still_to_go():
    table = Table(q=car(200, "fast"), p=car(160))
    marks = RULES.marks(table.state, table.id("q"))
    assert [[point.x for point in patch.shape.points] for patch in marks.patches] == [
        [200, 220],
        [160, 200],
        [100, 160],
    ]
    assert (marks.journey.done, sum(leg.length for leg in marks.journey.legs)) == (200, 1980)
    assert str(marks.conditions[-1].label) == "9 rounds to go at this speed"


@pytest.mark.parametrize(
    ("pursuer", "code"), [(car(140, "slow"), "too_close"), (car(100, "fast"), "too_slow")], ids=["gap", "speed"]
)
def test_c6_escape_needs_long_distance_and_more_speed_than_every_pursuer(pursuer, code):
    assert Table(house=AT_ONCE, q=car(200, "fast"), p=car(110), r=pursuer).refusal("q escape") == code


def test_c6_only_a_quarry_escapes_and_not_before_round_3():
    table = Table(q=car(200, "fast"), p=car(110)).coast()
    assert table.refusal("q escape") == "too_early"
    assert table.play("q move", 1).refusal("p escape") == "not_the_quarry"
    assert table.coast().play("q escape", 1, 0).winners == ("runners",)


@pytest.mark.parametrize(("hits", "fate"), [(1, None), (2, Fate.ESCAPED)])
def test_c6_it_is_a_driving_test_against_the_best_pursuers_perception(hits, fate):
    sharp = car(100, equipment=["improved-sensors"])
    table = Table(house=AT_ONCE, q=car(200, "fast"), p=car(110), r=sharp).play("q escape", hits, 2)
    assert [roll.code.dice for roll in table.rolls] == [8, 3 + 2]
    assert table.fate("q") is fate


def test_c6_g10_an_unseen_pursuer_foils_an_escape():
    table = Table(house=AT_ONCE, q=car(200, "fast"), p=car(110), r=car(160, entry={"hidden": True})).play("q escape")
    assert [event.kind for event in table.events] == [Kind.REVEAL]
    assert table.refusal("q escape") == "too_close"


@pytest.mark.parametrize(("along", "winners"), [(180, ("law",)), (179, None)])
def test_c6_pursuers_win_if_a_stopped_quarrys_turn_comes_with_one_at_short_distance(along, winners):
    table = Table(q=car(200, "slow"), p=car(along)).play("q stop")
    assert table.winners is None
    assert table.play("p move", 1).winners == winners


@pytest.mark.parametrize(
    ("design", "driver", "dice"),
    [
        ({}, {"jacked_in": True}, 3),
        ({"equipment": ["sensors"]}, {}, 3),
        ({"equipment": ["sensors"]}, {"jacked_in": True}, 3 + 4),
        ({"equipment": ["improved-sensors"]}, {}, 3 + 2),
        ({"equipment": ["improved-sensors"]}, {"jacked_in": True}, 3 + 4 + 2),
        ({"autopilot": 6}, {}, 3),
        ({"autopilot": 6, "equipment": ["sensors"]}, {}, 6),
        ({"autopilot": 6, "equipment": ["improved-sensors"]}, {}, 6 + 2),
    ],
)
def test_c13_sensors_serve_an_autopilot_or_a_driver_jacked_in(design, driver, dice):
    table = Table(q=car(200, crew={"ann": DRIVER | {"electronic_warfare": 4} | driver}, **design), p=car(160))
    assert perception_pool(table.world, table.id("q")).code.dice == dice


@pytest.mark.parametrize(("hits", "seen"), [(1, 0), (2, 1)])
def test_c13_perception_reveals_what_is_hidden_on_the_next_stretch(hits, seen):
    table = forked(sees=hits)
    assert known(table) == seen
    assert table.answers()[0] == ("q take south" if seen else "q take north")


def test_c13_it_sees_no_further_than_the_next_stretch():
    far = {"path": [[2000, 100]], "obstacles": [HIDDEN_BLOCK]}
    keys = route({"path": [[20, 100], [400, 100]]}, {"path": [[900, 100]]}, far)
    table = Table(keys=keys, sees=3, q=car(200, "fast"), p=car(160, "fast"))
    assert known(table) == 0
    assert known(table.coast()) == 1


def test_c13_a_scanner_gives_away_a_roadblock_with_no_test():
    assert known(forked(q=car(200, equipment=["scanner"]))) == 1


@pytest.mark.parametrize(("hidden", "dice"), [(True, 8), (False, 10)])
def test_c13_c10_a_roadblock_tests_the_quarry_where_it_stands_and_a_warning_helps(hidden, dice):
    road = {"obstacles": [{"kind": "roadblock", "along": 250, "hidden": hidden}]}
    table = Table(road, q=car(200, "fast"), p=car(160, "fast")).play("q move", 1).play("p move", 1, 2, 0)
    assert [roll.code.dice for roll in table.rolls if roll.rule == "C10"] == [dice]
    assert (table.along("q"), table.structure("q"), known(table)) == (250, 15 - (7 + 2 * 3 - 2), 1)


def test_c4_a_hazard_tests_everyone_and_then_the_pack_goes_on():
    table = Table({"obstacles": [{"along": 250}]}, q=car(200), p=car(160)).play("q move", 1).play("p move", 1, 5)
    table.play("q spend speed=medium", 5).play("p spend speed=medium")
    assert (table.along("q"), table.gap("p"), table.state.turn.round) == (320, 40, 2)


def test_c4_a_quarry_that_opens_a_gap_past_a_hazard_meets_it_there_and_then():
    table = Table({"obstacles": [{"along": 220}]}, q=car(200), p=car(160)).play("q move", 3)
    table.play("q spend open=p", 5)
    assert table.along("q") == 250
    assert [event.rule for event in table.events if event.rolls][-1] == "C10"


def test_c4_a_known_obstacle_is_passed_at_slow_with_no_test():
    assert Table({"obstacles": [{"along": 250}]}, q=car(200, "slow"), p=car(160, "slow")).coast().along("q") == 260


def test_a_reserve_joins_at_the_gap_that_it_was_given():
    keys = {"triggers": [{"when": {"round": 3}, "do": [{"arrive": "r"}]}]}
    table = Table(keys=keys, q=car(200), p=car(160), r=car(110, entry={"reserve": True}))
    table.play("q move", 3).play("q spend open=p").coast().coast()
    assert (table.fate("r"), table.gap("r")) == (None, 90)
    assert distance(*(pose_of(table.world, table.id(name)) for name in "pr")) == pytest.approx(5)

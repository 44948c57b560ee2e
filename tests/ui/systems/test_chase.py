"""The road going by, the bands, the pool and the spending of net hits."""

import pytest

from game.ui.board.surroundings import cars_in
from game.world.geometry import distance

ROUTE = {"stretches": [{"name": "Strip", "traffic": "normal", "path": [[20, 100], [1500, 100]]}]}


@pytest.fixture
def player(table):
    blue = {"alpha": {"vehicle": "muscle-car", "along": 200, "lane": "middle"}}
    red = {"bravo": {"vehicle": "limousine", "along": 160, "lane": "left"}}
    return table("chase", blue, red, route=ROUTE, map={"size": [1520, 200]}, red_control="human", seed=2)


def test_c4_the_gaps_are_drawn_as_named_bands(player):
    words = player.reads()
    assert all(f"{band} distance" in words for band in ("Medium", "Long"))
    reaches = [
        max(distance(one.shape.points[0], end) for end in one.shape.points)
        for one in player.screen.tableau.board.marks.patches
    ]
    assert {round(reach) for reach in reaches} >= {20, 40, 60}


def test_c1_the_pool_is_shown_before_it_is_rolled(player):
    pool = player.planner.ready.forecast.checks[0].roll.code
    assert f"Driving {pool.dice}D" in player.reads()
    assert "a 5+ is a hit" in player.reads()


def drive_until(player, is_there):
    for _ in range(20):
        if is_there():
            return
        player.press("return")
        player.wait()
    raise AssertionError("it never came up")


def test_c5_net_hits_are_spent_by_clicking_one_of_a_few_plain_answers(player):
    drive_until(player, lambda: player.planner.controls.question and len(player.planner.action.choices) > 2)
    answers = player.planner.action.choices
    assert "to spend" in player.reads()
    assert not player.sees("action m")
    player.point(player.spot("answer 1"))
    assert player.planner.ready.order == answers[1].order
    player.click("answer 2")
    assert player.orders[-1] == str(answers[2].order)


def test_c4_the_camera_rides_with_the_pack_so_the_road_and_its_traffic_go_by(player):
    playback = player.screen.sitting.playback
    for _ in range(400):
        if playback.cruising and playback.progress > 0.5:
            break
        if player.planner:
            player.press("return")
        player.app.frame(0.1)

    def now():
        car = next(iter(playback.pieces().values())).pose
        traffic = dict(cars_in(player.screen.tableau.board.marks.traffic[0], playback.cruises))
        return car.x, player.on_screen(car).x, traffic

    (was, seen_at, traffic), _, (is_at, shown_at, later) = now(), player.app.frame(0.3), now()
    assert is_at - was > 8
    assert abs(shown_at - seen_at) < 5
    assert all(0 < later[car].x - traffic[car].x < is_at - was for car in traffic.keys() & later.keys())
    assert traffic.keys() & later.keys()

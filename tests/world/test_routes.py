"""Routes round terrain."""

from game.world.geometry import Point
from game.world.routes import Chart, Route, Toll
from game.world.shapes import Polygon

WALL = Toll(Polygon((Point(28, 0), Point(32, 0), Point(32, 45), Point(28, 45))), 60, 1)


def to_the_north_west():
    chart = Chart((60, 60), (WALL,))
    return Route(chart, (chart.index(Point(1, 1)),))


def test_a_route_goes_round_the_end_of_a_wall():
    trail = list(to_the_north_west().trail(Point(58, 1)))
    assert trail[-1] == (1.5, 1.5)
    assert all(spot.y > 45 for spot in trail if 28 <= spot.x <= 32)


def test_what_a_route_has_been_asked_before_changes_no_answer():
    piecemeal, whole = to_the_north_west(), to_the_north_west()
    whole.whole()
    spots = [Point(x, y) for y in range(1, 60, 7) for x in range(1, 60, 7)]
    assert [piecemeal.onward(spot) for spot in spots] == [whole.onward(spot) for spot in spots]


def test_of_equal_ways_it_takes_the_northernmost_and_not_always_the_diagonal():
    """The stock scenarios are balanced for this: with the diagonal first, `crossroads` goes 70 to 30."""
    chart = Chart((30, 30), ())
    route = Route(chart, (chart.index(Point(1.5, 16.5)),))
    assert list(route.trail(Point(7.5, 13.5)))[1:] == [(4.5, 13.5), (1.5, 16.5)]
    assert list(route.trail(Point(7.5, 19.5)))[1:] == [(4.5, 16.5), (1.5, 16.5)]

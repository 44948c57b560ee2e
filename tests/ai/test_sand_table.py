"""The sand table, against the real rules that it stands in for."""

from random import Random

import numpy as np
import pytest

import game
from game.ai.sand.aims import entry_of, lay_of
from game.ai.sand.compass import reals
from game.ai.sand.futures import Futures
from game.ai.sand.gauges import FREE
from game.ai.sand.race import Race
from game.ai.sand.relief import BLOCKED, relief_at
from game.ai.sand.table import ACTOR, Table
from game.rules.windship.components import Crew
from game.turns.queries import legal, shots_from
from game.turns.state import Decision, unit_named
from game.world.geometry import Point, Pose, distance, signed
from game.world.shapes import covers, nearest_in
from game.world.sight import sight
from game.world.terrain import SOLID, Feature
from tests.ai.briefed import Field

ROCK = "{kind: rock, polygon: [[115, 150], [135, 150], [135, 290], [115, 290]]}"


def set_out(match, name="alpha"):
    unit = unit_named(match.opening.world, name)
    view = match.rules.as_if_turn(match.state.view("blue"), unit)
    return Table(match.rules.stand_ins, view, Decision("blue", unit), 4)


def chance(table):
    return float(Race(table).value(Futures.of(table.pieces), 0)[0])


def shot_on(table):
    futures, sights = Futures.of(table.pieces), table.sights[ACTOR]
    keys = table.relief.key(futures.x, futures.y)
    lay = lay_of(table, keys[ACTOR], futures.heading[ACTOR], keys[sights.foes], futures.heading[sights.foes])
    evasion = table.pieces[1].gait.evasion.take(futures.gear[sights.foes])
    return float(sights.mean.take(entry_of(table, lay, evasion, FREE))[0, 0])


@pytest.mark.parametrize("foe", ["speed: 3D, at: [145, 205]", "speed: 2D, at: [190, 190]", "speed: 0, at: [125, 200]"])
@pytest.mark.parametrize("heading", [0, 90, 270])
def test_a_dicecode_shot_is_worth_what_the_odds_say(tmp_path, foe, heading):
    match = Field(tmp_path, "dicecode").battle("", f"foe: {{vehicle: light-tank, heading: {heading}, {foe}}}")
    table = set_out(match)
    ((target, real),) = shots_from(match.rules, table.view, table.pieces[ACTOR].entity).items()
    assert shot_on(table) == pytest.approx(real.forecast.mean_effect(target), rel=0.03)


@pytest.mark.parametrize("at", ["[150, 200]", "[165, 210]"])
def test_so_is_a_throttle_shot(tmp_path, at):
    match = Field(tmp_path, "throttle").battle("", f"foe: {{vehicle: battle-tank, at: {at}}}")
    table = set_out(match)
    ((target, real),) = shots_from(match.rules, table.view, table.pieces[ACTOR].entity).items()
    assert shot_on(table) == pytest.approx(real.forecast.mean_effect(target), rel=0.001)


@pytest.mark.parametrize("at", ["[100, 160]", "[110, 280]"])
def test_a_windship_broadside_is_worth_about_what_the_odds_say(tmp_path, at):
    """The table takes the captain's coordination to be one degree."""
    table = set_out(match := Field(tmp_path, "windship").battle("", f"foe: {{vehicle: merchant-cog, at: {at}}}"))
    world = table.view.world
    world.change(table.pieces[ACTOR].entity, Crew, degrees=1)
    ((target, real),) = shots_from(match.rules, table.view, table.pieces[ACTOR].entity).items()
    assert shot_on(table) == pytest.approx(real.forecast.mean_effect(target), rel=0.1)


@pytest.mark.parametrize(("at", "terrain"), [("[60, 200]", ""), ("[290, 200]", ""), ("[150, 200]", ROCK)])
def test_there_is_no_shot_out_of_arc_range_or_sight(tmp_path, at, terrain):
    assert (
        shot_on(set_out(Field(tmp_path, "dicecode").battle("", f"foe: {{vehicle: hauler, at: {at}}}", terrain=terrain)))
        == 0
    )


def test_strides_end_where_the_rules_end_them(tmp_path):
    match = Field(tmp_path, "dicecode").battle("")
    table = set_out(match)
    actor, futures = table.pieces[ACTOR], Futures.of(table.pieces)
    steps = actor.steps(actor.gait, futures.x[0], futures.y[0], futures.heading[0], futures.gear[0])
    plain = [(nth, one.order) for nth, one in enumerate(actor.chassis.gears[actor.status.gear].strides) if one.order]
    assert len(plain) > 6
    for nth, order in plain:
        ((_, plan),) = legal(match.rules, table.view, table.view.turn.pending[0], [order])
        end = plan.paths[-1].end
        assert (steps.x[-1, nth, 0], steps.y[-1, nth, 0]) == pytest.approx(end.point, abs=0.01)
        assert abs(signed(steps.course[-1, nth, 0] - end.heading)) <= 0.5


@pytest.fixture(scope="module")
def town():
    world, random = game.load_scenario("crossroads").opening.world, Random(1)
    relief = relief_at(world, Pose(0, 0, 0))
    solids = [one.shape for _, one in world.all(Feature) if one.kind in SOLID]
    spots = (Point(random.uniform(0, relief.size[0]), random.uniform(0, relief.size[1])) for _ in range(400))
    return world, relief, solids, [spot for spot in spots if not any(covers(shape, spot) for shape in solids)]


def test_its_sight_mostly_agrees_with_the_real_thing(town):
    world, relief, _, spots = town
    keys = relief.key(*reals(spots).T)
    real = np.array([sight(world, one, other).clear for one, other in zip(spots, spots[::-1], strict=True)])
    assert 0.15 < real.mean() < 0.8
    assert ((relief.sight(keys, keys[::-1]) != BLOCKED) == real).mean() > 0.88


def test_it_never_sees_more_room_than_there_is(town):
    _, relief, solids, spots = town
    real = reals([min(distance(spot, nearest_in(shape, spot)) for shape in solids) for spot in spots[:80]])
    room = relief.room(*reals(spots[:80]).T)
    assert (room <= real + 0.4).all()
    assert (room >= 0.7 * np.minimum(real, 12) - 0.4).all()


def test_the_race_is_even_between_equals_and_lopsided_at_two_to_one(tmp_path):
    field, foe = Field(tmp_path, "throttle"), "foe: {vehicle: FIGHTER, at: [300, 200]}"
    assert chance(set_out(field.battle("", foe))) == pytest.approx(0.5, abs=0.001)
    assert chance(set_out(field.battle("", foe, "beta: {vehicle: FIGHTER, at: [100, 230]}"))) > 0.85


def test_the_race_favours_a_runner_the_nearer_it_is_to_its_zone(tmp_path):
    def running_from(at):
        blue, side = f"mule: {{vehicle: FREIGHTER, at: {at}}}", "objectives: [{reach: yard, unit: mule}]"
        return chance(
            set_out(Field(tmp_path, "throttle").battle("", "foe: {vehicle: FIGHTER, at: [300, 300]}", blue, side))
        )

    assert running_from("[250, 100]") > running_from("[150, 100]") > running_from("[20, 100]")

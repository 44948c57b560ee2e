"""The rookie keeps to a scenario's temperaments, goals and waypoints, in each system where units steer."""

from dataclasses import replace
from statistics import median

import pytest

from game.battle import saves
from game.common.errands import errand_of, shape_of, wards_of
from game.common.stakes import WANTED, stake
from game.lab.report import report, tally
from game.rules.dicecode.components import Condition
from game.turns.duties import Duty, Waypoint, duty_of
from game.turns.events import Kind
from game.turns.orders import Order
from game.turns.state import unit_named
from game.turns.temperament import Temperament
from game.world.geometry import Point, distance
from game.world.shapes import centre_of
from game.world.units import Body, Fate
from tests.ai.briefed import FLEETS, Field, events, fate, place, play, track, visits

YARD = Point(300, 100)
TIMID = "{like: timid, withdraw: never}"
FOE = "foe: {vehicle: FIGHTER, at: [300, 200], heading: 270}"


@pytest.fixture(params=FLEETS)
def field(request, tmp_path):
    return Field(tmp_path, request.param)


@pytest.fixture
def road(tmp_path):
    return Field(tmp_path, "dicecode")


def ids(match, *names):
    return [unit_named(match.state.world, name) for name in names]


def ranges(match, other):
    """From `alpha`, as each round opens with both on the map."""
    worlds = [state.world for event, state in match.beats() if event.kind is Kind.ROUND]
    pairs = ([world.find(unit, Body) for unit in ids(match, "alpha", other)] for world in worlds)
    return [distance(one.pose, two.pose) for one, two in pairs if one and two]


def test_it_passes_its_waypoints_in_order_and_then_leaves_by_its_edge(field):
    # The second is the nearer, and a rock lies on the way to the first.
    points, rock = [[260, 130], [180, 260]], "{kind: rock, circle: {at: [190, 160], radius: 12}}"
    match = play(field.battle(f"waypoints: {points}, goal: {{escape: south}}", terrain=rock), 40)
    assert visits(match, points)[:2] == [0, 1]
    assert fate(match) is Fate.WITHDRAWN
    assert track(match)[-1].y > 400


def test_an_easy_target_does_not_keep_a_reckless_unit_from_its_waypoint(field):
    match = field.battle(
        "temperament: reckless, waypoints: [[260, 170]]", "decoy: {vehicle: FREIGHTER, at: [120, 250]}"
    )
    assert visits(play(match, 9), [[260, 170]])[:1] == [0]


def test_it_holds_its_zone(field):
    assert distance(place(play(field.battle("goal: {hold: yard}"), 16)), YARD) < 35 + 15


def test_it_leaves_a_nearer_enemy_for_the_one_that_it_hunts(field):
    red = "decoy: {vehicle: FREIGHTER, at: [130, 290], heading: 180}, "
    red += "prey: {vehicle: FREIGHTER, at: [300, 100], goal: {hold: yard}}"

    def shots_at_prey(keys):
        match = play(field.battle(keys, red), 9)
        return sum([shot.target] == ids(match, "prey") for shot in events(match, Kind.SHOT))

    assert shots_at_prey("goal: {hunt: prey}") > shots_at_prey("")


def test_an_escort_stays_with_its_ward(field):
    van = "van: {vehicle: FREIGHTER, at: [80, 150], patrol: [[60, 60], [200, 40]]}"

    def gap(keys):
        match = play(field.battle(keys, "far: {vehicle: FREIGHTER, at: [460, 360]}", van), 8)
        return ranges(match, "van")[-1]

    assert gap("goal: {escort: van}") < gap("") / 2


def test_it_withdraws_by_the_nearest_edge_which_is_no_flight_and_wins_nothing(field):
    match = play(field.battle("temperament: {withdraw: 100%}", side="objectives: {escape: east}"), 10)
    assert (fate(match), match.state.turn.result.winners) == (Fate.WITHDRAWN, ("red",))
    assert track(match)[-1].x < 0
    assert [str(event.title) for event in events(match, Kind.WITHDRAWN)] == ["alpha withdraws"]
    assert report([tally(match)], match.state.setup, 0, 0).sides["blue"]["left_map"] == 0


def test_damage_sets_off_a_withdrawal(field):
    match = field.battle("temperament: {withdraw: 99%}", FOE + ", " + FOE.replace("foe", "other").replace("200", "240"))
    (alpha,) = ids(match, "alpha")

    def is_hurt():
        token = match.rules.token(match.state, alpha)
        assert duty_of(match.state.world, alpha).withdrawing == (token.hull < token.full_hull and not fate(match))
        return token.hull < token.full_hull

    play(match, 15, until=is_hurt)
    assert duty_of(match.state.world, alpha).withdrawing


@pytest.mark.parametrize("system", ["dicecode", "throttle", "windship"])
def test_a_cautious_unit_keeps_further_off_than_a_reckless_one(tmp_path, system):
    field = Field(tmp_path, system)

    def usual(temperament):
        matches = (play(field.battle(f"temperament: {temperament}", FOE, seed=seed), 8) for seed in range(8))
        return median(metres for match in matches for metres in ranges(match, "foe")[4:])  # once they have met

    assert usual(TIMID) > 1.2 * usual("reckless")


def test_in_salvo_a_cautious_ship_stands_off_from_one_that_holds_its_ground(tmp_path):
    """No ship has the thrust to keep away from one that charges."""
    foe = "foe: {vehicle: FIGHTER, at: [300, 100], heading: 270, goal: {hold: yard}, temperament: timid}"

    def nearest(temperament, seed):
        return min(
            ranges(play(Field(tmp_path, "salvo").battle(f"temperament: {temperament}", foe, seed=seed), 9), "foe")
        )

    assert all(nearest(TIMID, seed) > 40 > nearest("reckless", seed) for seed in range(2))  # short range


@pytest.mark.parametrize(("hull", "leaves"), [(8, True), (9, False)])
def test_the_threshold_itself_is_low_enough(road, hull, leaves):
    match = road.battle("temperament: {withdraw: 25%}")
    assert match.rules.token(match.state, *ids(match, "alpha")).full_hull == 32
    (world := match.state.world.copy()).change(*ids(match, "alpha"), Condition, hull=hull)
    match.story[-1] = match.story[-1]._replace(after=replace(match.state, world=world))
    assert (fate(play(match, 9)) is Fate.WITHDRAWN) == leaves


def test_a_human_is_not_made_to_withdraw_and_is_warned_of_the_edge(road):
    match = road.battle("temperament: {withdraw: 100%}")
    for _ in range(3):
        match.play(Order.parse("alpha move"))
    assert place(match).x > 100
    leaving = road.battle("temperament: {withdraw: 100%}")
    play(leaving, 9)
    before, last = leaving.story[-2].after, leaving.story[-1].order
    assert leaving.rules.plan(before.view("blue"), before.turn.pending[0], last).leaves_map


def test_a_patrol_goes_round_again_and_ends_when_an_enemy_comes_near(road):
    points = [[180, 200], [100, 140]]
    assert visits(play(road.battle(f"patrol: {points}"), 14), points)[:4] == [0, 1, 0, 1]
    for at, patrols in (([100, 255], False), ([100, 265], True)):  # twice short range is 60 m
        match = road.battle(f"patrol: {points}", f"foe: {{vehicle: FREIGHTER, at: {at}}}")
        assert (errand_of(match.state.world, *ids(match, "alpha")) is not None) == patrols


def test_a_zone_to_reach_is_reached_once(road):
    match = road.battle("goal: {reach: yard}")
    play(match, 15, until=lambda: errand_of(match.state.world, *ids(match, "alpha")) is None)
    assert match.state.turn.round < 15
    assert min(distance(spot, YARD) for spot in track(match)) <= 35


def test_waypoints_come_before_an_objective(road):
    match = play(road.battle("waypoints: [[200, 260]]", side="objectives: {escape: west}"), 25)
    assert (visits(match, [[200, 260]]), fate(match)) == ([0], Fate.ESCAPED)


def test_someone_on_foot_keeps_to_their_waypoints_rather_than_take_a_lift(road):
    walker = "walker: {person: rifleman, at: [100, 205], waypoints: [[100, 240]]}"
    match = play(road.battle("goal: {hold: yard}", blue=walker), 6)
    assert min(distance(spot, Point(100, 240)) for spot in track(match, "walker")) <= 15


def test_progress_survives_a_save(road, tmp_path):
    match = road.battle("waypoints: [[160, 200], [160, 60]]")
    play(match, 9, until=lambda: place(match).x > 146)
    saves.save(match, tmp_path / "save.json")
    world = saves.load(tmp_path / "save.json").state.world
    assert centre_of(shape_of(world, errand_of(world, *ids(match, "alpha")))) == (160, 60)


def test_only_its_own_side_knows_of_a_briefing(road):
    match = road.battle("temperament: timid, waypoints: [[160, 200]], goal: {hunt: foe}", FOE)
    own, enemy = (match.state.view(side).world for side in ("blue", "red"))
    assert all(own.all(kind) and not enemy.all(kind) for kind in (Temperament, Duty, Waypoint))
    assert [stake(world, *ids(match, "alpha", "foe")) for world in (own, enemy)] == [WANTED, None]


def test_a_sides_escort_is_for_all_but_the_ward(road):
    match = road.battle("", blue="van: {vehicle: FREIGHTER, at: [80, 150]}", side="goal: {escort: van}")
    alpha, van = ids(match, "alpha", "van")
    assert [wards_of(match.state.world, unit) for unit in (alpha, van)] == [[van], []]

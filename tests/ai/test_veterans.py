"""The veteran and the ace, in each system where units steer."""

import re
from dataclasses import replace
from random import Random

import pytest

import game
from game.ai import LEVELS, SEARCHERS, THINKERS
from game.ai.attention import focused
from game.ai.sand import essences, relief
from game.ai.sand.race import Race
from game.ai.sealed.guessing import with_guesses
from game.battle.match import Match, Seat
from game.common.stakes import stake
from game.dice import Roller
from game.turns.events import Kind
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import unit_named
from game.world.geometry import Point, distance
from game.world.units import Fate, Unit
from tests.ai.briefed import FLEETS, Field, events, fate, place, play, visits
from tests.ai.test_sand_table import set_out
from tools.fairness.bouts import play_out
from tools.matches.battles import Fixture, match_for
from tools.matches.tricks import TRICKS
from tools.matches.venues import Venue

FOE = "foe: {vehicle: FIGHTER, at: [190, 230], heading: 270}"
REACH = "objectives: [{reach: yard}]"


@pytest.fixture(params=FLEETS)
def field(request, tmp_path):
    return Field(tmp_path, request.param, "veteran")


def thoughts(match, level, whim=0):
    """For alpha, as if it were its turn."""
    view = match.rules.as_if_turn(match.state.view("blue"), unit_named(match.state.world, "alpha"))
    return view, THINKERS[level](match.rules, view, view.turn.pending[0], Random(whim))


def blunders(match):
    return events(match, Kind.COLLISION, Kind.LEFT_MAP)


def test_it_gets_out_of_a_dead_end_and_round_it(field):
    # Wide enough for a sloop to turn in, with the zone beyond the closed end.
    bay = "{kind: wall, width: 3, path: [[70, 165], [165, 165], [165, 235], [70, 235]]}"
    match = play(field.battle("", side=REACH, terrain=bay), 40)
    assert match.state.turn.result.winners == ("blue",)
    assert not blunders(match)


def test_it_backs_out_of_an_alley_too_narrow_to_turn_in(tmp_path):
    alley = "{kind: wall, path: [[75, 196], [135, 196], [135, 204], [75, 204]]}"
    match = play(Field(tmp_path, "dicecode", "veteran").battle("", side=REACH, terrain=alley), 30)
    assert match.state.turn.result.winners == ("blue",)
    assert not blunders(match)


@pytest.mark.parametrize(
    ("system", "maze", "seed", "number"),
    [
        pytest.param("throttle", "dead-end", 2, 7, id="with nothing safer to do than stay by a wall"),
        pytest.param("throttle", "dead-end", 3, 38, id="where it could pivot to and fro"),
        pytest.param("throttle", "dead-end", 3, 33, id="where a skid at speed would take it off the map"),
        pytest.param("salvo", "town", 3, 42, id="in a street that the usual burns are too coarse for"),
        pytest.param("salvo", "town", 3, 8, id="with its goal just past a corner"),
    ],
)
def test_it_arrives_unhurt(system, maze, seed, number):
    match = match_for(Fixture(Venue(system, maze, generated=True), ("", ""), seed, number))
    players = {"traveller": LEVELS["veteran"], "idler": TRICKS["park"]}
    play_out(match, players, until=lambda _: match.state.turn.round > 25)
    assert match.state.turn.result.winners == ("traveller",)
    assert not events(match, Kind.COLLISION, Kind.LEFT_MAP, name="rover")


def test_it_passes_its_waypoint_though_there_is_a_fight_to_be_had_and_then_leaves(field):
    match = play(
        field.battle("waypoints: [[190, 90]], goal: {escape: north}", "foe: {vehicle: FREIGHTER, at: [130, 290]}"), 25
    )
    assert visits(match, [[190, 90]])[:1] == [0]
    assert fate(match) is Fate.WITHDRAWN


def test_it_holds_a_zone(field):
    match = play(field.battle("", side="objectives: [{hold: yard, rounds: 3}]"), 20)
    assert match.state.turn.result.winners == ("blue",)
    assert distance(place(match), Point(300, 100)) <= 35


@pytest.mark.parametrize("level", SEARCHERS)
def test_its_choice_repeats_whatever_it_has_remembered_and_leaves_the_view_alone(field, level):
    match = field.battle("", FOE, terrain="{kind: rock, circle: {at: [150, 170], radius: 12}}")
    view, first = thoughts(match, level)
    assert view == match.rules.as_if_turn(match.state.view("blue"), view.turn.pending[0].unit)
    for cached in (essences.chassis_of, essences.battery_of, relief._relief):
        cached.cache_clear()
    assert thoughts(match, level)[1] == first
    assert len(list(legal(match.rules, view, view.turn.pending[0], (one.order for one in first)))) == len(first)


@pytest.mark.parametrize("level", SEARCHERS)
def test_g10_neither_the_dice_to_come_nor_a_hidden_enemy_changes_its_order(tmp_path, level):
    def order(lurking, seed):
        red = f"spy: {{vehicle: hauler, at: {lurking}, hidden: true}}, {FOE}"
        match = Field(tmp_path, "dicecode", level).battle("alert: alert", red)
        while match.decision.side != "blue":
            match.play(Order(match.state.world.get(match.decision.unit, Unit).name, "end"))
        match.story[-1] = match.story[-1]._replace(after=replace(match.state, roller=Roller(seed)))
        return match.computer_order(match.decision)

    assert order("[150, 200]", 1) == order("[20, 20]", 2)


def test_an_enemy_that_hits_hard_and_is_frail_is_worth_most_and_the_estimates_are_told_so(tmp_path):
    red = "mule: {vehicle: supply-lorry, at: [150, 190]}, hunter: {vehicle: tank-hunter, at: [150, 210]}"
    match = Field(tmp_path, "throttle").battle("", red, "beta: {vehicle: battle-tank, at: [100, 230]}")
    table = set_out(match)
    worths = {table.pieces[foe].entity: Race(table).worth[foe] for foe in table.sights[0].foes}
    alpha, mule, hunter = (unit_named(match.state.world, name) for name in ("alpha", "mule", "hunter"))
    world = focused(table.view, alpha, worths).world
    assert stake(world, alpha, hunter) > stake(world, alpha, mule) == 1


def test_it_does_not_risk_a_turn_that_would_put_it_into_a_friend_if_it_failed(tmp_path):
    friend, red = "beta: {vehicle: FREIGHTER, at: [118, 200]}", "foe: {vehicle: FIGHTER, at: [100, 340]}"
    match = Field(tmp_path, "throttle").battle("", red, friend)
    view, choices = thoughts(match, "veteran")
    ((_, plan),) = legal(
        match.rules, view, view.turn.pending[0], [next(c.order for c in choices if c.order.verb != "fire")]
    )
    assert plan.safe
    others = legal(match.rules, view, view.turn.pending[0], match.rules.candidates(view, view.turn.pending[0]))
    assert not all(plan.safe for _, plan in others)


def test_a_move_is_given_with_what_it_expects_and_with_others_to_compare(field):
    choices = thoughts(field.battle("", "foe: {vehicle: FIGHTER, at: [210, 200], heading: 270}"), "ace")[1]
    assert len({one.order for one in choices}) >= 3
    assert all(re.search(r"deals? about \d+", str(one.grounds[-1])) for one in choices)


def test_s1_a_guess_at_sealed_orders_is_the_same_whatever_was_sealed(tmp_path):
    def guessed(*sealed):
        match = Field(tmp_path, "salvo").battle("", FOE)
        for order in sealed:
            match.play(Order.parse(order))
        view = with_guesses(
            match.rules, match.state.view("blue"), unit_named(match.state.world, "alpha"), LEVELS["veteran"]
        )
        return [str(order) for decision, order in view.turn.sealed if decision.side == "red"]

    assert guessed() == guessed("foe move turn=20", "foe.pilot hold")
    assert guessed()[0].split()[1] == "move"


@pytest.mark.parametrize(("level", "draws"), [("veteran", False), ("ace", True)])
def test_s1_only_the_ace_draws_sealed_orders_by_lot(level, draws):
    scenario = game.load_scenario("first-salvo")
    match = Match(scenario.opening, dict.fromkeys(scenario.sides, Seat(level)), 1)
    view = match.state.view(match.decision.side)
    firsts = [THINKERS[level](match.rules, view, match.decision, Random(whim))[0] for whim in range(5)]
    assert any("by lot" in str(ground) for one in firsts for ground in one.grounds) == draws

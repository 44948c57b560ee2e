"""What one battle does to a company is there at the start of the next, in every rule system."""

from dataclasses import replace

import pytest

from game.career.gauntlet import depot
from game.career.gauntlet.aftermath import settle
from game.career.gauntlet.blueprints import OURS, Theatre, stock, theatres
from game.career.gauntlet.contracts import match_for, opening_for
from game.career.gauntlet.terms import Mission
from game.rules import rule_system
from game.rules.chase import components as chase
from game.rules.chase.pack import quarries
from game.rules.dicecode import components as dicecode
from game.rules.throttle import vehicle as throttle
from game.rules.windship import components as windship
from game.turns.state import unit_named
from game.workshop.callsigns import callsigns
from game.world.media import Medium
from game.world.units import Fate, Out, Unit, fate_of, side_of
from tests.career.gauntlets import ROAD, bare, company, fought, signed

HIGHWAY, FRONT = Theatre("chase", Medium.GROUND), Theatre("throttle", Medium.GROUND)
SEA, VOID = Theatre("windship", Medium.WATER), Theatre("salvo", Medium.SPACE)
SYSTEMS = pytest.mark.parametrize(
    ("theatre", "design"),
    [(ROAD, "armoured-car"), (HIGHWAY, "pickup"), (FRONT, "half-track"), (SEA, "sloop"), (VOID, "picket")],
    ids=lambda one: getattr(one, "ruleset", ""),
)


def next_battle(run):
    """Its opening, and the company's first unit."""
    state = opening_for(run, bare(run.contracts[0]))
    return state, unit_named(state.world, run.vehicles[0].name)


def change_first(kind, **changes):
    def harm(world, unit):
        first, *others = world.get(unit, kind).members
        world.put(unit, kind((replace(first, **changes), *others)))

    return harm


def first_aboard(run, kind):
    state, unit = next_battle(run)
    return state.world.get(unit, kind).members[0]


def put_out(fate):
    return lambda world, unit: world.put(unit, Out(fate))


@pytest.mark.parametrize("theatre", list(theatres()), ids=lambda one: f"{one.ruleset}-{one.medium}")
def test_stock_designs_can_fight_at_their_worst_and_with_the_best_crew(theatre):
    run = company(*list(stock(theatre))[:8], theatre=theatre, purse=5000)
    for one in run.vehicles:
        crew = tuple(replace(person, battles=50, wounds=berth.health - 1) for berth, person in one.stations)
        run = run.with_vehicle(replace(one, crew=crew, damage=one.blueprint.hull - 1))
    run = replace(run, vehicles=tuple(replace(one, fielded=True) for one in run.vehicles))
    for vehicles in filter(None, (run.vehicles[:5], run.vehicles[5:])):
        state = opening_for(replace(run, vehicles=vehicles), run.contracts[-1])
        hulls = {rule_system(theatre.ruleset).token(state, unit_named(state.world, one.name)).hull for one in vehicles}
        assert hulls == {1}


@SYSTEMS
def test_damage_stays_until_it_is_repaired(theatre, design):
    rules = rule_system(theatre.ruleset)
    run = fought(company(design, theatre=theatre), harm=lambda world, unit: rules.steward.set_hull(world, unit, 7))
    assert rules.token(*next_battle(run)).hull == 7
    token = rules.token(*next_battle(depot.repair(run, run.vehicles[0])))
    assert token.hull == token.full_hull > 7


@SYSTEMS
def test_the_same_people_come_back_and_get_better(theatre, design):
    def skills(run):
        state, unit = next_battle(run)
        hands = rule_system(theatre.ruleset).steward.hands(state.world, unit)
        return {hand.name: hand.skills for hand in hands if hand.name in (one.name for one in run.people)}

    green = company(design, theatre=theatre)
    assert set(skills(green)) == {one.name for one in green.people}
    twice = fought(fought(green))
    assert skills(twice) == skills(green)
    seasoned = fought(twice)
    assert seasoned.history[-1].promoted == seasoned.people
    assert all(skills(seasoned)[name] != before for name, before in skills(green).items())


@SYSTEMS
def test_a_wreck_is_gone_for_good(theatre, design):
    before = company(design, design, theatre=theatre)
    run = fought(before, harm=put_out(Fate.DESTROYED))
    assert [one.name for one in run.vehicles] == [before.vehicles[1].name]
    assert run.history[-1].lost == (before.vehicles[0].name,)


@pytest.mark.parametrize(("won", "left"), [(True, 1), (False, 0)])
def test_a_disabled_vehicle_goes_to_whoever_holds_the_field(won, left):
    run = fought(company("buggy"), won=won, harm=put_out(Fate.DISABLED))
    assert (len(run.vehicles), len(run.spare)) == (left, 1 - left)


@pytest.mark.parametrize(
    ("theatre", "design", "crew", "full"),
    [(ROAD, "armoured-car", dicecode.Crew, 10), (HIGHWAY, "pickup", chase.Crew, 12)],
)
def test_lost_health_stays_lost_until_it_is_treated(theatre, design, crew, full):
    run = fought(company(design, theatre=theatre), harm=change_first(crew, health=3))
    run = fought(run)
    assert first_aboard(run, crew).health == 3
    assert first_aboard(depot.treat(run, run.vehicles[0]), crew).health == full


def test_a_throttle_wound_still_takes_two_off():
    """T10, from the usual skill of 3."""
    run = fought(fought(company("half-track", theatre=FRONT), harm=change_first(throttle.Crew, wounds=1)))
    assert first_aboard(run, throttle.Crew).piloting == 1
    assert first_aboard(depot.treat(run, run.vehicles[0]), throttle.Crew).piloting == 3


def test_a_ship_sails_short_handed_until_her_hands_are_made_up():
    def hands(run):
        state, unit = next_battle(run)
        return state.world.get(unit, windship.Crew).hands

    new = company("sloop", theatre=SEA)
    run = fought(new, harm=lambda world, unit: world.change(unit, windship.Crew, hands=4))
    assert hands(run) == 4
    assert hands(depot.treat(run, run.vehicles[0])) == hands(new) > 4


@pytest.mark.parametrize(
    ("theatre", "design", "harm"),
    [
        (ROAD, "armoured-car", change_first(dicecode.Crew, health=0)),
        (HIGHWAY, "pickup", change_first(chase.Crew, health=0)),
        (FRONT, "half-track", change_first(throttle.Crew, got_clear=False)),
        (SEA, "sloop", put_out(Fate.DESTROYED)),
        (VOID, "picket", put_out(Fate.DESTROYED)),
    ],
)
def test_the_dead_stay_dead(theatre, design, harm):
    before = company(design, theatre=theatre)
    dead, run = before.people[0].name, fought(before, harm=harm)
    assert run.history[-1].fallen[0].name == dead
    run = depot.buy(run, stock(theatre)[design])
    assert dead not in [one.name for one in (*run.people, *run.applicants)]
    assert all(one.wounds == 0 for one in run.people)


def test_someone_who_outlives_a_wreck_takes_the_next_berth():
    before = company("buggy")
    run = depot.buy(fought(before, harm=put_out(Fate.DESTROYED)), stock(ROAD)["armoured-car"])
    assert [(one.name == before.people[0].name, one.battles) for one in run.people] == [(True, 1), (False, 0)]


def test_a_vehicle_kept_back_does_not_fight_and_its_crew_recovers():
    run = fought(company("buggy", "bike"), harm=change_first(dicecode.Crew, health=3))
    run = depot.field(run, resting := run.vehicles[0])
    assert resting.name not in [unit.name for _, unit in opening_for(run, run.contracts[0]).world.all(Unit)]
    pilot = fought(run).people[0]
    assert (pilot.wounds, pilot.battles) == (0, 1)


def test_a_battle_played_out_credits_each_enemy_that_was_shot_down():
    run = company("gun-car", "armoured-car", "light-tank")
    run = signed(replace(run, contracts=(replace(run.contracts[0], mission=Mission.RAID, enemy=("bike",), points=80),)))
    match = match_for(run, run.signed, "rookie")
    match.play_out()
    ((bike, name),) = ((entity, unit.name) for entity, unit in match.opening.world.all(Unit) if unit.design == "bike")
    assert name in callsigns(0)
    assert fate_of(match.state.world, bike) is Fate.DESTROYED
    after = settle(run, match)
    assert after.history[-1].kills == sum(one.kills for one in after.vehicles) == 1


def test_the_company_runs_in_a_getaway_and_hunts_in_a_pursuit():
    run, runs = company("pickup", theatre=HIGHWAY), {}
    for contract in run.contracts:
        world = opening_for(run, contract).world
        runs.setdefault(contract.mission, set()).update(side_of(world, unit) == OURS for unit in quarries(world))
    assert runs == {Mission.GETAWAY: {True}, Mission.PURSUIT: {False}}

"""What is done between battles. A deed that cannot be done raises `IllegalOrder`, which says why."""

from bisect import bisect_right
from dataclasses import replace

from game.career.gauntlet import names
from game.career.gauntlet.blueprints import Blueprint, stock
from game.career.gauntlet.crews import fill, rested, stood_down, wage
from game.career.gauntlet.run import Contract, Person, Run, Vehicle
from game.career.gauntlet.terms import MOST_FIELDED, MOST_OWNED
from game.text import Message, msg
from game.turns.orders import IllegalOrder


def buy(run: Run, blueprint: Blueprint) -> Run:
    _require(len(run.vehicles) < MOST_OWNED, msg("the depot has room for {count} vehicles", count=MOST_OWNED))
    run, name = names.christen(_pay(run, blueprint.price), names.VEHICLES)
    crew = []
    for berth in blueprint.berths:
        run, person = fill(run, berth)
        crew.append(person)
    vehicle = Vehicle(name, blueprint, tuple(crew), fielded=len(run.fielded) < MOST_FIELDED)
    return replace(run, vehicles=(*run.vehicles, vehicle))


def sell(run: Run, vehicle: Vehicle) -> Run:
    """Those aboard who have seen a battle stay with the company."""
    run, others = _pay(run, -vehicle.resale), tuple(one for one in run.vehicles if one.name != vehicle.name)
    cheapest = min(one.price for one in stock(run.theatre).values())
    _require(bool(others) or run.purse >= cheapest, msg("that would leave nothing to fight with"))
    run = stood_down(replace(run, vehicles=others), *vehicle.crew)
    return run if vehicle.battles else names.release(run, vehicle.name)


def mendable(run: Run, vehicle: Vehicle) -> int:
    """As much of its damage as the purse can pay for, or else all of it."""
    return bisect_right(range(1, vehicle.damage + 1), run.purse, key=vehicle.cost_of_mending) or vehicle.damage


def repair(run: Run, vehicle: Vehicle) -> Run:
    _require(vehicle.damage > 0, msg("it has no damage"))
    mended = mendable(run, vehicle)
    return _pay(run, vehicle.cost_of_mending(mended)).with_vehicle(replace(vehicle, damage=vehicle.damage - mended))


def treat(run: Run, vehicle: Vehicle) -> Run:
    """Heal the wounded, and make up the hands."""
    _require(vehicle.crew_bill > 0, msg("its crew is fit"))
    return _pay(run, vehicle.crew_bill).with_vehicle(replace(vehicle, crew=rested(vehicle.crew)))


def refit(run: Run) -> Run:
    """Repair and treat the whole company."""
    _require(run.bill > 0, msg("everything is in good order"))
    fit = tuple(replace(one, damage=0, crew=rested(one.crew)) for one in run.vehicles)
    return replace(_pay(run, run.bill), vehicles=fit)


def post(run: Run, vehicle: Vehicle, place: int, person: Person) -> Run:
    """Give someone a berth: an applicant, for a wage, or one of the company. Two who are aboard change places."""
    run, leaving = _pay(run, wage(person) * (person in run.applicants)), vehicle.crew[place]
    swap = {leaving.name: person, person.name: leaving}
    if not any(person in one.crew for one in run.vehicles):
        spare, applicants = (tuple(one for one in group if one != person) for group in (run.spare, run.applicants))
        run = stood_down(replace(run, spare=spare, applicants=applicants), leaving)
    crews = (tuple(swap.get(old.name, old).fit_for(berth) for berth, old in one.stations) for one in run.vehicles)
    return replace(run, vehicles=tuple(replace(one, crew=crew) for one, crew in zip(run.vehicles, crews, strict=True)))


def field(run: Run, vehicle: Vehicle) -> Run:
    """Send it to the next battle, or keep it back if it was going."""
    has_room = vehicle.fielded or len(run.fielded) < MOST_FIELDED
    _require(has_room, msg("at most {count} vehicles fight at once", count=MOST_FIELDED))
    return _pay(run, 0).with_vehicle(replace(vehicle, fielded=not vehicle.fielded))


def sign(run: Run, contract: Contract) -> Run:
    _require(bool(run.fielded), msg("send at least one vehicle"))
    return replace(_pay(run, 0), signed=contract)


def give_up(run: Run) -> Run:
    return replace(run, given_up=True, signed=None, contracts=())


def _pay(run: Run, points: int) -> Run:
    """Every deed passes the cashier, who is only there between battles."""
    _require(not (run.signed or run.over), msg("the depot is closed until the battle is over"))
    _require(points <= run.purse, msg("the purse is {points} points short", points=points - run.purse))
    return replace(run, purse=run.purse - points)


def _require(holds: bool, reason: Message) -> None:
    if not holds:
        raise IllegalOrder("depot", reason)

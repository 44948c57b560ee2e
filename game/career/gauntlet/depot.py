"""What is done between battles. A deed that cannot be done raises `IllegalOrder`, which says why."""

from dataclasses import replace
from random import Random

from game.career.gauntlet import names
from game.career.gauntlet.blueprints import Blueprint, stock
from game.career.gauntlet.run import Contract, Person, Run, Vehicle
from game.career.gauntlet.terms import MOST_FIELDED, MOST_OWNED
from game.text import Message, msg
from game.turns.orders import IllegalOrder
from game.turns.steward import Berth


def buy(run: Run, blueprint: Blueprint) -> Run:
    _require(len(run.vehicles) < MOST_OWNED, msg("the depot has room for {count} vehicles", count=MOST_OWNED))
    run, name = _christen(_pay(run, blueprint.price), names.VEHICLES)
    crew = []
    for berth in blueprint.berths:
        run, person = hire(run, berth)
        crew.append(person)
    vehicle = Vehicle(name, blueprint, tuple(crew), fielded=len(run.fielded) < MOST_FIELDED)
    return replace(run, vehicles=(*run.vehicles, vehicle))


def sell(run: Run, vehicle: Vehicle) -> Run:
    """Those aboard who have seen a battle stay with the company."""
    run, others = _pay(run, -vehicle.resale), tuple(one for one in run.vehicles if one.name != vehicle.name)
    cheapest = min(one.price for one in stock(run.theatre).values())
    _require(bool(others) or run.purse >= cheapest, msg("that would leave nothing to fight with"))
    return replace(run, vehicles=others, spare=(*run.spare, *(one for one in vehicle.crew if one.battles)))


def mendable(run: Run, vehicle: Vehicle) -> int:
    """As much of its damage as the purse can pay for, or else all of it."""
    amounts = range(vehicle.damage, 0, -1)
    return next((damage for damage in amounts if vehicle.cost_of_mending(damage) <= run.purse), vehicle.damage)


def repair(run: Run, vehicle: Vehicle) -> Run:
    _require(vehicle.damage > 0, msg("it has no damage"))
    mended = mendable(run, vehicle)
    return _pay(run, vehicle.cost_of_mending(mended)).with_vehicle(replace(vehicle, damage=vehicle.damage - mended))


def treat(run: Run, vehicle: Vehicle) -> Run:
    """Heal the wounded, and make up the hands."""
    _require(vehicle.crew_bill > 0, msg("its crew is fit"))
    return _pay(run, vehicle.crew_bill).with_vehicle(replace(vehicle, crew=rested(vehicle.crew)))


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


def rested(people: tuple[Person, ...]) -> tuple[Person, ...]:
    return tuple(replace(one, wounds=0) for one in people)


def hire(run: Run, berth: Berth) -> tuple[Run, Person]:
    """The most experienced of those who have no vehicle, or else a recruit."""
    if not berth.named:
        return run, Person("")
    if best := max(run.spare, key=lambda one: one.experience, default=None):
        others = tuple(one for one in run.spare if one != best)
        return replace(run, spare=others), replace(best, wounds=min(best.wounds, berth.health - 1))
    run, name = _christen(run, names.PEOPLE)
    return run, Person(name)


def _christen(run: Run, choices: tuple[str, ...]) -> tuple[Run, str]:
    name = names.fresh_name(choices, run.named, Random(f"name {run.seed} {len(run.named)}"))
    return replace(run, named=(*run.named, name)), name


def _pay(run: Run, points: int) -> Run:
    """Every deed passes the cashier, who is only there between battles."""
    _require(not (run.signed or run.over), msg("the depot is closed until the battle is over"))
    _require(points <= run.purse, msg("the purse is {points} points short", points=points - run.purse))
    return replace(run, purse=run.purse - points)


def _require(holds: bool, reason: Message) -> None:
    if not holds:
        raise IllegalOrder("depot", reason)

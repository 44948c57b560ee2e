"""What a finished battle does to the company."""

from collections import Counter
from dataclasses import replace

from game.battle.match import Match
from game.career.gauntlet.blueprints import OURS, THEIRS, stock
from game.career.gauntlet.contracts import strength, with_offers
from game.career.gauntlet.crews import fill, rested
from game.career.gauntlet.run import Debrief, Person, Run, Vehicle
from game.career.gauntlet.terms import BACKING
from game.content.transcript import damage_of
from game.lab.fortunes import launchers_in
from game.turns.state import unit_named
from game.world.units import Fate, fate_of, is_extra, name_of, side_of

# These are left on the field, to whoever wins it.
_STRANDED = (Fate.DISABLED, Fate.ABANDONED, Fate.SURRENDERED)
_KILLED = (Fate.DESTROYED, Fate.STOPPED, *_STRANDED)


def settle(run: Run, match: Match) -> Run:
    """The run after the battle of its signed contract, which is over. Anything but a victory costs a life."""
    contract, result, world = run.signed, match.state.turn.result, match.state.world
    assert contract
    assert result
    won, kills = OURS in result.winners, kills_in(match)
    after = replace(run, signed=None, vehicles=(), spare=rested(run.spare), purse=run.purse + contract.prize * won)
    kept, lost, fallen, promoted = [], [], list[Person](), list[Person]()
    for vehicle in run.vehicles:
        if not vehicle.fielded:
            kept.append(replace(vehicle, crew=rested(vehicle.crew)))
            continue
        unit = unit_named(world, vehicle.name)
        vehicle, before = _blooded(vehicle, match, unit, kills[vehicle.name]), vehicle.crew
        living = _living(vehicle)
        fallen += (one for one in vehicle.crew if one.name and one not in living)
        promoted += (
            one for one, old in zip(vehicle.crew, before, strict=True) if one in living and one.rank > old.rank
        )
        if (fate := fate_of(world, unit)) is Fate.DESTROYED or (fate in _STRANDED and not won):
            lost.append(vehicle.name)
            after = replace(after, spare=(*after.spare, *living))
        else:
            kept.append(replace(vehicle, damage=damage_of(match.rules, world, unit)))
    for vehicle in kept:
        after = _taken_in(after, vehicle)
    debrief = Debrief(contract, won, kills.total(), tuple(lost), tuple(fallen), tuple(promoted))
    advance = _advance(replace(after, history=(*run.history, debrief)))
    history = *run.history, replace(debrief, advance=advance)
    return with_offers(replace(after, history=history, purse=after.purse + advance))


def kills_in(match: Match) -> Counter[str]:
    """Each enemy that was put out goes to the last of the company's vehicles that attacked it."""
    world, launchers, last = match.state.world, launchers_in(match), {}
    for event, after in match.beats():
        attacker = launchers.get(event.unit, event.unit)
        if attacker is None or event.target is None or side_of(world, event.target) != THEIRS:
            continue
        if side_of(match.opening.world, attacker) == OURS and not is_extra(after.world, event.target):
            last[event.target] = name_of(match.opening.world, attacker)
    return Counter(name for enemy, name in last.items() if fate_of(world, enemy) in _KILLED)


def _blooded(vehicle: Vehicle, match: Match, unit: int, kills: int) -> Vehicle:
    """With the battle on its record and on its crew's, the dead included."""
    crew = []
    for berth, one in vehicle.stations:
        wounds = berth.health - match.rules.steward.health_left(match.state.world, unit, one.aboard(berth))
        crew.append(
            Person(one.name, one.battles + 1, one.kills + kills, wounds) if berth.named else Person("", wounds=wounds)
        )
    return replace(vehicle, crew=tuple(crew), battles=vehicle.battles + 1, kills=vehicle.kills + kills)


def _living(vehicle: Vehicle) -> list[Person]:
    """Of those who have names."""
    return [one for berth, one in vehicle.stations if berth.named and one.wounds < berth.health]


def _taken_in(run: Run, vehicle: Vehicle) -> Run:
    """With the place of each of its dead filled. A body of hands is never quite wiped out."""
    crew = []
    for berth, one in vehicle.stations:
        if one.wounds >= berth.health:
            run, one = fill(run, berth) if berth.named else (run, one.fit_for(berth))
        crew.append(one)
    return replace(run, vehicles=(*run.vehicles, replace(vehicle, crew=tuple(crew))))


def _advance(run: Run) -> int:
    """So that a defeat is not the end, and the company can always field something."""
    if run.over:
        return 0
    cheapest = 0 if run.vehicles else min(one.price for one in stock(run.theatre).values())
    shortfall = 0 if run.history[-1].won else round(BACKING * strength(run)) - run.worth
    return max(0, shortfall, cheapest - run.purse)

"""What the screen shows of ships and torpedoes."""

import math
from collections.abc import Iterator

from game.rules.salvo.attacks import is_dud
from game.rules.salvo.house import house_of
from game.rules.salvo.models import HELM, PILOT, Arm, Design
from game.rules.salvo.orders import GRAMMAR
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.ships import (
    Gun,
    Hull,
    Ship,
    Torpedo,
    drift_point,
    ready_weapons,
    thrust_of,
    weapon_of,
)
from game.rules.salvo.torpedoes import homing
from game.rules.salvo.weapons import RUN_NEEDED, damage_of, reach_of
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.marks import Course, Drift, Marks, Stroke
from game.turns.objectives import Objective
from game.turns.panels import Arc, Sheet, Station, Token
from game.turns.state import State, setup_of
from game.world.units import Hidden, name_of, pose_of
from game.world.world import World

Figure = tuple[Message | str, Message | str]
_SEALED = {
    "move": msg("Plotted"),
    "fire": msg("Will fire"),
    "ram": msg("Will ram"),
    "dodge": msg("Will dodge"),
    "guard": msg("On guard"),
    "hold": msg("Will hold"),
}


def token(world: World, unit: int) -> Token:
    hull = world.get(unit, Hull)
    if flight := world.find(unit, Torpedo):
        return Token(hull.points, hull.full, states=(_menace(world, unit, flight),), minor=is_dud(world, unit))
    if not (ship := world.find(unit, Ship)):
        wanted = any(unit in objective.subjects for _, objective in world.all(Objective))
        return Token(hull.points, hull.full, minor=not wanted)
    turrets = tuple(gun.pointing for gun in ship.guns if weapon_of(world, unit, gun.name).is_turret)
    pace = setup_of(world).length(math.hypot(*ship.velocity))
    return Token(hull.points, hull.full, turrets, pace, states=tuple(_states(world, unit, ship)))


def _menace(world: World, unit: int, flight: Torpedo) -> Verdict:
    if not is_dud(world, unit):
        return Verdict(msg("Score {score}", score=flight.score), Tone.HIT)
    return Verdict(msg("Score {score}: it will miss", score=flight.score), Tone.PLAIN)


def _states(world: World, unit: int, ship: Ship) -> Iterator[Verdict]:
    if ship.drive_wrecked:
        yield Verdict(msg("Drive wrecked"), Tone.BAD)
    if any(gun.wrecked for gun in ship.guns):
        yield Verdict(msg("Turret wrecked"), Tone.BAD)
    if world.has(unit, Hidden):
        yield Verdict(msg("Hidden"), Tone.GOOD)


def arcs(world: World, unit: int) -> tuple[Arc, ...]:
    if not world.has(unit, Ship):
        return ()
    house, fields = house_of(world), []
    limits = ((msg("Short"), house.bands.short), (msg("Medium"), house.bands.medium), (msg("Long"), math.inf))
    for weapon in ready_weapons(world, unit).values():
        reach = reach_of(house, weapon)
        last = next(label for label, limit in limits if limit >= reach)
        fields.append(Arc(weapon.bearing, weapon.width, (*(band for band in limits if band[1] < reach), (last, reach))))
    return tuple(dict.fromkeys(fields))


def sheet(view: State, unit: int) -> Sheet:
    world = view.world
    if flight := world.find(unit, Torpedo):
        figures: tuple[Figure, ...] = (
            (msg("Target"), name_of(world, flight.target)),
            (msg("Attack"), str(flight.score)),
            (msg("Defence"), str(house_of(world).torpedo_score)),
            (msg("Damage"), str(house_of(world).torpedo.damage)),
        )
        return Sheet(msg("Torpedo"), (), figures, ())
    if not world.has(unit, Ship):
        return Sheet(msg("Armour"), (), (_armour(world, unit),), ())
    return Sheet(msg("Ship"), (), tuple(_figures(world, unit)), tuple(_stations(view, unit)))


def _armour(world: World, unit: int) -> Figure:
    armour = world.get(unit, Hull).armour
    needed = RUN_NEEDED[armour]
    return msg("Armour"), msg("{armour}: {needed} laser hits", armour=armour, needed=needed) if needed > 1 else str(
        armour
    )


def _figures(world: World, unit: int) -> Iterator[Figure]:
    design, ship, thrust = (
        world.get(unit, Design),
        world.get(unit, Ship),
        setup_of(world).length(thrust_of(world, unit)),
    )
    yield msg("Thrust, turn"), msg("{thrust}, {degrees}°", thrust=thrust, degrees=design.turn_rate)
    yield msg("Piloting"), f"{ship.piloting} {design.manoeuvrability:+}"
    yield _armour(world, unit)
    yield from ((gun.name, _weapon_line(world, unit, gun)) for gun in ship.guns)
    if design.prow:
        yield msg("Prow"), msg("Half damage in its rams")


def _weapon_line(world: World, unit: int, gun: Gun) -> Message | str:
    weapon = weapon_of(world, unit, gun.name)
    damage = str(damage_of(house_of(world), weapon))
    if weapon.kind is Arm.TORPEDO:
        return msg("{damage}, {count} left", damage=damage, count=weapon.load - gun.launched)
    if gun.wrecked:
        return msg("Destroyed")
    if gun.burning is not None and RUN_NEEDED[world.get(gun.burning, Hull).armour] > 1:
        return msg("{damage}, run of {count}", damage=damage, count=gun.run)
    return damage


def _stations(view: State, unit: int) -> Iterator[Station]:
    """Another side's orders are not in the view, so its stations show only whether they work."""
    world = view.world
    verbs = {
        decision.station: GRAMMAR.read(order).verb for decision, order in view.turn.sealed if decision.unit == unit
    }

    def state(station: str) -> Verdict:
        return Verdict(_SEALED[verbs[station]], Tone.HIT) if station in verbs else Verdict(msg("Ready"), Tone.GOOD)

    yield Station(HELM, msg("Moves"), "thrust", state(HELM))
    yield Station(PILOT, msg("Acts"), "wheel", state(PILOT))
    for gun in world.get(unit, Ship).guns:
        if weapon_of(world, unit, gun.name).is_turret:
            idle = msg("Destroyed") if gun.wrecked else msg("No gunner") if gun.gunner is None else None
            role = msg("Gunner") if gun.gunner is None else msg("Gunner {skill}", skill=gun.gunner)
            yield Station(gun.name, role, "turret", Verdict(idle, Tone.BAD) if idle else state(gun.name))


def marks(view: State) -> Marks:
    world = view.world
    if view.turn.round and not view.turn.pending:
        # The round is being played out, so there is nothing left to foresee.
        return Marks(strokes=_runs(world, world))
    outlook = Outlook(view)
    rings = {unit: thrust_of(world, unit) * outlook.is_unplotted(unit) for unit in outlook.moves}
    return Marks(
        drifts=tuple(Drift(unit, drift_point(world, unit), reach) for unit, reach in rings.items()),
        courses=tuple(Course(unit, (move.flown,)) for unit, move in (outlook.declared.moves | outlook.runs).items()),
        strokes=_runs(world, outlook.world),
    )


def _runs(world: World, after: World) -> tuple[Stroke, ...]:
    """From each torpedo to where its target is taken to end."""
    ends = ((pose_of(world, one), pose_of(after, world.get(one, Torpedo).target)) for one in homing(world))
    return tuple(Stroke((start.point, end.point), None, Tone.BAD, dashed=True) for start, end in ends)

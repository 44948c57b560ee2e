"""What the screen shows of a vehicle, and of the battle."""

from collections.abc import Iterator

from game.common.initiative import Initiative
from game.rules.throttle.actions import uses_left
from game.rules.throttle.activation import in_play
from game.rules.throttle.controls import BUTTONS
from game.rules.throttle.danger import Danger, Spot
from game.rules.throttle.house import house_of
from game.rules.throttle.integrity import CAUGHT, CLEAR
from game.rules.throttle.models import BANDS, Design, Mount, Post
from game.rules.throttle.shooting import posts, unsteadiness, weapon_of
from game.rules.throttle.table import knockout_chance
from game.rules.throttle.travel import coasting_path
from game.rules.throttle.vehicle import (
    Activation,
    Condition,
    Member,
    Motion,
    Structure,
    armour_of,
    crew_of,
    factor_of,
    frame_of,
    gear,
    guns_of,
    is_hulk,
)
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.marks import Drift, Marks, Patch, Stroke
from game.turns.objectives import Objective
from game.turns.panels import Arc, Face, Ledger, Sheet, Slot, Station, Token
from game.turns.state import BATTLE
from game.world.shapes import Polygon
from game.world.units import Body, Hidden, is_fighting, pose_of
from game.world.world import World

BAND_NAMES = msg("Short"), msg("Medium"), msg("Long")
STATIONS = {Post.PILOT: (msg("Pilot"), "wheel"), Post.GUNNER: (msg("Gunner"), "fire")}
INTEGRITY = msg("Integrity")


def token(world: World, unit: int) -> Token:
    left, full = world.get(unit, Condition).integrity, frame_of(world, unit).integrity
    if structure := world.find(unit, Structure):
        wanted = any(unit in objective.subjects for _, objective in world.all(Objective))
        return Token(left, full, minor=not (structure.marked or wanted))
    turrets = tuple(gun.pointing for gun in guns_of(world, unit) if weapon_of(world, unit, gun).mount is Mount.TURRET)
    return Token(left, full, turrets, gear(factor_of(world, unit)), states=tuple(_states(world, unit)))


def _states(world: World, unit: int) -> Iterator[Verdict]:
    if not is_fighting(world, unit):
        return
    condition, unsteady = world.get(unit, Condition), unsteadiness(world, pose_of(world, unit))
    troubles = (
        (not world.get(unit, Motion).in_control, msg("Out of control")),
        (condition.weakened, msg("Weakened")),
        (any(gun.lost for gun in guns_of(world, unit)[:1]), msg("Main gun lost")),
        (condition.drive_hit, msg("Damaged drive")),
        (condition.sights_hit, msg("Damaged sights")),
        (unsteady and any(posts(world, unit)), msg("Unsteady: −{points} to shoot", points=unsteady)),
    )
    yield from (Verdict(label, Tone.BAD) for applies, label in troubles if applies)
    if condition.braced:
        yield Verdict(msg("Braced +{points}", points=condition.braced), Tone.GOOD)
    if world.has(unit, Hidden):
        yield Verdict(msg("Hidden"), Tone.GOOD)


def arcs(world: World, unit: int) -> tuple[Arc, ...]:
    if not is_fighting(world, unit):
        return ()
    bands = tuple(zip(BAND_NAMES, house_of(world).band_limits, strict=True))
    weapons = (weapon_of(world, unit, gun) for _, gun in posts(world, unit))
    return tuple(dict.fromkeys(Arc(one.bearing, one.arc, bands[: BANDS.index(one.range) + 1]) for one in weapons))


def sheet(world: World, unit: int) -> Sheet:
    armour = msg("Armour"), str(armour_of(world, unit))
    if world.has(unit, Structure):
        return Sheet(msg("Armour"), (), (armour,), (), INTEGRITY)
    faces = tuple(Face(bearing, armour[1]) for bearing in range(0, 360, 90))
    stations = tuple(
        Station(one.name, *STATIONS[one.station], _doing(world, unit, one)) for one in crew_of(world, unit)
    )
    return Sheet(msg("Armour"), faces, tuple(_figures(world, unit)), stations, INTEGRITY)


def _figures(world: World, unit: int) -> Iterator[tuple[Message | str, Message | str]]:
    design = world.get(unit, Design)
    yield msg("Base speed"), msg("{metres} m", metres=float(design.base_speed))
    yield msg("Handling"), f"{design.handling:+}"
    if is_fighting(world, unit):
        yield msg("At 0 integrity"), msg("{figure}% out", figure=round(100 * knockout_chance(world, unit)))
    for gun in guns_of(world, unit):
        yield gun.name, msg("Destroyed") if gun.lost else str(weapon_of(world, unit, gun).damage)
    for verb, ability in design.actions.listed.items():
        if ability.uses:
            yield BUTTONS[verb][0], f"{uses_left(world, unit, verb)}/{ability.uses}"


def _doing(world: World, unit: int, member: Member) -> Verdict:
    if member.got_clear is not None:
        return CLEAR if member.got_clear else CAUGHT
    if member.wounds:
        return Verdict(msg("Wounded"), Tone.BAD)
    activation = world.find(unit, Activation) or Activation(house_of(world).pilot_actions)
    if activation.ended or not is_fighting(world, unit):
        return Verdict(msg("Idle"), Tone.PLAIN)
    if member.station is Post.PILOT and activation.actions:
        return Verdict(msg("Actions: {count}", count=activation.actions), Tone.GOOD)
    if member.station is Post.PILOT or member.name in activation.fired:
        return Verdict(msg("Spent"), Tone.PLAIN)
    armed = any(shooter == member for shooter, _ in posts(world, unit))
    return Verdict(msg("Ready"), Tone.GOOD) if armed else Verdict(msg("Idle"), Tone.PLAIN)


def order_of_play(world: World) -> tuple[Slot, ...]:
    turns = ((unit, world.find(unit, Activation)) for unit in in_play(world) if is_fighting(world, unit))
    return tuple(Slot(unit, str(world.get(unit, Initiative).total), bool(turn and turn.ended)) for unit, turn in turns)


def marks(world: World) -> Marks:
    """Where each hulk will coast to, and where it is more dangerous to be hit (T9)."""
    danger, hulks = world.get(BATTLE, Danger), (unit for unit, _ in world.all(Body) if is_hulk(world, unit))
    drifts = tuple(Drift(hulk, coasting_path(world, hulk).end.point) for hulk in hulks if factor_of(world, hulk))
    areas = [_area(spot) for spot in danger.spots]
    return Marks(
        drifts,
        strokes=tuple(area for area in areas if isinstance(area, Stroke)),
        patches=tuple(area for area in areas if isinstance(area, Patch)),
        conditions=(_peril(danger.everywhere),) if danger.everywhere else (),
    )


def _area(spot: Spot) -> Stroke | Patch:
    peril = _peril(spot.modifier)
    label = msg("{name}: {effect}", name=spot.name, effect=peril.label)
    if isinstance(spot.shape, Polygon):
        return Stroke((*spot.shape.points, spot.shape.points[0]), label, peril.tone, dashed=True)
    return Patch(spot.shape, label, peril.tone)


def _peril(modifier: int) -> Verdict:
    label = msg("Integrity rolls {value}", value=f"{modifier:+}".replace("-", "−"))
    return Verdict(label, Tone.BAD if modifier > 0 else Tone.GOOD)


def ledger(world: World) -> Ledger | None:
    """What became of the crews of those that were sent to the table."""
    rows = []
    for unit, condition in world.all(Condition):
        if condition.rolls:
            crew = crew_of(world, unit)
            lost = sum(member.got_clear is False for member in crew)
            wounded = sum(member.wounds > 0 and member.got_clear is not False for member in crew)
            rows.append((unit, tuple(map(str, (condition.rolls, len(crew) - wounded - lost, wounded, lost)))))
    headings = msg("Integrity rolls"), msg("Crew unhurt"), msg("Crew wounded"), msg("Crew lost")
    return Ledger(msg("The cost"), headings, tuple(rows)) if rows else None

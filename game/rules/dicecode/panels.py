"""What the screen shows of a vehicle."""

from collections.abc import Iterator

from game.common.initiative import Initiative, in_order
from game.rules.dicecode.activation import sits_out
from game.rules.dicecode.components import (
    Activation,
    Condition,
    Evaded,
    Gun,
    Member,
    Motion,
    Outflown,
    Stance,
    Structure,
)
from game.rules.dicecode.evasion import defence_of, is_surprised
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Post
from game.rules.dicecode.people import is_bystander
from game.rules.dicecode.shot import BANDS
from game.rules.dicecode.speed import top_speeds
from game.rules.dicecode.vehicle import crew_of, guns_of, handling_of, is_on_foot, pilot_of
from game.rules.dicecode.weapons import arc_of, guns_in_reach, is_turret, pointing, posts, weapon_of
from game.rules.dicecode.wording import BANDS as BAND_NAMES
from game.rules.dicecode.wording import POSTS
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.objectives import Objective
from game.turns.panels import Arc, Face, Sheet, Slot, Station, Token
from game.world.units import Hidden
from game.world.world import World

ICONS = {Post.PILOT: "wheel", Post.GUNNER: "fire", Post.PASSENGER: "crew"}


def token(world: World, unit: int) -> Token:
    condition, motion, design = world.get(unit, Condition), world.get(unit, Motion), world.get(unit, Design)
    if structure := world.find(unit, Structure):
        wanted = any(unit in objective.subjects for _, objective in world.all(Objective))
        return Token(condition.hull, design.hull, minor=not (structure.marked or wanted))
    turrets = tuple(pointing(world, unit, gun) for gun in guns_of(world, unit) if is_turret(world, unit, gun))
    pace = "" if is_on_foot(world, unit) else f"{'−' if motion.reversing else ''}{motion.speed}"
    token = Token(condition.hull, design.hull, turrets, pace, condition.burning, tuple(_states(world, unit)))
    stance = world.find(unit, Stance)
    return token._replace(
        screen=condition.screen,
        full_screen=design.screen,
        minor=is_bystander(world, unit),
        inverted=bool(stance and stance.rule == "D37"),
    )


def _states(world: World, unit: int) -> Iterator[Verdict]:
    condition, motion, outflown = world.get(unit, Condition), world.get(unit, Motion), world.find(unit, Outflown)
    troubles = (
        (not motion.in_control, msg("Out of control")),
        (condition.shaken, msg("Cannot fire")),
        (condition.burning, msg("On fire")),
        (is_surprised(world, unit), msg("Surprised")),
        (outflown, msg("Overshot") if outflown and outflown.overshot else msg("Cannot manoeuvre")),
    )
    yield from (Verdict(label, Tone.BAD) for applies, label in troubles if applies)
    if world.has(unit, Hidden):
        yield Verdict(msg("Hidden"), Tone.GOOD)
    if stance := world.find(unit, Stance):
        yield Verdict(stance.label, Tone.BAD if stance.handling.mean < 0 else Tone.GOOD)
    if motion.slip:
        yield Verdict(msg("Crabbing"), Tone.GOOD)
    if world.has(unit, Evaded) and isinstance(total := defence_of(world, unit), int):
        yield Verdict(msg("Evasion {total}", total=total), Tone.PLAIN)


def arcs(world: World, unit: int) -> tuple[Arc, ...]:
    if world.has(unit, Structure):
        return ()
    bands = tuple(zip((BAND_NAMES[band] for band in BANDS), house_of(world).band_limits, strict=True))
    working = (gun for gun in _all_guns(world, unit) if not gun.destroyed)
    fields = (
        Arc(*arc_of(world, unit, gun), bands[: BANDS.index(weapon_of(world, unit, gun).range) + 1]) for gun in working
    )
    return tuple(dict.fromkeys(fields))


def _all_guns(world: World, unit: int) -> list[Gun]:
    """The vehicle's, and one of each kind of personal weapon that can be fired from it."""
    return list(dict.fromkeys((*guns_of(world, unit), *(gun for _, gun in posts(world, unit) if gun.carried))))


def sheet(world: World, unit: int) -> Sheet:
    armour = world.get(unit, Design).armour
    if structure := world.find(unit, Structure):
        facts = (msg("Armour"), str(armour.front)), (msg("Class"), str(structure.grade))
        return Sheet(msg("Armour"), (), facts, ())
    values = () if is_on_foot(world, unit) else (armour.front, armour.side, armour.rear, armour.side)
    faces = tuple(Face(90 * quarter, str(value)) for quarter, value in enumerate(values))
    figures = tuple(_figures(world, unit))
    if is_on_foot(world, unit):
        return Sheet(msg("On foot"), faces, figures, (), msg("Health"))
    stations = (
        Station(m.name, POSTS[m.station], ICONS[m.station], _doing(world, unit, m)) for m in crew_of(world, unit)
    )
    return Sheet(msg("Armour"), faces, figures, tuple(stations))


def _figures(world: World, unit: int) -> Iterator[tuple[Message | str, Message | str]]:
    design, condition = world.get(unit, Design), world.get(unit, Condition)
    if is_on_foot(world, unit):
        yield msg("Dodge"), str(pilot_of(world, unit).dodge)
    else:
        yield msg("Top speeds"), " / ".join(map(str, top_speeds(world, unit)))
        yield msg("Handling"), handling_of(world, unit).signed
    yield from ((gun.name, _weapon_line(world, unit, gun)) for gun in _all_guns(world, unit))
    if design.smoke:
        yield msg("Smoke"), f"{condition.smoke}/{design.smoke}"


def _weapon_line(world: World, unit: int, gun: Gun) -> Message | str:
    weapon = weapon_of(world, unit, gun)
    damage: Message | str = str(weapon.damage)
    if weapon.burst > 1:
        damage = msg("{damage}, {shots} shots", damage=damage, shots=weapon.burst)
    if weapon.blast:
        damage = msg("{damage}, blast", damage=damage)
    if gun.destroyed:
        return msg("Destroyed")
    if gun.jammed:
        return msg("{damage}, jammed", damage=damage)
    return msg("{damage}, damaged", damage=damage) if gun.damaged else damage


def _doing(world: World, unit: int, member: Member) -> Verdict:
    activation = world.find(unit, Activation) or Activation()
    if member.health <= 0:
        return Verdict(msg("Down"), Tone.BAD)
    if member.station is Post.PILOT and world.get(unit, Condition).stunned:
        return Verdict(msg("Stunned"), Tone.BAD)
    if member.aiming is not None:
        return Verdict(msg("Aiming"), Tone.HIT)
    if member.station is Post.PILOT and not activation.moved:
        return Verdict(msg("To move"), Tone.GOOD)
    if member.acted or activation.ended or not guns_in_reach(world, unit, member):
        return Verdict(msg("Spent") if member.acted else msg("Idle"), Tone.PLAIN)
    return Verdict(msg("Ready, wounded") if member.wounds else msg("Ready"), Tone.GOOD)


def order_of_play(world: World) -> tuple[Slot, ...]:
    playing = (unit for unit in in_order(world) if not sits_out(world, unit))
    rolled = ((unit, world.find(unit, Initiative), world.find(unit, Activation)) for unit in playing)
    return tuple(Slot(unit, str(roll.total) if roll else "", bool(turn and turn.ended)) for unit, roll, turn in rolled)

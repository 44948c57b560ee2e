"""What the screen shows of a vehicle."""

from collections.abc import Iterator

from game.rules.dicecode.components import Activation, Condition, Evaded, Initiative, Member, Motion
from game.rules.dicecode.evasion import is_surprised
from game.rules.dicecode.house import house_of
from game.rules.dicecode.initiative import in_order
from game.rules.dicecode.models import Design, Mount, Post
from game.rules.dicecode.shot import BANDS, arc_of, weapon_of
from game.rules.dicecode.speed import top_speeds
from game.rules.dicecode.vehicle import crew_of, guns_of, handling_of
from game.rules.dicecode.wording import BANDS as BAND_NAMES
from game.rules.dicecode.wording import POSTS
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.panels import Arc, Face, Sheet, Slot, Station, Token
from game.world.world import World

ICONS = {Post.PILOT: "wheel", Post.GUNNER: "fire", Post.PASSENGER: "wrench"}


def token(world: World, unit: int) -> Token:
    condition, motion = world.get(unit, Condition), world.get(unit, Motion)
    turrets = tuple(gun.bearing for gun in guns_of(world, unit) if weapon_of(world, unit, gun).mount is Mount.TURRET)
    pace = f"{'−' if motion.reversing else ''}{motion.speed}"
    return Token(
        condition.hull, world.get(unit, Design).hull, turrets, pace, condition.burning, tuple(_states(world, unit))
    )


def _states(world: World, unit: int) -> Iterator[Verdict]:
    condition = world.get(unit, Condition)
    troubles = (
        (not world.get(unit, Motion).in_control, msg("Out of control")),
        (condition.shaken, msg("Cannot fire")),
        (condition.burning, msg("On fire")),
        (is_surprised(world, unit), msg("Surprised")),
    )
    yield from (Verdict(label, Tone.BAD) for applies, label in troubles if applies)
    if evaded := world.find(unit, Evaded):
        yield Verdict(msg("Evaded {total}", total=evaded.total), Tone.PLAIN)


def arcs(world: World, unit: int) -> tuple[Arc, ...]:
    bands = tuple(zip((BAND_NAMES[band] for band in BANDS), house_of(world).band_limits, strict=True))
    working = (gun for gun in guns_of(world, unit) if not gun.destroyed)
    fields = (
        Arc(*arc_of(world, unit, gun), bands[: BANDS.index(weapon_of(world, unit, gun).range) + 1]) for gun in working
    )
    return tuple(dict.fromkeys(fields))


def sheet(world: World, unit: int) -> Sheet:
    armour, (combat, maximum) = world.get(unit, Design).armour, top_speeds(world, unit)
    faces = ((0, armour.front), (90, armour.side), (180, armour.rear), (270, armour.side))
    figures: list[tuple[Message | str, Message | str]] = [
        (msg("Top speeds"), f"{combat} / {maximum}"),
        (msg("Handling"), handling_of(world, unit).signed),
    ]
    for gun in guns_of(world, unit):
        weapon = weapon_of(world, unit, gun)
        damage = str(weapon.damage) + (f" ×{weapon.burst}" if weapon.burst > 1 else "")
        fault = msg("{damage}, jammed", damage=damage) if gun.jammed else msg("{damage}, damaged", damage=damage)
        figures.append(
            (gun.name, msg("Destroyed") if gun.destroyed else fault if gun.jammed or gun.damaged else damage)
        )
    stations = (
        Station(m.name, POSTS[m.station], ICONS[m.station], _doing(world, unit, m)) for m in crew_of(world, unit)
    )
    return Sheet(msg("Armour"), tuple(Face(at, str(value)) for at, value in faces), tuple(figures), tuple(stations))


def _doing(world: World, unit: int, member: Member) -> Verdict:
    activation = world.find(unit, Activation) or Activation()
    if member.health <= 0:
        return Verdict(msg("Down"), Tone.BAD)
    if member.station is Post.PILOT and world.get(unit, Condition).stunned:
        return Verdict(msg("Stunned"), Tone.BAD)
    if member.aiming is not None:
        return Verdict(msg("Aiming"), Tone.HIT)
    if member.station is Post.PILOT and not activation.moved:
        return Verdict(msg("To drive"), Tone.GOOD)
    if member.acted or activation.ended or not member.weapons:
        return Verdict(msg("Spent") if member.acted else msg("Idle"), Tone.PLAIN)
    return Verdict(msg("Ready, wounded") if member.wounds else msg("Ready"), Tone.GOOD)


def order_of_play(world: World) -> tuple[Slot, ...]:
    rolled = ((unit, world.find(unit, Initiative), world.find(unit, Activation)) for unit in in_order(world))
    return tuple(Slot(unit, str(roll.total) if roll else "", bool(turn and turn.ended)) for unit, roll, turn in rolled)

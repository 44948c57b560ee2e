"""Each station's action bar."""

from game.common.paths import turns_within
from game.rules.salvo.models import HELM, PILOT, Arm, Design
from game.rules.salvo.orders import bare_order, opening_of
from game.rules.salvo.planning import no_torpedoes
from game.rules.salvo.ships import drift_point, ready_turrets, ready_weapons, thrust_of
from game.text import Message, msg
from game.turns.panels import Action, Choice, Controls, Lever, Notch, Pick
from game.turns.state import Decision
from game.world.world import World

TURN_STEP = 15  # degrees


def controls(world: World, decision: Decision) -> Controls:
    if decision.station == HELM:
        return _helm(world, decision)
    return _pilot(world, decision) if decision.station == PILOT else _turret(world, decision)


def _helm(world: World, decision: Decision) -> Controls:
    unit = decision.unit
    turns = sorted(turns_within(world.get(unit, Design).turn_rate, TURN_STEP))
    notches = tuple(Notch("turn", f"{turn:g}", f"{turn:+g}°" if turn else "0°", _caption(turn)) for turn in turns)
    choice = Choice(
        msg("Move"),
        bare_order(world, decision, "move"),
        Pick.POINT,
        radius=thrust_of(world, unit),
        hint=msg("The ship keeps this speed and course next round (S9)"),
        centre=drift_point(world, unit),
    )
    lever = Lever(msg("Bow"), notches, turns.index(0), swings=True)
    return Controls((Action(msg("Plot"), "thrust", "m", (choice,)),), lever)


def _caption(turn: float) -> Message:
    return msg("to starboard") if turn > 0 else msg("to port") if turn else msg("no turn")


def _pilot(world: World, decision: Decision) -> Controls:
    unit, design = decision.unit, world.get(decision.unit, Design)
    actions = []
    if beams := _shots(world, unit, Arm.PARTICLE_BEAM, msg("A fixed beam: it fires where the bow points (S8)")):
        actions.append(Action(msg("Fire"), "fire", "f", beams))
    if any(weapon.kind is Arm.TORPEDO for weapon in design.weapons.values()):
        tubes = _shots(world, unit, Arm.TORPEDO, msg("It flies half the way now, and strikes next round (S7)"))
        actions.append(Action(msg("Torpedo"), "torpedo", "p", tubes, None if tubes else no_torpedoes(world, unit)))
    dodge = _plain(world, decision, "dodge", msg("Dodge"), msg("One roll answers every attack on the ship (S2)"))
    actions.append(Action(dodge.label, "dodge", "d", (dodge,)))
    if ready_turrets(world, unit):
        hold = _plain(world, decision, "hold", msg("Hold"), msg("Fly steady, so that the turrets aim their best (S6)"))
        actions.append(Action(hold.label, "end", "w", (hold,)))
    charge = Choice(msg("Ram"), opening_of(world, unit, None), Pick.TARGET, hint=msg("Both ships take damage (S10)"))
    # A ram hurts the rammer, so only a ship that is built for it starts with one selected.
    actions.insert(0 if design.prow else len(actions), Action(charge.label, "ram", "r", (charge,)))
    return Controls(tuple(actions), no_lever=msg("The pilot has one action"))


def _shots(world: World, unit: int, kind: Arm, hint: Message) -> tuple[Choice, ...]:
    names = (name for name, weapon in ready_weapons(world, unit).items() if weapon.kind is kind)
    return tuple(_shot(world, unit, name, hint) for name in names)


def _shot(world: World, unit: int, weapon: str, hint: Message | None = None) -> Choice:
    return Choice(msg("{weapon}", weapon=weapon), opening_of(world, unit, weapon), Pick.TARGET, hint=hint)


def _plain(world: World, decision: Decision, verb: str, label: Message, hint: Message) -> Choice:
    return Choice(label, bare_order(world, decision, verb), hint=hint)


def _turret(world: World, decision: Decision) -> Controls:
    turret = decision.station or ""
    guard = _plain(world, decision, "guard", msg("Guard"), msg("Fire at the nearest torpedo, even a new one (S6)"))
    hold = _plain(world, decision, "hold", msg("Hold"), msg("Do not fire"))
    actions = (
        Action(msg("Fire"), "turret", "f", (_shot(world, decision.unit, turret),)),
        Action(guard.label, "torpedo", "g", (guard,)),
        Action(hold.label, "end", "w", (hold,)),
    )
    return Controls(actions, no_lever=msg("Turret: {weapon}", weapon=turret))

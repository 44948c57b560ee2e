"""Control rolls, accidents, and getting back in control (D26 to D29)."""

from enum import Enum

from game.common.grammar import refuse
from game.common.verdicts import FAILED, PASSED, pass_or_fail
from game.dice import NOTHING, Code, Dice, Modifier, Request, Table, explore, itemised
from game.rules.dicecode.components import Activation, Condition, Motion
from game.rules.dicecode.damage import leading_face, protection_of, take_damage
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import halved
from game.rules.dicecode.vehicle import (
    at_scale,
    busyness,
    change_member,
    has_overshot,
    is_still,
    is_vehicle,
    pilot_of,
    piloting,
    require_pilot,
    require_unmoved,
    set_speed,
    speed_of,
)
from game.rules.dicecode.wording import GRAMMAR
from game.rules.dicecode.wrecks import wreck_if_holed
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind, Tone, Verdict
from game.turns.forecast import Check, Forecast, Plan
from game.turns.orders import IllegalOrder, Order
from game.world.geometry import Path
from game.world.records import record
from game.world.sweep import drivable
from game.world.units import Body, is_fighting, name_of, pose_of
from game.world.world import World

SPIN_THIRDS = (-3, -2, -1, 1, 2, 3)


class Accident(Enum):
    SKID = Verdict(msg("Skid"), Tone.BAD)
    SPIN = Verdict(msg("Spin"), Tone.BAD)
    CRASH = Verdict(msg("Crash"), Tone.BAD)


def accident_table(world: World) -> Table[Accident | None]:
    """Read with the roll less what it had to reach, so a failure is negative (D28)."""
    margins = house_of(world).accident
    return Table((1 - margins.crash, 1 - margins.spin, 0), (Accident.CRASH, Accident.SPIN, Accident.SKID, None))


def control_rolls(world: World, unit: int, speed: Code, danger: Code = NOTHING) -> tuple[Request, Request]:
    """Piloting + handling, and the roll of the speed code that it must equal (D26)."""
    pull = itemised(Modifier(msg("Speed"), speed, "D26"), Modifier(msg("Failed manoeuvre"), danger, "D30"))
    return piloting(world, unit, msg("Control"), "D26"), Request(msg("Speed"), "D26", pull)


def chance_of_keeping_control(world: World, unit: int, speed: Code, danger: Code = NOTHING) -> float:
    rolls = control_rolls(world, unit, speed, danger)
    return explore(lambda dice: keeps_control(*rolls, dice))[True]


def keeps_control(roll: Request, pull: Request, dice: Dice) -> bool:
    return dice.reaches(roll, pull)


def activations_through_next(world: World, unit: int) -> int:
    """How many activations end between now and the end of the unit's next one."""
    activation = world.find(unit, Activation)
    return 2 if activation and not activation.ended else 1


@record("dicecode.control_roll")
class ControlRoll:
    unit: int
    danger: Code = NOTHING

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit) or not is_vehicle(world, unit) or is_still(world, unit):
            return
        roll, pull = control_rolls(world, unit, speed_of(world, unit), self.danger)
        with draft.dice.harming(unit):
            accident = draft.dice.read(roll, accident_table(world), pull)
        title = msg("{unit} fights for control", unit=name_of(world, unit))
        draft.tell(Event(Kind.OTHER, title, "D26", unit, verdict=FAILED if accident else PASSED))
        if accident:
            suffer(draft, unit, accident)


def suffer(draft: Draft, unit: int, accident: Accident) -> None:
    """Each accident includes those below it (D28)."""
    world, speed = draft.world, speed_of(draft.world, unit)
    world.change(unit, Condition, shaken=activations_through_next(world, unit))
    notes = [msg("Nobody aboard fires until the end of its next activation")]
    paths: tuple[Path, ...] = ()
    if accident is not Accident.SKID:
        paths = (_spin(draft, unit),)
        world.change(unit, Motion, in_control=not speed)
    if accident is Accident.SPIN:
        set_speed(world, unit, halved(speed))
        notes += [] if is_still(world, unit) else [msg("Out of control, at {speed}", speed=str(speed_of(world, unit)))]
    if accident is Accident.CRASH and speed:
        protection = protection_of(world, unit, leading_face(world, unit))
        with draft.dice.harming(unit):
            roll = draft.dice.total(Request.plain(msg("Damage"), at_scale(world, speed), "D28"))
        notes += [protection.sum_shown(roll), take_damage(world, unit, protection, roll)]
        set_speed(world, unit, NOTHING)
    title = msg("{unit} loses control", unit=name_of(world, unit))
    draft.tell(Event(Kind.SKID, title, "D28", unit, verdict=accident.value, notes=tuple(notes), paths=paths))
    wreck_if_holed(draft, unit)


def _spin(draft: Draft, unit: int) -> Path:
    twist = draft.dice.pick(msg("Spin"), SPIN_THIRDS, "D28") * house_of(draft.world).spin / 3
    spin = drivable(draft.world, unit, Path(pose_of(draft.world, unit), 0, twist))
    draft.world.change(unit, Body, pose=spin.end)
    return spin


def plan_regain(world: World, unit: int, order: Order) -> Plan:
    if order.args and order.args[0].lower() != "control":
        raise GRAMMAR.usage(order)
    pilot = require_pilot(world, unit, order)
    if world.get(unit, Motion).in_control:
        raise IllegalOrder("in_control", msg("{unit} is in control", unit=name_of(world, unit)), "D29")
    # Overshooting takes the move away, and not this action (D31).
    if not has_overshot(world, unit):
        require_unmoved(world, unit)
    refuse(busyness(world, unit, pilot))
    return Plan((RegainControl(unit),))


@record("dicecode.regain")
class RegainControl:
    """A new control roll, as the pilot's main action. Failing it makes nothing worse (D29)."""

    unit: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        with draft.dice.harming(unit):
            regained = keeps_control(*control_rolls(world, unit, speed_of(world, unit)), draft.dice)
        self.assume(world)
        world.change(unit, Motion, in_control=regained)
        title = msg("{unit} tries to regain control", unit=name_of(world, unit))
        draft.tell(Event(Kind.OTHER, title, "D29", unit, verdict=PASSED if regained else FAILED))

    def assume(self, world: World) -> None:
        change_member(world, self.unit, pilot_of(world, self.unit).name, acted=True)
        world.change(self.unit, Motion, in_control=True)

    def forecast(self, world: World) -> Forecast:
        speed = speed_of(world, self.unit)
        outcomes = pass_or_fail(chance_of_keeping_control(world, self.unit, speed))
        return Forecast(msg("Regain control"), (Check(*control_rolls(world, self.unit, speed), outcomes),))

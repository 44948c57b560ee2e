"""The order to move: which paths may be plotted (D9, G5)."""

from dataclasses import replace
from functools import lru_cache

from game.common.grammar import number_in, refuse
from game.common.paths import SHORTENED, in_the_way, require_turn, turns_within
from game.dice import Chances, explore
from game.rules.dicecode.collision import Blow, blows, resolve_blow
from game.rules.dicecode.control import Accident
from game.rules.dicecode.speed import (
    Pace,
    can_steer,
    is_flat_out,
    ordered_pace,
    pace_refusal,
    paces,
    path_at,
    runaway_pace,
    turn_limit,
)
from game.rules.dicecode.travel import arrive, drive_odds, ends_off_map, travel
from game.rules.dicecode.vehicle import require_pilot, require_unmoved
from game.rules.dicecode.wording import DRIVING
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.forecast import Forecast, Plan
from game.turns.naming import describe
from game.turns.orders import IllegalOrder, Order
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.media import Medium
from game.world.records import record
from game.world.sweep import drivable, first_clear, first_contact
from game.world.units import name_of
from game.world.world import World


def clear_move(world: World, unit: int) -> tuple[Pace, float] | None:
    """A pace and a turn that hit nothing, if any are left. Short moves are tried first."""
    for pace in sorted(paces(world, unit), key=lambda pace: pace.speed.mean):
        if path := first_clear(world, unit, _fan(path_at(world, unit, pace, 0), turn_limit(world, unit, pace.speed))):
            return pace, path.turn
    return None


@lru_cache(maxsize=32)
def _fan(straight: Path, limit: int) -> tuple[Path, ...]:
    return tuple(Path(straight.start, straight.length, turn) for turn in turns_within(limit))


def plan_move(world: World, unit: int, order: Order) -> Plan:
    if order.args:
        raise IllegalOrder("not_on_foot", msg("only a person on foot goes straight to a point"), "D9")
    require_pilot(world, unit, order)
    require_unmoved(world, unit)
    pace, steering = ordered_pace(world, unit, order), can_steer(world, unit)
    path = path_at(world, unit, pace, number_in(order, "turn", 0))
    if steering:
        refuse(pace_refusal(world, unit, pace, acting=False))
    elif path.turn or pace != runaway_pace(world, unit):
        reason = msg("out of control, it runs straight at {speed}", speed=str(runaway_pace(world, unit).speed))
        raise IllegalOrder("out_of_control", reason, "D29")
    require_turn(path, turn_limit(world, unit, pace.speed), "D9")

    notes = (
        [msg("Flat out: the pilot only drives this round")] if steering and is_flat_out(world, unit, pace.speed) else []
    )
    if contact := first_contact(world, unit, path):
        if steering and clear_move(world, unit):
            raise in_the_way(world, path, contact)
        notes.append(msg("No clear path: it will hit {obstacle}", obstacle=describe(world, contact.obstacle)))
    driven = drivable(world, unit, path)
    if not contact and driven != path:
        notes.append(SHORTENED)
    leaves_map = ends_off_map(world, unit, pace, driven, contact.obstacle if contact else None)
    return Plan((Move(unit, pace, path),), (driven,), leaves_map=leaves_map, collides=bool(contact), notes=tuple(notes))


@record("dicecode.move")
class Move:
    unit: int
    pace: Pace
    path: Path

    def run(self, draft: Draft) -> None:
        travel(draft, self.unit, self.pace, self.path, self._title(draft.world), "D9")

    def assume(self, world: World) -> None:
        arrive(world, self.unit, self.pace, drivable(world, self.unit, self.path))

    def forecast(self, world: World) -> Forecast:
        if not self.pace.speed:
            return Forecast(msg("Pivot") if self.path.turn else msg("Stand still"))
        driven = drivable(world, self.unit, self.path)
        check, accidents = drive_odds(world, self.unit, [driven], self.pace.speed)
        risks = tuple((accident.value.label, accidents[accident]) for accident in Accident if accidents[accident])
        forecast = Forecast(DRIVING[setup_of(world).medium], (check,), course(world, self.pace, driven), risks=risks)
        if contact := first_contact(world, self.unit, self.path):
            after = world.copy()
            self.assume(after)
            taken = blows(after, self.unit, contact.obstacle)
            dice = {unit: blow.dice_shown for unit, blow in taken.items()}
            return replace(forecast, damage={unit: _harm(blow) for unit, blow in taken.items()}, damage_dice=dice)
        return forecast

    def _title(self, world: World) -> Message:
        name = name_of(world, self.unit)
        if not self.pace.speed:
            return msg("{unit} pivots", unit=name) if self.path.turn else msg("{unit} stands still", unit=name)
        if self.pace.reversing:
            return msg("{unit} reverses at {speed}", unit=name, speed=str(self.pace.speed))
        if setup_of(world).medium is not Medium.GROUND:
            return msg("{unit} moves at {speed}", unit=name, speed=str(self.pace.speed))
        return msg("{unit} drives at {speed}", unit=name, speed=str(self.pace.speed))


def _harm(blow: Blow) -> Chances[int]:
    return explore(lambda dice: resolve_blow(blow, dice))


def course(world: World, pace: Pace, path: Path) -> Message:
    speed, metres = str(pace.speed), round(setup_of(world).metres(abs(path.length)), 1)
    return msg("{speed} · {metres} m · {degrees}°", speed=speed, metres=float(metres), degrees=round(abs(path.turn)))

"""The move action, and the straight run that follows every other action (T4, T5, G5)."""

import re
from dataclasses import replace

from game.common.grammar import number_in, refuse
from game.common.paths import in_the_way, require_turn
from game.rules.throttle.collision import Run, with_impacts
from game.rules.throttle.control import Regain, lose_control
from game.rules.throttle.house import house_of
from game.rules.throttle.models import Design, bare_factor
from game.rules.throttle.steering import VERDICTS, Steered, resolve_steering, steering, turn_on_failure
from game.rules.throttle.travel import (
    clear_move,
    gears_in_reach,
    path_at,
    spend_action,
    stays_in,
    travel,
)
from game.rules.throttle.vehicle import Activation, Motion, action_refusal, factor_of, factors_of, gear
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.naming import describe
from game.turns.orders import IllegalOrder, Order
from game.turns.state import Step, setup_of
from game.world.geometry import Path
from game.world.records import record
from game.world.sweep import drivable, first_contact
from game.world.units import Body, enemies_of, is_fighting, name_of
from game.world.world import World

BOXED_IN = msg("Too fast: after this it has no way to avoid a crash")


@record("throttle.move")
class Move:
    """The end of every action of the pilot's. With no `factor`, it holds whatever the vehicle has by then."""

    unit: int
    factor: int | None = None
    turn: float = 0

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit):
            return
        event, steered = Event(Kind.MOVE, self._title(world), "T4", unit), Steered.WELL
        if attempt := steering(world, unit, self.turn):
            steered = resolve_steering(attempt, draft.dice)
            event = replace(event, rule="T5", verdict=VERDICTS[steered], notes=attempt.test.workings)
        path = self.path(world) if steered is Steered.WELL else self.path_on_failure(world)
        self._shift(world)
        travel(draft, unit, path, event)
        if steered is Steered.WILD and is_fighting(world, unit):
            lose_control(draft, unit)

    def assume(self, world: World) -> None:
        end = drivable(world, self.unit, self.path(world)).end
        self._shift(world)
        world.change(self.unit, Body, pose=end)

    def forecast(self, world: World) -> Forecast:
        attempt, path = steering(world, self.unit, self.turn), self.path(world)
        speed, metres, degrees = gear(self._factor(world)), float(abs(path.length)), round(abs(self.turn))
        detail = msg("{speed} · {metres} m · {degrees}°", speed=speed, metres=metres, degrees=degrees)
        return Forecast(msg("Steering") if attempt else msg("Move"), (attempt.check,) if attempt else (), detail)

    def with_crashes(self, forecast: Forecast, world: World) -> Forecast:
        """Add the damage of whatever it hits, as plotted or after a failed test."""
        attempt, factor = steering(world, self.unit, self.turn), self._factor(world)
        chance = attempt.test.chance if attempt else 1.0
        ways = (self.path(world), chance), (self.path_on_failure(world), 1 - chance)
        return with_impacts(forecast, world, (Run(self.unit, factor, *way) for way in ways))

    def path(self, world: World) -> Path:
        return path_at(world, self.unit, self._factor(world), self.turn)

    def path_on_failure(self, world: World) -> Path:
        return self.path(world)._replace(turn=turn_on_failure(world, self.turn))

    def _factor(self, world: World) -> int:
        return factor_of(world, self.unit) if self.factor is None else self.factor

    def _shift(self, world: World) -> None:
        spend_action(world, self.unit)
        world.change(self.unit, Motion, factor=self._factor(world))

    def _title(self, world: World) -> Message | None:
        name, factor = name_of(world, self.unit), self._factor(world)
        if factor < 0:
            return msg("{unit} reverses", unit=name)
        if factor:
            return msg("{unit} moves at {speed}", unit=name, speed=gear(factor))
        if factor_of(world, self.unit):
            return msg("{unit} stops", unit=name)
        return msg("{unit} pivots", unit=name) if self.turn else None


def ordered_factor(world: World, unit: int, order: Order, default: int) -> int:
    if (text := order.option("speed")) is None:
        return default
    if not re.fullmatch(r"[+-]?\d{1,6}", figure := str(bare_factor(text))):
        raise IllegalOrder("bad_order", msg("'{text}' is not a speed factor such as 2, or R for reverse", text=text))
    if (factor := int(figure)) not in (factors := factors_of(world, unit)):
        reason = msg("the speed factor runs from {least} to {most}", least=gear(factors[0]), most=gear(factors[-1]))
        raise IllegalOrder("too_fast" if factor > 0 else "no_reverse", reason, "T4")
    return factor


def plan_move(world: World, unit: int, order: Order) -> Plan:
    refuse(action_refusal(world, unit))
    now = factor_of(world, unit)
    move = Move(unit, ordered_factor(world, unit, order, now), number_in(order, "turn", 0))
    if move.factor not in gears_in_reach(world, unit):
        raise IllegalOrder("acceleration", msg("a move action shifts one step from {speed}", speed=gear(now)), "T4")
    require_turn(move.path(world), house_of(world).turns.limit, "T5")
    plan = plot(world, move)
    return with_failure(world, unit, plan, move.path_on_failure(world)) if steering(world, unit, move.turn) else plan


def plan_regain(world: World, unit: int, order: Order) -> Plan:
    if world.get(unit, Motion).in_control:
        raise IllegalOrder("in_control", msg("{unit} is in control", unit=name_of(world, unit)), "T10")
    if not world.get(unit, Activation).actions:
        refuse(action_refusal(world, unit))
    return plot(world, Move(unit), Regain(unit))


def plot(world: World, move: Move, *first: Step) -> Plan:
    """An action's steps and then its move, which is refused if it hits something and need not (G5)."""
    unit, path = move.unit, move.path(world)
    contact = first_contact(world, unit, path)
    if contact and (not path.length or (world.get(unit, Motion).in_control and clear_move(world, unit))):
        raise in_the_way(world, path, contact)
    driven = drivable(world, unit, path)
    paths = (driven,) if path.length or not first else ()
    notes = [msg("Then it runs {metres} m straight on (T4)", metres=float(abs(path.length)))] if first and paths else []
    leaves_map = not setup_of(world).on_map(driven.end)
    if contact:
        notes.append(msg("No clear path: it will hit {obstacle}", obstacle=describe(world, contact.obstacle)))
    elif path.length and not leaves_map:
        notes += _what_lies_ahead(world, move)
    plan = Plan((*first, move), paths, leaves_map=leaves_map, collides=bool(contact), notes=tuple(notes))
    return replace(plan, warns=BOXED_IN in notes)


def _what_lies_ahead(world: World, move: Move) -> list[Message]:
    """What the next action would find, as that is hard to judge by eye."""
    unit, after, notes = move.unit, world.copy(), []
    move.assume(after)
    if world.get(unit, Design).actions.ram and not action_refusal(after, unit):
        ahead = first_contact(after, unit, Move(unit).path(after))
        if ahead and ahead.obstacle in enemies_of(world, unit):
            notes.append(msg("Lined up to ram {target} next", target=name_of(world, ahead.obstacle)))
    return notes if clear_move(after, unit) else [*notes, BOXED_IN]


def with_failure(world: World, unit: int, plan: Plan, path: Path) -> Plan:
    """Add the way that it goes if its test fails."""
    driven, notes = drivable(world, unit, path), []
    if path.length and (contact := first_contact(world, unit, path)):
        notes.append(msg("If it fails, it hits {obstacle}", obstacle=describe(world, contact.obstacle)))
    elif not stays_in(world, unit, driven):
        notes.append(msg("If it fails, it leaves the map"))
    return replace(plan, paths_on_failure=(driven,), unsafe_on_failure=bool(notes), notes=(*plan.notes, *notes))

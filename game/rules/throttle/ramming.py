"""The ram: a piloting test, and a straight run at what lies ahead (T3, T4, T10)."""

from dataclasses import replace

from game.common.grammar import refuse
from game.common.paths import in_the_way
from game.common.verdicts import HIT, MISS
from game.rules.throttle.actions import ability_refusal, numbers, use
from game.rules.throttle.collision import Run, smash, with_impacts
from game.rules.throttle.house import Ramming, house_of
from game.rules.throttle.skills import piloting
from game.rules.throttle.travel import clear_the_edge, clear_turn, path_at, spend_action, travel
from game.rules.throttle.vehicle import Motion, enemy_named, factor_of, gear
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder, Order, Sketch
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.records import record
from game.world.sweep import drivable, first_contact, touches
from game.world.units import Body, name_of
from game.world.world import World

SHORT_BY = 1.0  # metres, when a missed ram has no room to pass


def ram_refusal(world: World, unit: int) -> IllegalOrder | None:
    still = IllegalOrder("vehicle_still", msg("a ram needs some speed"), "T10")
    return ability_refusal(world, unit, "ram") or (None if factor_of(world, unit) else still)


def plan_ram(world: World, unit: int, order: Order) -> Plan:
    refuse(ram_refusal(world, unit))
    target, path = enemy_named(world, unit, order.args[0]), path_at(world, unit, factor_of(world, unit))
    contact = first_contact(world, unit, path)
    if not contact or contact.obstacle != target:
        if contact and world.has(target, Body) and touches(world, unit, path, target):
            raise in_the_way(world, path, contact)
        reason = msg("not within {metres} m, dead ahead", metres=float(abs(path.length)))
        raise IllegalOrder("out_of_reach", reason, "T10", Sketch((path,)))
    swerve = clear_turn(world, unit, factor_of(world, unit), house_of(world).turns.sharp)
    run, ram = path.cut(contact.share), Ram(unit, target, swerve)
    return Plan((ram,), (run,), (ram.path_on_a_miss(world),), target, not setup_of(world).on_map(run.end))


@record("throttle.ram")
class Ram:
    """On a miss it goes by with the turn `swerve`. With none, it pulls up short."""

    unit: int
    target: int
    swerve: float | None

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        reveal(draft, unit)
        use(world, unit, "ram")
        spend_action(world, unit)
        name, path = name_of(world, unit), path_at(world, unit, factor_of(world, unit))
        contact = first_contact(world, unit, path)
        assert contact
        if contact.obstacle != target:
            travel(draft, unit, path, Event(Kind.MOVE, msg("{unit} finds its way barred", unit=name), "G5", unit))
            return
        test, title = (
            piloting(world, unit, "T10"),
            msg("{unit} rams {target}", unit=name, target=name_of(world, target)),
        )
        event = Event(Kind.RAM, title, "T10", unit, target, HIT, test.workings, at=contact.at)
        if test.passes(draft.dice):
            # The run is shown first, but the die is told with the ram.
            run, roll = path.cut(contact.share), draft.dice.rolls.pop()
            world.change(unit, Body, pose=run.end)
            draft.tell(Event(Kind.MOVE, unit=unit, paths=(run,)))
            draft.dice.rolls.append(roll)
            smash(draft, event, unit, target, numbers(world, unit, Ramming).extra)
            clear_the_edge(draft)
        else:
            draft.tell(replace(event, verdict=MISS))
            self._miss(draft)

    def _miss(self, draft: Draft) -> None:
        world, unit, name = draft.world, self.unit, name_of(draft.world, self.unit)
        path, title = self.path_on_a_miss(world), msg("{unit} swerves past", unit=name)
        if self.swerve is None:
            world.change(unit, Motion, factor=0)
            title = msg("{unit} pulls up short", unit=name)
        travel(draft, unit, path, Event(Kind.MOVE, title, "T10", unit))

    def path_on_a_miss(self, world: World) -> Path:
        path = path_at(world, self.unit, factor_of(world, self.unit), self.swerve or 0)
        if self.swerve is not None:
            return path
        run = drivable(world, self.unit, path)
        return run.cut(1 - SHORT_BY / max(SHORT_BY, abs(run.length)))

    def forecast(self, world: World) -> Forecast:
        unit, test, factor = self.unit, piloting(world, self.unit, "T10"), factor_of(world, self.unit)
        forecast = Forecast(msg("Ram at {speed}", speed=gear(factor)), (test.attack,))
        run = Run(unit, factor, path_at(world, unit, factor), test.chance)
        return with_impacts(forecast, world, [run], numbers(world, unit, Ramming).extra)

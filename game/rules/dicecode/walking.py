"""People on foot go straight, in any direction (D9)."""

from game.common.grammar import number_in, point_in
from game.common.paths import in_the_way
from game.dice import NOTHING, Code
from game.rules.dicecode.components import Activation
from game.rules.dicecode.speed import metres_at, ordered_pace, top_speeds, within
from game.rules.dicecode.vehicle import require_pilot, require_unmoved, set_speed
from game.rules.dicecode.wording import GRAMMAR
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.hiding import reveal
from game.turns.objectives import leave_if_off_map
from game.turns.orders import IllegalOrder, Order, Sketch
from game.turns.state import setup_of
from game.world.geometry import Path, distance, heading_to
from game.world.records import record
from game.world.sweep import drivable, first_contact
from game.world.units import Body, name_of, pose_of
from game.world.world import World

# A point typed to a tenth of a metre may lie this much past the limit.
LEEWAY = 0.1


def stride(world: World, unit: int) -> float:
    """How far a person can go in a round."""
    return metres_at(world, top_speeds(world, unit)[0])


def plan_walk(world: World, unit: int, order: Order) -> Plan:
    require_pilot(world, unit, order)
    require_unmoved(world, unit)
    speed, path = _to_point(world, unit, order) if order.args else _by_speed(world, unit, order)
    if contact := first_contact(world, unit, path):
        raise in_the_way(world, path, contact)
    return Plan((Walk(unit, speed, path),), (path,), leaves_map=not setup_of(world).on_map(path.end))


def _to_point(world: World, unit: int, order: Order) -> tuple[Code, Path]:
    """At the least speed that gets there."""
    if order.options or order.args[0].lower() != "to" or not (point := point_in(world, order.args[1])):
        raise GRAMMAR.usage(order)
    start, top, most = pose_of(world, unit), top_speeds(world, unit)[0], stride(world, unit)
    metres = distance(start, point)
    path = Path(start._replace(heading=heading_to(start, point)) if metres else start, metres)
    if metres > most + LEEWAY:
        reason = msg("a person goes at most {metres} m", metres=round(most, 1))
        raise IllegalOrder("too_fast", reason, "D9", Sketch((path,)))
    path = path._replace(length=min(metres, most))
    speeds = (Code(dice, pips) for dice in range(top.dice + 1) for pips in range(top.pips + 1))
    return min((one for one in speeds if metres_at(world, one) >= path.length), key=lambda one: one.mean), path


def _by_speed(world: World, unit: int, order: Order) -> tuple[Code, Path]:
    """With no speed given, a person stands."""
    if order.option("reverse"):
        raise GRAMMAR.usage(order)
    speed = ordered_pace(world, unit, order).speed if order.option("speed") else NOTHING
    if not within(speed, top := top_speeds(world, unit)[0]):
        raise IllegalOrder("too_fast", msg("a person goes at up to {top}", top=str(top)), "D9")
    start = pose_of(world, unit)
    return speed, Path(
        start._replace(heading=(start.heading + number_in(order, "turn", 0)) % 360), metres_at(world, speed)
    )


@record("dicecode.walk")
class Walk:
    unit: int
    speed: Code
    path: Path

    def run(self, draft: Draft) -> None:
        """Someone who walks into a hidden unit only stops, and finds it."""
        world, unit = draft.world, self.unit
        contact, walked = first_contact(world, unit, self.path), drivable(world, unit, self.path)
        self.assume(world)
        if self.speed:
            title = msg("{unit} walks {metres} m", unit=name_of(world, unit), metres=round(walked.length))
            draft.tell(Event(Kind.MOVE, title, "D9", unit, paths=(walked,)))
        if contact:
            reveal(draft, contact.obstacle)
        leave_if_off_map(draft)

    def assume(self, world: World) -> None:
        world.change(self.unit, Body, pose=drivable(world, self.unit, self.path).end)
        world.change(self.unit, Activation, moved=True)
        set_speed(world, self.unit, self.speed)

    def forecast(self, world: World) -> Forecast:
        if not self.speed:
            return Forecast(msg("Stand still"))
        return Forecast(msg("Walk"), detail=msg("{metres} m", metres=round(self.path.length, 1)))

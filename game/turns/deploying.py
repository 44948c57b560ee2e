"""Before the first round, each side that has a zone places its units in it (G12)."""

from game.text import msg
from game.turns.contract import Rules
from game.turns.draft import Draft
from game.turns.naming import describe
from game.turns.objectives import Zone
from game.turns.orders import IllegalOrder, Order, figure_in, spot_in
from game.turns.state import Decision, setup_of, unit_named
from game.world.geometry import Pose
from game.world.records import record
from game.world.shapes import covers
from game.world.sweep import overlapping
from game.world.units import fighting, is_fighting, name_of, pose_of
from game.world.world import World

DEPLOY, READY = "deploy", "ready"
RULE = "G12"


@record("muster")
class Muster:
    """Where a side deploys. It is also the step that asks the side to."""

    side: str
    zone: int

    def run(self, draft: Draft) -> None:
        if units := [entity for entity, unit in fighting(draft.world) if unit.side == self.side]:
            draft.ask(Decision(self.side, units[0], deploying=True))


def musters(world: World) -> list[Muster]:
    return [muster for _, muster in world.all(Muster)]


def zone_for(world: World, side: str) -> Zone:
    return world.get(next(muster.zone for muster in musters(world) if muster.side == side), Zone)


def ready(decision: Decision) -> Order:
    return Order(decision.side, READY)


def deployment(world: World, unit: int, pose: Pose) -> Order:
    scale = setup_of(world).scale
    where, heading = f"{pose.x * scale:.1f},{pose.y * scale:.1f}", f"{pose.heading % 360:.0f}"
    return Order(name_of(world, unit), DEPLOY, (where,), (("heading", heading),))


def carry_out(rules: Rules, world: World, decision: Decision, order: Order) -> bool:
    """Says whether the side is now ready. Raises `IllegalOrder`, after which `world` is to be dropped."""
    if order.verb in (READY, "end") and not (order.args or order.options):
        return True
    unit = unit_named(world, order.unit)
    if not is_fighting(world, unit):
        raise IllegalOrder("unit_out", msg("{unit} is out of the fight", unit=name_of(world, unit)))
    zone = zone_for(world, decision.side)
    set_down(rules, world, unit, _pose_in(world, unit, order))
    if not covers(zone.shape, pose_of(world, unit)):
        problem = msg("{unit} must deploy in {zone}", unit=name_of(world, unit), zone=zone.name)
        raise IllegalOrder("outside_zone", problem, RULE)
    return False


def set_down(rules: Rules, world: World, unit: int, pose: Pose) -> None:
    """Raises `IllegalOrder` if it has no room there, after which `world` is to be dropped."""
    rules.steward.place(world, unit, pose)
    name = name_of(world, unit)
    if not setup_of(world).on_map(pose_of(world, unit)):
        raise IllegalOrder("off_map", msg("{unit} is off the map", unit=name))
    if (other := overlapping(world, unit)) is not None:
        raise IllegalOrder("overlap", msg("{unit} overlaps {other}", unit=name, other=describe(world, other)))


def _pose_in(world: World, unit: int, order: Order) -> Pose:
    usage = msg("write it as: {usage}", usage="UNIT deploy X,Y [heading=N] | SIDE ready")
    words, scale, heading = order.with_point_joined().args, setup_of(world).scale, order.option("heading")
    spot = spot_in(words[0]) if len(words) == 1 else None
    if not spot or order.verb != DEPLOY or dict(order.options).keys() - {"heading"}:
        raise IllegalOrder("bad_order", usage)
    bearing = figure_in(heading, "heading") if heading else pose_of(world, unit).heading
    return Pose(spot[0] / scale, spot[1] / scale, bearing % 360)

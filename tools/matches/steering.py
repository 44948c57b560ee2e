"""Where each trick steers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.turns.contract import Rules
from game.turns.forecast import Plan
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State
from game.world.geometry import Path, Point, Pose, bearing_to, distance, signed
from game.world.sight import sight
from game.world.terrain import SOLID, Feature
from game.world.units import Body, enemies_of, name_of, pose_of

STEADY_TURN = 45  # degrees a move
LAP = 12  # a circling move is this many times shorter than the map's shorter side
AIMING = 0.2  # metres that a rammer gives for a degree nearer to facing its prey
LOOK_AHEAD = 2  # moves
FAIR_CHANCE = 0.6  # of making a turn

Liking = Callable[[Path], float]


class Move(NamedTuple):
    order: Order
    plan: Plan
    path: Path


def move_for(trick: str, rules: Rules, view: State, decision: Decision, orders: Sequence[Order]) -> Order | None:
    """Of the safest moves, the one that suits it best; of equals, the first. None leaves the choice to the rookie."""
    still = Path(pose_of(view.world, decision.unit), 0)
    plans = legal(rules, view, decision, (order for order in orders if order.verb == "move"))
    moves = [Move(order, plan, plan.paths[-1] if plan.paths else still) for order, plan in plans]
    if not moves or not (liking := _liking(trick, rules, view, decision)):
        return None
    dangers = [_danger(view, decision.unit, move) for move in moves]
    least = min(dangers)
    safest = [move for move, danger in zip(moves, dangers, strict=True) if danger == least]
    safest.sort(key=lambda move: -round(liking(move.path), 2))
    likely = (
        one for one in safest if trick == "park" or rules.forecast(view, decision, one.plan).chance >= FAIR_CHANCE
    )
    return next(likely, safest[0]).order


def _danger(view: State, unit: int, move: Move) -> tuple[bool, bool, bool, int]:
    """Now, and then by how many metres it would lack room to go straight on."""
    plan, path, world = move.plan, move.path, view.world
    end, lacking = path.end.point, 0.0
    if path.length and not plan.escapes:
        reach = LOOK_AHEAD * abs(path.length) + world.get(unit, Body).length / 2
        ahead = end.towards(path.start.heading + path.turn + 180 * (path.length < 0), reach)
        hits = world.terrain.along(end, ahead)
        solids = (metres for metres, piece in hits if piece.kind in SOLID and world.has(piece.entity, Feature))
        width, height = view.setup.size
        lacking = max(reach - next(solids, reach), -ahead.x, -ahead.y, ahead.x - width, ahead.y - height)
    return plan.leaves_map, plan.collides, plan.unsafe_on_failure, round(lacking)


def _liking(trick: str, rules: Rules, view: State, decision: Decision) -> Liking | None:
    unit, here = decision.unit, pose_of(view.world, decision.unit)
    expected = rules.outlook(view, unit).world
    enemies = {enemy: pose_of(expected, enemy) for enemy in enemies_of(view.world, unit)}
    if trick == "circle":
        return _circling(rules, view, decision)
    if trick == "flee" and enemies:
        return _fleeing(view, list(enemies.values()))
    if trick != "ram":
        return lambda path: -abs(path.length) - abs(path.turn) / 360
    prey = min(enemies, key=lambda enemy: distance(here, enemies[enemy]), default=None)
    if prey is None or not sight(view.world, here, there := enemies[prey], prey).clear:
        return None  # the rookie knows the way round
    # It leaves itself a run-up, unless the ram is declared with the move. Standing and backing come last.
    run_up = 0 if decision.sealed else sum(view.world.get(one, Body).length for one in (unit, prey))
    return lambda path: (
        -abs(distance(path.end, there) - run_up)
        - AIMING * abs(bearing_to(path.end, there))
        - max(view.setup.size) * (path.length <= 0)
    )


def _fleeing(view: State, enemies: Sequence[Pose]) -> Liking:
    """Where it points counts too, or what must turn about before it can run would never start."""
    width, height = view.setup.size

    def liking(path: Path) -> float:
        x, y = path.end.point.towards(path.end.heading - path.spin - path.slip, min(width, height) / LAP)
        onward = Point(max(0, min(width, x)), max(0, min(height, y)))
        return sum(min(distance(place, there) for there in enemies) for place in (path.end, onward))

    return liking


def _circling(rules: Rules, view: State, decision: Decision) -> Liking:
    """A turn is measured from the course that it would hold with a bare `move`, which in salvo is not its heading."""
    bare = Order(name_of(view.world, decision.unit), "move", crew=decision.station)
    held = (plan.paths[0].start for _, plan in legal(rules, view, decision, [bare]) if plan.paths)
    course, stride = next(held, pose_of(view.world, decision.unit)).heading, min(view.setup.size) / LAP

    def liking(path: Path) -> float:
        turn = signed(path.start.heading + path.turn - course)
        return -abs(turn / STEADY_TURN - 1) - abs(path.length / stride - 1) - (path.length <= 0)

    return liking

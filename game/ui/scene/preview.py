"""What an order would lead to, gathered for the board and the panels."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.turns.contract import Rules
from game.turns.forecast import Check, Forecast
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import Prospect, assuming, best_prospect, prospect, shots_from, threats_to
from game.turns.state import State
from game.world.geometry import Path, Pose
from game.world.units import enemies_of, name_of, pose_of


@dataclass(frozen=True, slots=True, eq=False)
class Preview:
    """`own` is an order that needs no target; `after` is the view that `targets` and `threats` are reckoned in."""

    unit: int
    after: State
    own: Prospect | None = None
    targets: dict[int, Prospect] = field(default_factory=dict)
    threats: dict[int, Forecast] = field(default_factory=dict)

    @property
    def pose(self) -> Pose:
        return pose_of(self.after.world, self.unit)

    @property
    def open_targets(self) -> list[int]:
        return [enemy for enemy, attack in self.targets.items() if attack.forecast]


def preview_order(rules: Rules, view: State, unit: int, order: Order) -> Preview:
    own = prospect(rules, view, order)
    if own.plan and own.plan.paths and not own.plan.leaves_map:
        with suppress(IllegalOrder):
            after = assuming(rules, view, order)
            return Preview(unit, after, own, shots_from(rules, after, unit), threats_to(rules, after, unit))
    return Preview(unit, view, own)


def preview_attacks(rules: Rules, view: State, unit: int, orders: list[Order]) -> Preview:
    """The best of `orders` against each enemy. They lack only its name."""
    best = {
        enemy: best_prospect(rules, view, (order.having(name_of(view.world, enemy)) for order in orders), enemy)
        for enemy in enemies_of(view.world, unit)
    }
    return Preview(unit, view, targets={enemy: attack for enemy, attack in best.items() if attack})


def paths_of(found: Prospect | None) -> tuple[Path, ...]:
    """The paths that an order would drive, or was refused for."""
    if found and found.plan:
        return found.plan.paths
    return found.refusal.sketch.paths if found and found.refusal else ()


def in_doubt(check: Check) -> bool:
    return any(outcome.chance > 0 for outcome in check.outcomes[1:])


def is_barred(found: Prospect | None) -> bool:
    """Refused, or sure to hit something or leave the map."""
    return not found or not found.plan or found.plan.leaves_map or found.plan.collides

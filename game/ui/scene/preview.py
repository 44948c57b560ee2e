"""What an order would lead to, gathered for the board and the panels."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial

from game.turns.contract import Rules
from game.turns.forecast import Forecast
from game.turns.hiding import is_spotted
from game.turns.objectives import Goal, Objective, trail_of
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import Prospect, assuming, best_prospect, prospect, shots_from, threats_to
from game.turns.state import State
from game.world.geometry import Path, Pose
from game.world.units import Hidden, allies_of, enemies_of, landmarks, name_of, pose_of, side_of
from game.world.world import World

_KEPT = 256


@dataclass(frozen=True, slots=True, eq=False)
class Preview:
    """`own` is an order that needs no target; `after` has everyone where `targets` and `threats` take them to be."""

    unit: int
    after: State
    own: Prospect | None = None
    targets: dict[int, Prospect] = field(default_factory=dict)
    threats: dict[int, Forecast] = field(default_factory=dict)
    spotted: bool | None = None  # of a hidden unit that moves
    in_view: bool = False  # it moves where enemies know of it, so `threats` is worth showing even if empty

    @property
    def pose(self) -> Pose:
        return pose_of(self.after.world, self.unit)

    def place_of(self, target: int) -> Pose:
        """Where it would be, as an order may move others too."""
        return pose_of(self.after.world, target)

    @property
    def open_targets(self) -> list[int]:
        return [enemy for enemy, attack in self.targets.items() if attack.forecast]


class Previews:
    """One unit's previews, each worked out once.

    They cover its `quarry`. The `scenery` can be attacked too, but is reckoned only when asked for.
    """

    def __init__(self, rules: Rules, view: State, unit: int) -> None:
        self._rules, self._view, self._unit = rules, view, unit
        targets = (*enemies_of(view.world, unit), *landmarks(view.world))
        self.wards = _wards(view.world, side_of(view.world, unit))
        self.quarry = [target for target in targets if not (target in self.wards or rules.token(view, target).minor)]
        self.scenery = [target for target in targets if target not in self.quarry]
        self.has_buildings = bool(landmarks(view.world))
        self._outlook = rules.outlook(view, unit)
        self.odds = lru_cache(maxsize=_KEPT)(partial(prospect, rules, view))
        self.of_order = lru_cache(maxsize=_KEPT)(self._of_order)
        self.of_attacks = lru_cache(maxsize=_KEPT)(self._of_attacks)

    def _of_order(self, order: Order) -> Preview:
        rules, unit, own = self._rules, self._unit, self.odds(order)
        if own.plan and own.plan.paths and not (own.plan.leaves_map or own.plan.escapes):
            with suppress(IllegalOrder):
                after = assuming(rules, self._view, order)
                shots = shots_from(rules, after, unit, self.quarry)
                outlook = rules.outlook(after, unit)
                spotted = self._is_spotted(outlook, own.plan.paths)
                in_view = spotted is not False and bool(enemies_of(after.world, unit))
                threats = threats_to(rules, after, unit) if in_view else {}
                threats = {enemy: shot for enemy, shot in threats.items() if shot.is_threat}
                return Preview(unit, outlook, own, shots, threats, spotted, in_view)
        return Preview(unit, self._outlook, own)

    def _is_spotted(self, after: State, paths: tuple[Path, ...]) -> bool | None:
        if not after.world.has(self._unit, Hidden):
            return None
        trail = [*trail_of(paths), pose_of(after.world, self._unit).point]
        return is_spotted(after.world, self._unit, {self._unit: trail}, self._rules.spotting_range(after.world))

    def _of_attacks(self, orders: tuple[Order, ...], also: int | None) -> Preview:
        """The best of `orders` against each target. They lack only its name."""
        view, targets = self._view, dict(self.of_attacks(orders, None).targets if also is not None else {})
        for target in self.quarry if also is None else [also]:
            aimed = (order.having(name_of(view.world, target)) for order in orders)
            if best := best_prospect(self._rules, view, aimed, target):
                targets[target] = best
        return Preview(self._unit, self._outlook, targets=targets)


def _wards(world: World, side: str | None) -> set[int]:
    """The landmarks that a side is better off leaving whole."""

    def named(goal: Goal, *, own: bool) -> set[int]:
        aims = (
            aim for _, aim in world.all(Objective) if aim.goal is goal and (aim.side in allies_of(world, side)) == own
        )
        return {subject for aim in aims for subject in aim.subjects}

    kept = named(Goal.PROTECT, own=True) | named(Goal.DESTROY, own=False)
    return kept.intersection(landmarks(world)) - named(Goal.DESTROY, own=True)


def paths_of(found: Prospect | None) -> tuple[Path, ...]:
    """The paths that an order would drive, or was refused for."""
    if found and found.plan:
        return found.plan.paths
    return found.refusal.sketch.paths if found and found.refusal else ()


def in_doubt(forecast: Forecast) -> bool:
    return any(check.in_doubt for check in forecast.checks)


def shakes_off(found: Prospect | None) -> bool:
    return bool(found and found.plan and not all(knock.in_vain for knock in found.plan.knocks))


def is_barred(found: Prospect | None) -> bool:
    """Refused, or sure to hit something or leave the map."""
    return not found or not found.plan or found.plan.leaves_map or found.plan.collides

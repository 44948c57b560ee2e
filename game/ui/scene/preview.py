"""What an order would lead to, gathered for the board and the panels."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from game.turns.contract import Rules
from game.turns.forecast import Forecast, Plan
from game.turns.hiding import is_spotted
from game.turns.objectives import Goal, Objective, trail_of
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import Prospect, assuming, best_prospect, prospect, shots_from
from game.turns.state import State
from game.ui.allowance import Gradual
from game.ui.scene.shots import Shots
from game.world.geometry import Path, Pose
from game.world.units import Hidden, Unit, allies_of, enemies_of, is_fighting, landmarks, name_of, pose_of, side_of
from game.world.world import World

_KEPT = 256


@dataclass(frozen=True, slots=True, eq=False)
class Preview:
    """`own` is an order that needs no target; `after` has everyone where `targets` and `threats` take them to be.

    In a frame that has no time for them all, the shots at some targets are `awaited`, and so may the threats be.
    """

    unit: int
    after: State
    own: Prospect | None = None
    targets: dict[int, Prospect] = field(default_factory=dict)
    threats: dict[int, Forecast] = field(default_factory=dict)
    spotted: bool | None = None  # of a hidden unit that moves
    in_view: bool = False  # it moves where enemies know of it, so `threats` is worth showing even if empty
    awaited: tuple[int, ...] = ()
    spared: frozenset[int] = frozenset()  # of the awaited, those already known to be out of its reach
    awaits_threats: bool = False
    is_whole: bool = True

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
    The shot at the `foremost` is never awaited.
    """

    def __init__(self, rules: Rules, view: State, unit: int) -> None:
        self._rules, self._view, self._unit = rules, view, unit
        targets = (*enemies_of(view.world, unit), *landmarks(view.world))
        self.wards = _wards(view.world, side_of(view.world, unit))
        self.quarry = [target for target in targets if not (target in self.wards or rules.token(view, target).minor)]
        self.scenery = [target for target in targets if target not in self.quarry]
        self.has_buildings = bool(landmarks(view.world))
        self._outlook, self._shots = rules.outlook(view, unit), Shots(rules, unit)
        self.odds = lru_cache(maxsize=_KEPT)(partial(prospect, rules, view))
        self.foremost: int | None = None
        self.of_order = lru_cache(maxsize=_KEPT)(lambda order: Gradual(self._of_order(order)))
        self.of_attacks = lru_cache(maxsize=_KEPT)(lambda orders, also: Gradual(self._of_attacks(orders, also)))

    def _of_order(self, order: Order) -> Iterator[Preview]:
        rules, unit, own = self._rules, self._unit, self.odds(order)
        if not (own.plan and (after := self._after(order, own.plan))):
            yield Preview(unit, self._outlook, own)
            return
        outlook = rules.outlook(after, unit)
        spotted = self._is_spotted(outlook, own.plan.paths)
        in_view = spotted is not False and bool(enemies_of(after.world, unit))
        preview = Preview(unit, outlook, own, spotted=spotted, in_view=in_view, awaits_threats=in_view, is_whole=False)
        for shots, awaited, spared in self._shots.reckon(after, self.quarry, self.foremost):
            yield (preview := replace(preview, targets=shots, awaited=awaited, spared=spared))
        threats: dict[int, Forecast] = {}
        for enemy in enemies_of(after.world, unit) if in_view else ():
            shot = shots_from(rules, after, enemy, [unit]).get(unit)
            if shot and shot.forecast and shot.forecast.is_threat:
                threats[enemy] = shot.forecast
            yield preview
        yield replace(preview, threats=threats, awaits_threats=False, is_whole=True)

    def _after(self, order: Order, plan: Plan) -> State | None:
        """Of a move that ends on the map, and leaves the unit in the fight."""
        if plan.paths and not (plan.leaves_map or plan.escapes):
            with suppress(IllegalOrder):
                after = assuming(self._rules, self._view, order)
                return after if is_fighting(after.world, self._unit) else None
        return None

    def _is_spotted(self, after: State, paths: tuple[Path, ...]) -> bool | None:
        if not after.world.has(self._unit, Hidden):
            return None
        trail = [*trail_of(paths), pose_of(after.world, self._unit).point]
        return is_spotted(after.world, self._unit, {self._unit: trail}, self._rules.spotting_range(after.world))

    def _of_attacks(self, orders: tuple[Order, ...], also: int | None) -> Iterator[Preview]:
        """The best of `orders` against each target. They lack only its name."""
        view, awaited = self._view, [*self.quarry] if also is None else [also]
        targets: dict[int, Prospect] = {} if also is None else dict(self.of_attacks(orders, None).whole.targets)
        while awaited:
            yield Preview(self._unit, self._outlook, awaited=tuple(awaited), is_whole=False)
            target = awaited.pop(0)
            aimed = (order.having(name_of(view.world, target)) for order in orders)
            if best := best_prospect(self._rules, view, aimed, target):
                targets[target] = best
        yield Preview(self._unit, self._outlook, targets=targets)


def _wards(world: World, side: str | None) -> set[int]:
    """The landmarks that a side is better off leaving whole."""

    def named(goal: Goal, *, own: bool) -> set[int]:
        aims = (
            aim for _, aim in world.all(Objective) if aim.goal is goal and (aim.side in allies_of(world, side)) == own
        )
        return {subject for aim in aims for subject in aim.subjects}

    kept = named(Goal.PROTECT, own=True) | named(Goal.DESTROY, own=False)
    return kept.intersection(landmarks(world)) - named(Goal.DESTROY, own=True)


@lru_cache(maxsize=8)
def best_chance(attacks: Preview) -> float | None:
    """Of the attack that would do a unit most harm."""
    forecasts = ((target, one.forecast) for target, one in attacks.targets.items())
    at_units = ((target, one) for target, one in forecasts if attacks.after.world.has(target, Unit))
    odds = ((one.mean_effect(target), one.chance) for target, one in at_units if one and one.checks)
    return max(odds, default=(0, None))[1]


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

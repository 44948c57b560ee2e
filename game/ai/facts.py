"""What an order comes to, in figures taken from the rules' own forecasts."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.common.errands import chart_for, errand_of, route_for
from game.turns.contract import Rules
from game.turns.forecast import Forecast, Plan
from game.turns.objectives import Goal, Zone, objectives_of
from game.turns.orders import IllegalOrder
from game.turns.queries import shots_from, threats_to
from game.turns.state import Decision, State
from game.world.geometry import Pose, bearing_to, distance
from game.world.shapes import covers
from game.world.sight import glance
from game.world.units import allies_of, enemies_of, is_extra, is_fighting, landmarks, pose_of, side_of


class Shot(NamedTuple):
    """`other` is the target, or the shooter of a threat. `harm` is a mean, and no more than there is to lose."""

    other: int
    chance: float
    harm: float  # on hull and screen
    finish: float  # the chance that it leaves no hull
    share: float  # the mean share that it takes of what is left


class Foe(NamedTuple):
    """How the nearest enemy lies, or the nearest target that an objective names. `off_bow` is in degrees."""

    unit: int
    gap: float
    off_bow: float
    screened: bool  # by cover, or altogether


@dataclass(frozen=True, slots=True)
class Stance:
    """What a place is worth, if nobody else moves. Threats come worst first."""

    pose: Pose
    shot: Shot | None
    threats: tuple[Shot, ...]
    foe: Foe | None
    to_go: float | None  # board metres to its objective, by the way round
    zone: str | None  # the objective's, if it is inside

    @property
    def exposure(self) -> float:
        return sum(threat.harm for threat in self.threats)


@dataclass(frozen=True, slots=True)
class Facts:
    """`after` is None when an order has no single result to look at, as with most attacks."""

    plan: Plan
    forecast: Forecast
    attack: Shot | None
    marked: bool  # its target is one that an objective names
    losses: dict[int, float]  # the mean damage to its own side
    after: Stance | None
    stays: bool  # on the board, as someone who gets into a vehicle does not

    @property
    def moves(self) -> bool:
        return bool(self.plan.paths)

    @property
    def odds(self) -> float:
        """Of making its own roll, if it is no attack."""
        return 1.0 if self.attack else self.forecast.chance


class Survey:
    """The facts of one decision's orders. `now` is how the unit stands before any."""

    def __init__(self, rules: Rules, view: State, decision: Decision) -> None:
        self.rules, self.view, self.decision, self.unit = rules, view, decision, decision.unit
        self.controls = rules.controls(view, decision)
        self.outlook = rules.outlook(view, self.unit).world
        world, here = view.world, pose_of(view.world, decision.unit)
        aims = objectives_of(world, decision.side)
        self._marked = {one for aim in aims if aim.goal in (Goal.DESTROY, Goal.STOP) for one in aim.subjects}
        enemies = enemies_of(world, self.unit)
        self._targets = [*enemies, *(one for one in landmarks(world) if one in self._marked)]
        fighters = [one for one in enemies if not is_extra(world, one)]
        fighters = [one for one in self._targets if one in self._marked] or fighters
        self._foe = min(fighters, key=lambda one: distance(here, pose_of(world, one)), default=None)
        self._errand = errand_of(world, self.unit)
        self.now = self._stance(view, view)

    def facts(self, plan: Plan) -> Facts:
        rules, view, side = self.rules, self.view, self.decision.side
        forecast, after = rules.forecast(view, self.decision, plan), None
        if stays := not (plan.leaves_map or plan.escapes):
            with suppress(IllegalOrder):
                assumed = rules.assume(view, self.decision, plan)
                if stays := is_fighting(assumed.world, self.unit):
                    after = self._stance(assumed, rules.outlook(assumed, self.unit))
        own = {
            one: self._loss(one, forecast)
            for one in forecast.damage
            if side_of(view.world, one) in allies_of(view.world, side)
        }
        # What it may crash into is no target.
        hit = [one for one in forecast.damage if one not in own] if plan.safe else []
        target = max(hit, key=forecast.mean_effect, default=None) if plan.target is None else plan.target
        attack = self.shot(target, forecast) if target is not None and forecast.checks else None
        return Facts(plan, forecast, attack, target in self._marked, own, after, stays)

    def shot(self, target: int, forecast: Forecast) -> Shot:
        left, loss = self._left(target, forecast), self._loss(target, forecast)
        wrecks = target in forecast.damage and target not in forecast.pools
        finish = forecast.damage[target].mean(lambda points: points >= left) if wrecks else 0.0
        return Shot(target, forecast.chance, loss + forecast.drain.get(target, 0), finish, loss / left)

    def worth(self, shot: Shot) -> tuple[float, ...]:
        """Harm to an objective comes first, and last to someone whose fall decides nothing, such as a wreck's crew."""
        weight = 2 if shot.other in self._marked else not is_extra(self.view.world, shot.other)
        return weight * bool(shot.harm), shot.share, shot.harm, shot.chance

    def _left(self, unit: int, forecast: Forecast) -> int:
        """At least one, as in some systems a unit fights on with nothing left."""
        pool = forecast.pools.get(unit)
        return max(1, pool.left if pool else self.rules.token(self.view, unit).hull)

    def _loss(self, unit: int, forecast: Forecast) -> float:
        left = self._left(unit, forecast)
        return forecast.damage[unit].mean(lambda points: min(points, left)) if unit in forecast.damage else 0.0

    def _stance(self, view: State, placed: State) -> Stance:
        """`placed` has everyone where the odds take them to be."""
        rules, unit, world = self.rules, self.unit, placed.world
        pose, foe, to_go, inside = pose_of(world, unit), None, None, None
        # A question may come out of turn, when the unit has no shot until its next.
        armed = rules.as_if_turn(view, unit) if self.controls.question else view
        prospects = shots_from(rules, armed, unit, self._targets).items()
        shots = [self.shot(one, found.forecast) for one, found in prospects if found.forecast]
        threats = [self.shot(unit, odds)._replace(other=one) for one, odds in threats_to(rules, view, unit).items()]
        if self._foe is not None:
            there = pose_of(world, self._foe)
            line = glance(world, pose, there, self._foe)
            foe = Foe(self._foe, distance(pose, there), abs(bearing_to(pose, there)), line.cover or not line.clear)
        if errand := self._errand:
            zone = None if errand.zone is None else world.find(errand.zone, Zone)
            inside = zone.name if zone and covers(zone.shape, pose) else None
            to_go = 0 if inside else route_for(world, chart_for(world, unit), errand).onward(pose)[0]
        best = max((shot for shot in shots if shot.chance or shot.harm), key=self.worth, default=None)
        worst_first = sorted((one for one in threats if one.chance or one.harm), key=lambda one: -one.harm)
        return Stance(pose, best, tuple(worst_first), foe, to_go, inside)

"""dicecode's units, for the sand table."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.dice import Code
from game.rules.dicecode.components import (
    Activation,
    Condition,
    Crew,
    Gun,
    Guns,
    Member,
    Motion,
    OnFoot,
    Repertoire,
    Stance,
    Structure,
)
from game.rules.dicecode.driving import Move
from game.rules.dicecode.house import house_of
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.models import Design, Post
from game.rules.dicecode.speed import is_flat_out, pace_of
from game.rules.dicecode.stand_ins.blows import AIMED, bands_of, battery
from game.rules.dicecode.stand_ins.strides import chassis, gear_of
from game.rules.dicecode.tactics.appraisal import Appraisal
from game.rules.dicecode.tactics.matchup import SCREEN
from game.rules.dicecode.tactics.values import ACCIDENT
from game.rules.dicecode.vehicle import (
    crew_of,
    guns_of,
    has_overshot,
    pilot_of,
    scale_of,
)
from game.rules.dicecode.walking import Walk
from game.turns.forecast import Forecast, Plan
from game.turns.orders import Order
from game.turns.stand_ins import Battery, Chassis, StandIns, Status
from game.turns.state import BATTLE, State
from game.world.units import Unit
from game.world.world import World

A_DIE = 0.55  # about what one die less leaves of a shot's worth
ENDLESS = 10**6  # a hull that no blow is capped by


class DicecodeStandIns(StandIns):
    trust = 0.6
    peril = 0.3
    foresight = 0.75

    def bands(self, world: World) -> tuple[float, ...]:
        return bands_of(house_of(world))

    def status(self, view: State, unit: int) -> Status:
        world = view.world
        condition, design, scale = world.get(unit, Condition), world.get(unit, Design), scale_of(world)
        hull = (condition.hull + SCREEN * condition.screen) / scale
        status = Status(hull, max(hull, design.hull / scale))
        if not world.has(unit, Unit):
            return status
        turn, stance = world.find(unit, Activation), world.find(unit, Stance)
        acting = turn is not None and not turn.ended
        aims = any((one.aiming if turn and turn.ended else one.aimed) is not None for one in crew_of(world, unit))
        return status._replace(
            gear=gear_of(world, unit, pace_of(world, unit)),
            spent=frozenset(one.name for one in crew_of(world, unit) if one.acted and one.station is not Post.PILOT),
            busy=pilot_of(world, unit).acted,
            silent=bool(condition.shaken),
            pinned=has_overshot(world, unit) and not acting,
            exposure=A_DIE ** (stance.evasion.mean / Code(1).mean) if stance else 1,
            aim=A_DIE**-stance.shots.dice if stance and acting and not stance.only_abeam else AIMED if aims else 1,
        )

    def essence(self, world: World, entity: int) -> Iterable[object]:
        """Rested and in control, with what lasts of its damage. A screen that is up is taken to be half full."""
        if entity == BATTLE:
            return house_of(world), world.find(BATTLE, Repertoire)
        design, hurt = world.get(entity, Design), world.get(entity, Condition)
        condition = Condition(
            ENDLESS, hurt.steering_hits, hurt.engine_hits, screen=bool(hurt.screen) * design.screen // 2
        )
        if structure := world.find(entity, Structure):
            return design, condition, Motion(), structure
        crew, guns = Crew(tuple(map(_rested, crew_of(world, entity)))), Guns(tuple(map(_cold, guns_of(world, entity))))
        return design, condition, Motion(), crew, guns, world.find(entity, OnFoot), Activation()

    def chassis(self, world: World, unit: int) -> Chassis:
        return chassis(world, unit)

    def battery(self, world: World, unit: int, target: int) -> Battery:
        return battery(world, unit, target)

    def foresees(self, view: State, plan: Plan) -> bool:
        """Not a ram, as much of its worth is in the control that the target loses."""
        return len(plan.steps) == 1 and isinstance(plan.steps[0], Move | Walk | Manoeuvre)

    def shots(self, view: State, unit: int, before: Plan | None = None) -> Mapping[str, tuple[float, Order]]:
        step, world = before.steps[0] if before else None, view.world
        free = not (isinstance(step, Move) and is_flat_out(world, unit, step.pace.speed))
        shots = Appraisal(world, unit, view.turn.round).now.items()
        return {name: (one.value, one.order) for name, one in shots if free or one.member.station is not Post.PILOT}

    def may_fire_first(self, plan: Plan) -> bool:
        return not isinstance(plan.steps[0], Manoeuvre)

    def risk(self, plan: Plan, forecast: Forecast) -> float:
        return ACCIDENT * forecast.risks[0][1] if isinstance(plan.steps[0], Manoeuvre) else 0.0

    def hull_of(self, world: World, points: float) -> float:
        return points / scale_of(world)


def _rested(one: Member) -> Member:
    skills = one.reflexes, one.piloting, one.gunnery, one.will, one.dodge
    health, kit = int(one.health > 0), tuple(map(_cold, one.kit))
    return Member(one.name, one.station, one.weapons, *skills, health, one.skills, one.wounds, kit=kit)


def _cold(gun: Gun) -> Gun:
    return replace(gun, bearing=gun.bearing * gun.jammed, fired=False, tracking=None)

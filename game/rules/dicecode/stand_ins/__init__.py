"""dicecode's units, for the sand table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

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
    Structure,
)
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.rules.dicecode.stand_ins.blows import bands_of, battery
from game.rules.dicecode.stand_ins.status import status_of
from game.rules.dicecode.stand_ins.strides import chassis
from game.rules.dicecode.stand_ins.ventures import Venturer
from game.rules.dicecode.tactics.chores import urgent_chores
from game.rules.dicecode.vehicle import (
    crew_of,
    guns_of,
    scale_of,
)
from game.turns.orders import Order
from game.turns.stand_ins import Battery, Chassis, Status
from game.turns.state import BATTLE, State
from game.turns.ventures import Venture, Venturers
from game.world.units import nearest_enemies
from game.world.world import World

ENDLESS = 10**6  # a hull that no blow is capped by


class DicecodeStandIns(Venturers):
    peril = 0.3

    def bands(self, world: World) -> tuple[float, ...]:
        return bands_of(house_of(world))

    def status(self, view: State, unit: int) -> Status:
        return status_of(view.world, unit)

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

    def ventures(self, view: State, unit: int, *, fine: bool) -> Sequence[Venture]:
        return Venturer(view, unit).ventures(fine=fine)

    def chores(self, view: State, unit: int) -> Iterable[Order]:
        chores = urgent_chores(view.world, unit, nearest_enemies(view.world, unit))
        return [order for _, order in sorted(chores, key=lambda chore: -chore[0])]

    def hull_of(self, world: World, points: float) -> float:
        return points / scale_of(world)


def _rested(one: Member) -> Member:
    skills = one.reflexes, one.piloting, one.gunnery, one.will, one.dodge
    health, kit = int(one.health > 0), tuple(map(_cold, one.kit))
    return Member(one.name, one.station, one.weapons, *skills, health, one.skills, one.wounds, kit=kit)


def _cold(gun: Gun) -> Gun:
    return replace(gun, bearing=gun.bearing * gun.jammed, fired=False, tracking=None)

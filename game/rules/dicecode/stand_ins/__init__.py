"""dicecode's units, for the sand table."""

from collections.abc import Iterable, Sequence

from game.rules.dicecode.components import Activation, Condition
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.rules.dicecode.stand_ins.blows import bands_of, battery
from game.rules.dicecode.stand_ins.status import status_of
from game.rules.dicecode.stand_ins.strides import chassis
from game.rules.dicecode.stand_ins.ventures import Venturer
from game.rules.dicecode.tactics.chores import urgent_chores
from game.rules.dicecode.tactics.postures import lasting
from game.rules.dicecode.vehicle import scale_of
from game.turns.orders import Order
from game.turns.stand_ins import Battery, Chassis, Status
from game.turns.state import BATTLE, State
from game.turns.ventures import Impulsive, Venture
from game.world.units import nearest_enemies
from game.world.world import World


class DicecodeStandIns(Impulsive):
    peril = 0.3

    def bands(self, world: World) -> tuple[float, ...]:
        return bands_of(house_of(world))

    def status(self, view: State, unit: int) -> Status:
        return status_of(view.world, unit)

    def essence(self, world: World, entity: int) -> Iterable[object]:
        """A screen that is up is taken to be half full."""
        is_up = entity != BATTLE and world.get(entity, Condition).screen
        return lasting(world, entity, world.get(entity, Design).screen // 2 if is_up else 0)

    def chassis(self, world: World, unit: int) -> Chassis:
        return chassis(world, unit)

    def battery(self, world: World, unit: int, target: int) -> Battery:
        return battery(world, unit, target)

    def ventures(self, view: State, unit: int, *, fine: bool) -> Sequence[Venture]:
        """Once it has moved only its shots are left, and the rules' odds decide those."""
        return [] if view.world.get(unit, Activation).moved else Venturer(view, unit).ventures(fine=fine)

    def impulses(self, view: State, unit: int) -> Iterable[Venture]:
        return Venturer(view, unit).impulses()

    def chores(self, view: State, unit: int) -> Iterable[Order]:
        chores = urgent_chores(view.world, unit, nearest_enemies(view.world, unit))
        return [order for _, order in sorted(chores, key=lambda chore: -chore[0])]

    def hull_of(self, world: World, points: float) -> float:
        return points / scale_of(world)

"""Each chassis and battery, worked out once."""

from functools import lru_cache

from game.common.essences import SHOOTER, TARGET, Essence, staged
from game.turns.stand_ins import Battery, Chassis, StandIns


@lru_cache(maxsize=256)
def chassis_of(stand_ins: StandIns, battle: Essence, unit: Essence) -> Chassis:
    return stand_ins.chassis(staged(battle, unit), SHOOTER)


@lru_cache(maxsize=256)
def battery_of(stand_ins: StandIns, battle: Essence, shooter: Essence, target: Essence) -> Battery:
    return stand_ins.battery(staged(battle, shooter, target), SHOOTER, TARGET)

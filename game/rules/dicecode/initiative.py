"""Who acts first (D5, D6)."""

from game.common.initiative import RollOff
from game.dice import Modifier, Request, itemised
from game.rules.dicecode.components import Readiness
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design
from game.rules.dicecode.vehicle import handling_of, pilot_of, wounds
from game.text import msg
from game.world.units import name_of
from game.world.world import World


def initiative_roll(world: World, unit: int) -> Request:
    pilot, readiness = pilot_of(world, unit), world.find(unit, Readiness)
    items = itemised(
        Modifier(msg("Reflexes"), pilot.reflexes, "D5"),
        Modifier(msg("Handling"), handling_of(world, unit), "D5"),
        Modifier(msg("Alertness"), house_of(world).alert[readiness.alert], "D6") if readiness else None,
        Modifier(msg("Equipment"), world.get(unit, Design).initiative, "D5"),
        wounds(world, pilot),
    )
    return Request(msg("{unit}", unit=name_of(world, unit)), "D5", items, unit)


ROLL_OFF = RollOff(initiative_roll, "D5")

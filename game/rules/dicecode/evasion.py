"""What an attack is rolled against (D13, D14)."""

from game.dice import Code, Modifier, Request
from game.rules.dicecode.components import Evaded, Motion, Readiness
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Alert
from game.rules.dicecode.vehicle import is_still, pilot_of, piloting
from game.text import msg
from game.turns.draft import Draft
from game.world.world import World

VERY_EASY = 5  # D2

# An evasion still to be rolled, one that stands, or None for a target that cannot evade.
Defence = Request | int | None


def is_surprised(world: World, unit: int) -> bool:
    return world.find(unit, Readiness) == Readiness(Alert.SURPRISED)


def defence_of(world: World, unit: int) -> Defence:
    if is_still(world, unit) or is_surprised(world, unit) or pilot_of(world, unit).health <= 0:
        return None
    if evaded := world.find(unit, Evaded):
        return evaded.total
    penalty = Modifier(msg("Out of control"), house_of(world).out_of_control, "D29")
    return piloting(world, unit, msg("Evasion"), "D14", None if world.get(unit, Motion).in_control else penalty)


def evade(draft: Draft, unit: int) -> None:
    """Roll a target's evasion if this is the round's first attack on it. It then stands."""
    if isinstance(defence := defence_of(draft.world, unit), Request):
        draft.world.put(unit, Evaded(draft.dice.total(defence)))


def shown(defence: Defence) -> Request:
    """A defence as the odds panel lists it."""
    if defence is None:
        return Request.plain(msg("Cannot evade"), Code(pips=VERY_EASY), "D14")
    return Request.plain(msg("Has evaded"), Code(pips=defence), "D14") if isinstance(defence, int) else defence

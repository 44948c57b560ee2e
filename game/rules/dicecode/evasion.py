"""What an attack is rolled against (D13, D14)."""

from game.dice import Code, Modifier, Request, itemised
from game.rules.dicecode.components import Evaded, Motion, Readiness, Stance
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import DIFFICULTIES, Alert
from game.rules.dicecode.vehicle import is_on_foot, is_still, pilot_of, piloting, wounds
from game.text import msg
from game.turns.draft import Draft
from game.world.world import World, fact

VERY_EASY = DIFFICULTIES["very_easy"]

# An evasion still to be rolled, one that stands, or None for a target that cannot evade.
Defence = Request | int | None


def is_surprised(world: World, unit: int) -> bool:
    readiness = world.find(unit, Readiness)
    return readiness is not None and readiness.alert is Alert.SURPRISED


@fact
def defence_of(world: World, unit: int) -> Defence:
    """A pilot's evasion or a person's dodge, with any bonus from a manoeuvre (D30)."""
    if is_still(world, unit) or is_surprised(world, unit) or pilot_of(world, unit).health <= 0:
        return None
    stance = world.find(unit, Stance)
    bonus = Modifier(stance.label, stance.evasion, stance.rule) if stance and stance.evasion else None
    if not (evaded := world.find(unit, Evaded)):
        return _evasion(world, unit, bonus)
    if bonus and bonus.value.dice:
        return Request(
            msg("Evasion"), "D14", (Modifier(msg("Evasion rolled"), Code(pips=evaded.total), "D14"), bonus), unit
        )
    return evaded.total + (bonus.value.pips if bonus else 0)


def _evasion(world: World, unit: int, bonus: Modifier | None) -> Request:
    if is_on_foot(world, unit):
        person = pilot_of(world, unit)
        items = itemised(Modifier(msg("Dodge"), person.dodge, "D14"), wounds(world, person))
        return Request(msg("Dodge"), "D14", items, unit)
    penalty = Modifier(msg("Out of control"), house_of(world).out_of_control, "D29")
    return piloting(world, unit, msg("Evasion"), "D14", None if world.get(unit, Motion).in_control else penalty, bonus)


def evade(draft: Draft, unit: int) -> None:
    """Roll whatever part of a target's evasion is not known yet. It then stands."""
    world = draft.world
    if not isinstance(defence_of(world, unit), Request):
        return
    if not world.has(unit, Evaded):
        world.put(unit, Evaded(draft.dice.total(_evasion(world, unit, None))))
    if (stance := world.find(unit, Stance)) and stance.evasion.dice:
        bonus = draft.dice.total(Request.plain(stance.label, stance.evasion, "D30", unit))
        world.change(unit, Stance, evasion=Code(pips=bonus))


def mark_of(defence: Defence) -> Request | int:
    """What an attack's roll is compared with."""
    return VERY_EASY if defence is None else defence


def settled_mark(draft: Draft, unit: int) -> int:
    """The same, for a roll that has been made already."""
    evade(draft, unit)
    mark = mark_of(defence_of(draft.world, unit))
    assert isinstance(mark, int)
    return mark


def shown(defence: Defence) -> Request:
    """A defence as the odds panel lists it."""
    if defence is None:
        return Request.plain(msg("Cannot evade"), Code(pips=VERY_EASY), "D14")
    return Request.plain(msg("Evasion rolled"), Code(pips=defence), "D14") if isinstance(defence, int) else defence

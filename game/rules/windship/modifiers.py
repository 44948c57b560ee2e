"""What goes into the tests of a vessel's pilot and crew (W2 to W7, W15)."""

from collections.abc import Iterable

from game.dice import Modifier
from game.rules.windship.components import Crew
from game.rules.windship.grades import Roll, modifier, roll, skill
from game.rules.windship.house import house_of
from game.rules.windship.models import Pace
from game.rules.windship.vessel import at_work, crew_penalty, design_of, hull_penalty, point_of_sail
from game.rules.windship.weather import SECTORS, gusts, visibility
from game.text import Message, msg
from game.turns.rulings import ruled
from game.turns.state import setup_of
from game.world.media import terrain_name
from game.world.terrain import Ground
from game.world.world import World

Items = tuple[Modifier | None, ...]

FLAIR = modifier(msg("After a critical"), 5, "W13")
_SLOW = modifier(msg("Slow pace"), 5, "W4")
_PACES = {Pace.STOPPED: _SLOW, Pace.SLOW: _SLOW, Pace.CRUISE: None, Pace.TOP: modifier(msg("Top pace"), -5, "W4")}


def hull(world: World, unit: int) -> Modifier | None:
    return modifier(msg("Hull damage"), hull_penalty(world, unit), "W2")


def coordination(world: World, unit: int) -> Modifier | None:
    return modifier(msg("Coordination"), world.get(unit, Crew).degrees, "W7")


def crew_modifiers(world: World, unit: int) -> Items:
    """What weighs on the pilot and the crew alike."""
    sector = point_of_sail(world, unit)
    return (
        hull(world, unit),
        modifier(*SECTORS[sector], "W3") if sector else None,
        gusts(world),
        *visibility(world),
        modifier(msg("Short-handed"), crew_penalty(world, unit, at_work(world, unit).sails), "W6"),
    )


def terrain(world: World, grounds: Iterable[Ground]) -> Modifier | None:
    """The worst of them. Nothing reduces it (W15)."""
    figures = house_of(world).terrain
    worst = min(grounds, key=figures.__getitem__, default=None)
    return modifier(terrain_name(setup_of(world).medium, worst), figures[worst], "W15") if worst else None


def piloting(world: World, unit: int, pace: Pace, grounds: Iterable[Ground]) -> Items:
    """All but what is being attempted."""
    return (
        skill(msg("Pilot"), design_of(world, unit).skills.pilot),
        _PACES[pace],
        *crew_modifiers(world, unit),
        terrain(world, grounds),
        coordination(world, unit),
        *ruled(world, unit, "piloting"),
    )


def further_actions(world: World, count: int) -> Modifier | None:
    return modifier(msg("Further action"), house_of(world).further_action * max(0, count), "W19")


def athletics(world: World, unit: int, label: Message, rule: str, *extra: Modifier | None) -> Roll:
    """One test stands for everyone aboard (W11, W13)."""
    base = skill(msg("Athletics"), design_of(world, unit).skills.athletics)
    return roll(world, unit, label, rule, base, *crew_modifiers(world, unit), *extra, coordination(world, unit))

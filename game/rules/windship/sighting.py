"""Which pieces can fire, and how a target lies from them (W16, G2 to G4)."""

from collections.abc import Iterable
from typing import NamedTuple

from game.common.aiming import require_arc, require_range, require_sight
from game.rules.windship.components import Activation, Battery, Helm
from game.rules.windship.house import house_of
from game.rules.windship.models import BEARINGS, Mount, Pace
from game.rules.windship.vessel import at_work, design_of, pace_of
from game.rules.windship.wording import BANDS
from game.text import msg
from game.turns.orders import IllegalOrder
from game.world.geometry import band_of, bearing_to, distance, outside_arc
from game.world.units import name_of, pose_of
from game.world.world import World

_BANDS = tuple(BANDS)


class Sighting(NamedTuple):
    """All that the attacker's place and pace have to do with a broadside."""

    pieces: tuple[int, ...]
    band: str
    cover: bool = False
    top_pace: bool = False
    earlier: int = 0  # pieces that have fired this turn (W19)


def arc_of(world: World, mount: Mount) -> tuple[float, float]:
    """Its middle and its width."""
    arcs = house_of(world).arcs
    return BEARINGS[mount], arcs.end if mount in (Mount.BOW, Mount.STERN) else arcs.side


def band_at(world: World, metres: float) -> str | None:
    band = band_of(metres, house_of(world).bands.steps)
    return _BANDS[band] if band < len(_BANDS) else None


def manned(world: World, unit: int, pieces: Iterable[int], hands: int) -> tuple[int, ...]:
    """Those of these pieces, in order, that so many hands can serve."""
    served, carried = [], design_of(world, unit).pieces
    for index in pieces:
        if (needs := carried[index].weapon.hands) <= hands:
            served.append(index)
            hands -= needs
    return tuple(served)


def free_gunners(world: World, unit: int) -> int:
    """The hands at the guns who have not fired this turn."""
    pieces, fired = design_of(world, unit).pieces, world.get(unit, Activation).fired
    return at_work(world, unit).guns - sum(pieces[index].weapon.hands for index in fired)


def loaded(world: World, unit: int) -> list[int]:
    empty = world.get(unit, Battery).empty
    return [index for index in range(len(design_of(world, unit).pieces)) if index not in empty]


def battery_refusal(world: World, unit: int, pieces: Iterable[int]) -> IllegalOrder | None:
    """Why none of these pieces can fire, whatever the target."""
    if not design_of(world, unit).pieces:
        return IllegalOrder("not_crewed", msg("{unit} carries no artillery", unit=name_of(world, unit)), "W16")
    if world.get(unit, Helm).capsized:
        return IllegalOrder("capsized", msg("{unit} has capsized", unit=name_of(world, unit)), "W13")
    if not (ready := [index for index in pieces if index not in world.get(unit, Battery).empty]):
        return IllegalOrder("not_loaded", msg("those pieces take a round to reload"), "W16")
    if not manned(world, unit, ready, free_gunners(world, unit)):
        return IllegalOrder("not_crewed", msg("too few hands are free at the guns"), "W16")
    return None


def take_sighting(world: World, unit: int, target: int, weapon: str | None = None) -> Sighting:
    """With every manned, loaded piece that bears, or those of one weapon. Raises `IllegalOrder` if there is none."""
    start, end = pose_of(world, unit), pose_of(world, target)
    bearing, pieces = bearing_to(start, end), design_of(world, unit).pieces
    arcs = {index: arc_of(world, piece.mount) for index, piece in enumerate(pieces) if weapon in (None, piece.name)}
    bearing_pieces = [index for index, arc in arcs.items() if not outside_arc(bearing, *arc)]
    if refusal := battery_refusal(world, unit, bearing_pieces or arcs):
        raise refusal
    require_range(world, start, end, house_of(world).bands.long, "W16")
    if not bearing_pieces:
        require_arc(start, end, *min(arcs.values(), key=lambda arc: outside_arc(bearing, *arc)), "W16")
    cover, band = require_sight(world, start, end, target).cover, band_at(world, distance(start, end))
    assert band
    ready = (index for index in loaded(world, unit) if index in bearing_pieces)
    served, earlier = manned(world, unit, ready, free_gunners(world, unit)), len(world.get(unit, Activation).fired)
    return Sighting(served, band, cover, pace_of(world, unit) is Pace.TOP, earlier)

"""Where a vessel's masts stand, and how much canvas each one spreads."""

import functools
import itertools
from typing import NamedTuple

from game.ui.art.figure import Figure, footprint
from game.ui.art.sprites import hull_for

# For a hull that marks no masts: their places, as shares of its length, up to each length in metres.
_STAND_INS = ((16, (0.02,)), (26, (0.16, -0.2)), (float("inf"), (0.22, -0.04, -0.3)))


class Mast(NamedTuple):
    """In metres."""

    place: float  # forward of the centre
    span: float  # of its yard
    belly: float  # how far a full sail stands out from the yard


class SailPlan(NamedTuple):
    masts: tuple[Mast, ...]  # fore to aft
    bow: float

    @property
    def reach(self) -> float:
        return max(self.bow, *(abs(mast.place) + max(0.6 * mast.span, mast.belly) for mast in self.masts)) + 1


@functools.lru_cache(maxsize=256)
def plan_of(figure: Figure) -> SailPlan:
    hull, (length, width) = hull_for(figure), footprint(figure)
    if hull.masts:
        places = [place * length / hull.length for place in hull.masts]
        spans = [span * (length / hull.length + width / hull.width) / 2 for span in hull.yards]
    else:
        places = [length * part for part in next(parts for limit, parts in _STAND_INS if length < limit)]
        spans = [1.2 * width + 0.28 * length] * len(places)
    # A sail stops short of the next mast, so that some deck shows between them.
    room = 0.8 * min((fore - aft for fore, aft in itertools.pairwise(places)), default=length)
    masts = (Mast(place, span, min(0.46 * span, room)) for place, span in zip(places, spans, strict=True))
    return SailPlan(tuple(masts), length / 2)

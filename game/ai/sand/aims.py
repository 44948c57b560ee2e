"""How a piece's foes lie from it, and what its shots at them come to."""

from typing import NamedTuple

import numpy as np

from game.ai.sand.compass import FACE_OF, SECTOR_OF, SECTORS, Reals, Wholes, reals
from game.ai.sand.gauges import EVASIONS, SIGHTS, WHENS
from game.ai.sand.table import Sights, Table
from game.turns.stand_ins import FACES

# By the heading to a foe, less the foe's own.
SECTOR_SEEN = np.roll(SECTOR_OF, -180)
FACE_SEEN = FACE_OF[SECTOR_SEEN]
# By the heading to a foe, less the piece's own.
FACE_SHOWN = FACE_OF[SECTOR_OF]
VISIBLE = reals((1, 0.7, 0.35))  # what is left of a menace, by sight


class Lay(NamedTuple):
    """By foe, then by pose if there are several, then by lane."""

    ring: Wholes
    sight: Wholes
    bearing: Wholes  # a difference of headings, as is `aspect`
    aspect: Wholes

    def per_foe(self, array: np.ndarray) -> np.ndarray:
        """An array by foe and lane, made to fit these."""
        return array[:, None] if self.ring.ndim > 2 else array


def lay_of(table: Table, keys: Wholes, heading: Wholes, theirs: Wholes, facing: Wholes) -> Lay:
    if keys.ndim > 1:
        theirs, facing = theirs[:, None], facing[:, None]
    return lay_between(table, keys, heading, theirs, facing)


def lay_between(table: Table, keys: Wholes, heading: Wholes, theirs: Wholes, facing: Wholes) -> Lay:
    """For arrays of any shapes that fit."""
    squares, way = table.way(keys, theirs)
    return Lay(table.ring(squares), table.relief.sight(keys, theirs).astype(np.intp), way - heading, way - facing)


def entry_of(table: Table, lay: Lay, evasion: Wholes, when: Wholes | int) -> Wholes:
    """The index of each shot in a `Sights`' `mean` and `chance`."""
    return shot_of(table, lay, lay.per_foe(np.arange(len(evasion))[:, None] * (WHENS * EVASIONS) + evasion), when)


def shot_of(table: Table, lay: Lay, evasion: Wholes, when: Wholes | int) -> Wholes:
    """The index of each shot in a `Reach`."""
    entry = (when * EVASIONS + evasion) * SIGHTS + lay.sight
    entry = (entry * len(FACES) + FACE_SEEN.take(lay.aspect)) * (len(table.bands) + 1) + table.band_of.take(lay.ring)
    return np.asarray(entry * SECTORS + SECTOR_OF.take(lay.bearing))


def menaces(table: Table, sights: Sights, lay: Lay, foe: Wholes | int) -> tuple[Reals, Reals]:
    """What it could do to each foe in its next activation, and each to it. `foe` numbers them as in `sights`."""
    rings, visible, foe = len(table.rings) + 1, VISIBLE.take(lay.sight), foe * len(FACES)
    hope = ((foe + FACE_SEEN.take(lay.aspect)) * rings + lay.ring) * SECTORS + SECTOR_OF.take(lay.bearing)
    fear = ((foe + FACE_SHOWN.take(lay.bearing)) * rings + lay.ring) * SECTORS + SECTOR_SEEN.take(lay.aspect)
    return sights.hope.take(hope) * visible, sights.fear.take(fear) * visible

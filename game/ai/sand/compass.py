"""Ranges and bearings by looking them up.

A place is a *key*, such that the difference of two keys indexes the way from one to the other.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float32]
Wholes = NDArray[np.intp]
Flags = NDArray[np.bool_]

SPAN = 320  # squares along the longer side of the table
ROW = 2 * SPAN + 1
NOWHERE = SPAN * ROW + SPAN  # the index of no difference
SECTORS = 24
SECTOR = 360 // SECTORS

EAST = np.array([math.sin(math.radians(heading)) for heading in range(360)], np.float32)
SOUTH = np.array([-math.cos(math.radians(heading)) for heading in range(360)], np.float32)
# These take a difference of headings as it comes, since a negative index wraps round.
SECTOR_OF = np.arange(720) % 360 // SECTOR
SIGNED = (np.arange(720) + 180) % 360 - 180
ASTRAY = np.abs(SIGNED).astype(np.float32)
# For a target, by the sector in which it sees the shooter: its front, side or rear.
FACE_OF = np.array([(abs(middle) > 45) + (abs(middle) > 135) for middle in SIGNED[SECTOR // 2 : 360 : SECTOR].tolist()])


@cache
def ways() -> tuple[Reals, NDArray[np.int16]]:
    """The squares and the heading from one key to another, by their difference plus `NOWHERE`."""
    east = np.arange(-SPAN, SPAN + 1, dtype=np.float64)
    squares, headings = np.empty((ROW, ROW), np.float32), np.empty((ROW, ROW), np.int16)
    # By rows, as the whole table in doubles would be the process's peak of memory.
    for row, south in enumerate(east):
        squares[row] = np.sqrt(east * east + south * south)
        headings[row] = np.rint(np.degrees(np.arctan2(east, -south))) % 360
    return squares.ravel(), headings.ravel()


def reals(values: object) -> Reals:
    return np.asarray(values, np.float32)


def wholes(values: object) -> Wholes:
    return np.asarray(values).astype(np.intp)

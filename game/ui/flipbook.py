"""Flames and smoke on a screen where nothing else stirs. They loop, so each phase is drawn once and then copied."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

_MOST_PIXELS = 8_000_000


class Flicker(NamedTuple):
    """The pixels of a picture that depend on the `phase`, which takes a few values in turn."""

    areas: list[Rect]
    phase: Callable[[], int]


class Flipbook:
    """Of the picture that has just been drawn, and for as long as nothing but its phase changes."""

    def __init__(self, surface: Surface, flicker: Flicker) -> None:
        self._surface, self._phase, self._shown = surface, flicker.phase, flicker.phase()
        self._areas = _merged([part for area in flicker.areas if (part := area.clip(surface.get_rect()))])
        self._room = _MOST_PIXELS // max(1, sum(area.width * area.height for area in self._areas))
        self._pages: dict[int, list[tuple[Surface, Rect]]] = {}

    def turn(self, redraw: Callable[[], object]) -> list[Rect]:
        """To the present phase. Returns the areas that have changed."""
        if (phase := self._phase()) == self._shown or not self._areas:
            return []
        self._shown = phase
        if phase in self._pages:
            self._surface.fblits(self._pages[phase])
        else:
            redraw()
            if len(self._pages) < self._room:
                self._pages[phase] = [(self._surface.subsurface(area).copy(), area) for area in self._areas]
        return self._areas


def _merged(areas: list[Rect]) -> list[Rect]:
    """So that none overlap."""
    apart: list[Rect] = []
    for area in areas:
        whole = area
        while (index := whole.collidelist(apart)) >= 0:
            whole = whole.union(apart.pop(index))
        apart.append(whole)
    return apart

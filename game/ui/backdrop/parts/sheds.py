"""Pitched roofs of corrugated sheets: a gable on a rectangle, and hips and valleys on any other outline."""

import math
from typing import NamedTuple

import numpy as np

from game.ui.backdrop import noise
from game.ui.backdrop.canvas import Canvas, Field, from_multiple, ramp
from game.ui.backdrop.footprint import Footprint, Frame
from game.ui.backdrop.parts import fittings
from game.ui.backdrop.parts.fittings import RUST, Fitting
from game.ui.backdrop.parts.solids import Solid
from game.world.geometry import distance, heading_to, signed
from game.world.shapes import Outline, edges

_COLOURS = ("#688884", "#9c6548", "#7b8791", "#94574a", "#5f7f84")
_SHEET_WIDTH, _SHEET_LENGTH = 1.4, 5.5
_RIB = _SHEET_WIDTH / 3
_FITTING_RISE = 2.7  # metres from the eave


class _Eave(NamedTuple):
    """The foot of a slope. At each end the slope narrows by so much for each metre it rises, or widens if negative."""

    frame: Frame
    length: float
    tapers: tuple[float, float]

    def height(self, x: Field, y: Field) -> Field:
        """The slope's height, which soars outside its own wedge. The roof is the lowest of all its slopes."""
        along, rise = self.frame.local(x, y)
        height = np.maximum(rise, -8 * rise)
        for inset, taper in zip((along, self.length - along), self.tapers, strict=True):
            # At a hip the next slope is lower anyway, and the slack leaves room to measure the ridge cap.
            height += 2 * np.maximum(rise * taper - inset - (taper > 0), 0)
        return height


def _eaves(outline: Outline) -> list[_Eave]:
    sides = [(a, b) for a, b in edges(outline) if a != b]
    headings = [heading_to(a, b) for a, b in sides]
    tapers = [math.tan(math.radians(signed(heading - headings[i - 1])) / 2) for i, heading in enumerate(headings)]
    return [
        _Eave(Frame.between(a, b), distance(a, b), (tapers[i], tapers[(i + 1) % len(sides)]))
        for i, (a, b) in enumerate(sides)
    ]


class Shed(Solid):
    shadow_length = 2.6

    def __init__(self, footprint: Footprint) -> None:
        super().__init__(footprint)
        self._eaves = _eaves(footprint.outline)
        if footprint.is_rectangle:
            longest = max(range(4), key=lambda side: self._eaves[side].length)
            self._eaves = [eave._replace(tapers=(0, 0)) for eave in self._eaves[longest % 2 :: 2]]
        self._fittings = [fitting for eave in self._eaves for fitting in self._fittings_above(eave)]
        self._colour = footprint.random("paint").choice(_COLOURS)

    def _fittings_above(self, eave: _Eave) -> list[Fitting]:
        """A row of skylights on a sunny slope or of vents on a shaded one, wherever they are clear of the ridges."""
        count = int(eave.length / 4.6)
        points = [eave.frame.point(eave.length * (step + 0.5) / count, _FITTING_RISE) for step in range(count)]
        x, y = np.array(points, np.float32).reshape(-1, 2).T
        rivals = np.min([other.height(x, y) for other in self._eaves if other is not eave], axis=0, initial=np.inf)
        draw = fittings.skylight if eave.frame.sunward > 0 else fittings.vent
        sites = (point for point, rival in zip(points, rivals, strict=True) if rival > _FITTING_RISE + 2.4)
        return [Fitting(draw, eave.frame._replace(at=site)) for site in sites]

    def paint_top(self, top: Canvas, depth: Field) -> None:
        along, rise, sunward, ridge = self._slopes(top)
        sheet, tier = along / _SHEET_WIDTH, rise / _SHEET_LENGTH + np.rint(sunward * 9)
        top.fill(self._colour)
        top.lay(RUST, ramp(noise.dice(sheet, tier, 92), 0.88, 0.9) * 0.5)
        streaks = noise.ragged_at(along * 6, rise * 0.5, 6, 93) + ramp(rise, 2.5, 0) * 0.9
        top.lay(RUST, ramp(streaks, 1.1, 2.4) * 0.5)
        ribs = np.sin(along * (2 * np.pi / _RIB)) * (0.085 * top.shows(_RIB))
        laps = top.line(from_multiple(rise, _SHEET_LENGTH), 0.12) * 0.16
        top.light(sunward * 0.22 - 0.03 + ribs - laps + (noise.dice(sheet, tier, 94) - 0.5) * 0.1)
        top.shade(top.line(ridge, 0.56) * 0.35)
        top.lay("#d5d8cc", top.line(ridge, 0.26) * 0.8)
        fittings.paint(top, self._fittings)

    def _slopes(self, top: Canvas) -> tuple[Field, Field, Field, Field]:
        """Each pixel's place along and above its eave, how much it faces the sun, and its distance from a ridge."""
        own, rival = np.zeros((2, *top.rgb.shape[1:]), np.intp)
        lowest, second = np.full((2, *top.rgb.shape[1:]), np.inf, np.float32)
        for number, eave in enumerate(self._eaves):
            height = eave.height(top.x, top.y)
            rival = np.where(height < lowest, own, np.where(height < second, number, rival))
            own = np.where(height < lowest, number, own)
            lowest, second = np.minimum(lowest, height), np.minimum(second, np.maximum(lowest, height))
        frames = np.array([(*frame.at, frame.dx, frame.dy, frame.sunward) for frame, _, _ in self._eaves], np.float32).T
        x, y, dx, dy, sunward = frames[:, own]
        x, y = top.x - x, top.y - y
        fold = np.sqrt((dx - frames[2, rival]) ** 2 + (dy - frames[3, rival]) ** 2)
        # Slopes that meet almost flat have no cap between them.
        ridge = (second - lowest) / np.maximum(fold, 0.5) + (fold < 0.5)
        return x * dx + y * dy, y * dx - x * dy, sunward, ridge

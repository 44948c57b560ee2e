"""Where units were lost, over many battles."""

from collections.abc import Mapping, Sequence

import numpy as np
import pygame
from pygame import Color, FRect, Surface

from game.text import tr
from game.turns.state import Setup
from game.ui.board.table import Table
from game.ui.kit.lettering import CAPTION, NOTE
from game.ui.kit.pen import RIGHT, Pen
from game.ui.palette import INK, RULE, SECONDARY
from game.world.geometry import Point

COLOURS = ("#4b2a8a", "#7a2c9a", "#b0338e", "#e2526c", "#fb9270", "#fff0b8")
_STEPS = (0.06, 0.16, 0.3, 0.47, 0.66, 0.86)  # of the peak, at which each colour begins
_OPACITY = (0, 120, 150, 175, 195, 210, 225)
_ACROSS = 900  # pixels
_SPREAD = 0.022  # of the map's longer side


class Heat:
    def __init__(self, losses: Sequence[Mapping[str, float]], setup: Setup) -> None:
        self._size = setup.size
        scale = _ACROSS / max(setup.size)
        xs, ys = ((np.arange(max(1, round(side * scale))) + 0.5) / scale * setup.scale for side in setup.size)
        x, y, count = (np.array([loss[key] for loss in losses], float) for key in ("x", "y", "count"))
        spread = setup.metres(_SPREAD * max(setup.size))
        across, down = (np.exp(-(((axis[:, None] - at) / spread) ** 2) / 2) for axis, at in ((xs, x), (ys, y)))
        density = (across * count) @ down.T
        bands = np.searchsorted(_STEPS, density / (density.max() or 1))
        self._picture = Surface(bands.shape, pygame.SRCALPHA)
        pygame.surfarray.pixels3d(self._picture)[:] = np.array([Color(one)[:3] for one in (COLOURS[0], *COLOURS)])[
            bands
        ]
        pygame.surfarray.pixels_alpha(self._picture)[:] = np.array(_OPACITY)[bands]

    def draw(self, table: Table) -> None:
        """Only the part in sight is scaled."""
        (left, top), ratio = table.pixel(Point(0, 0)), table.zoom * self._size[0] / self._picture.width
        seen = FRect(table.surface.get_clip()).move(-left, -top)
        part = pygame.Rect([side / ratio for side in seen]).inflate(4, 4).clip(self._picture.get_rect())
        if part:
            scaled = pygame.transform.smoothscale(
                self._picture.subsurface(part), [max(1, round(side * ratio)) for side in part.size]
            )
            table.surface.blit(scaled, (left + part.x * ratio, top + part.y * ratio))


def draw_legend(pen: Pen, corner: tuple[float, float]) -> None:
    """`corner` is its bottom right."""
    area = pen.box(FRect(0, 0, 250, 56).move_to(bottomright=corner), INK + "f0", RULE, radius=8)
    pen.text(tr("Units lost here"), (area.x + 14, area.y + 17), CAPTION, SECONDARY, width=area.width - 28)
    left = pen.text(tr("few"), (area.x + 14, area.y + 38), NOTE, SECONDARY).right + 8
    right = pen.text(tr("many"), (area.right - 14, area.y + 38), NOTE, SECONDARY, RIGHT).x - 8
    step = (right - left) / len(COLOURS)
    for index, colour in enumerate(COLOURS):
        pen.box((left + step * index, area.y + 32, step - 2, 13), colour, radius=3)

"""Drawing in layout units, which are pixels at 1600×900."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, pairwise
from typing import TypeVarTuple

from pygame import Color, FRect, Rect, Surface, Vector2
from pygame.draw import aaline, aalines
from pygame.typing import Point, RectLike

from game.settings import settings
from game.ui.art.stamps import Pixel
from game.ui.flipbook import Flicker
from game.ui.kit import shapes
from game.ui.kit.drawings import Drawing, Drawings, Mark, Result
from game.ui.kit.hotspots import Hotspot, Hotspots
from game.ui.kit.lettering import BODY, Style, lettered, shortened, squeezed, width_of, wrapped
from game.ui.palette import TEXT

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.35
_FAR = 8000  # pixels, beyond which a line is worth clipping first
_SPILL = 12  # pixels past the edge, to which a line is drawn

Facts = TypeVarTuple("Facts")

_VEIL_STRIP = 60  # pixels
# Every screen fits in the first, which only a scale that the player has set comes down to.
LEAST_ROOM, _SMALLEST, _USUAL = (1280, 720), (1440, 810), (1600, 900)


def scale_for(size: tuple[int, int]) -> float:
    """The player's, as far as there is room. Otherwise a small window gives up board before it shrinks the type."""
    if chosen := settings().scale:
        return min(chosen / 100, _fitting(LEAST_ROOM, size))
    tight = _fitting(_SMALLEST, size)
    return tight if tight < 1 else max(1.0, _fitting(_USUAL, size))


def _fitting(room: tuple[int, int], size: tuple[int, int]) -> float:
    return min(size[0] / room[0], size[1] / room[1])


class Pen:
    """One picture in the making, and its hotspots. `hovered` names the one under the pointer.

    `drawings` are those kept from earlier pictures.
    """

    def __init__(self, surface: Surface, hovered: str = "", scale: float = 0, drawings: Drawings | None = None) -> None:
        self.surface = surface
        self.scale = scale or scale_for(surface.size)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.hovered = hovered
        self.by_keys = False  # whether hints should speak of keys, and not of the pointer
        self.hotspots = Hotspots()
        self.flicker: Flicker | None = None
        self._drawings = drawings or Drawings()
        self._held: list[Mark] | None = None

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def in_pixels(self, area: FRect) -> Rect:
        return Rect([round(side * self.scale) for side in area])

    def blit(self, picture: Surface, at: Point, align: float = CENTRE) -> FRect:
        """`at` is level with the picture's middle."""
        x, y = at[0] * self.scale - picture.width * align, at[1] * self.scale - picture.height / 2
        self._put([(picture, (round(x), round(y)))])
        return FRect(x / self.scale, y / self.scale, picture.width / self.scale, picture.height / self.scale)

    def box(self, area: RectLike, fill: str, edge: str | None = None, radius: float = 6, thickness: float = 1) -> FRect:
        area = FRect(area)
        left, top, right, bottom = (round(side * self.scale) for side in (*area.topleft, *area.bottomright))
        size = (max(1, right - left), max(1, bottom - top))
        self._put([(shapes.rounded(size, fill, edge, round(radius * self.scale), self.pixels(thickness)), (left, top))])
        return area

    def veil(self, colour: str) -> None:
        """Over the whole picture. In strips, as one of the window's size would stay in memory."""
        strip = shapes.rounded((self.surface.width, _VEIL_STRIP), colour, None, 0, 1)
        self._put([(strip, (0, top)) for top in range(0, self.surface.height, _VEIL_STRIP)])

    def icon(self, name: str, centre: Point, size: float = 20, colour: str = TEXT) -> None:
        self.blit(shapes.icon(name, self.pixels(size), colour), centre)

    def shape(
        self, corners: int, centre: Point, radius: float, colour: str, heading: float = 0, hollow: str | None = None
    ) -> None:
        self.blit(shapes.regular(corners, radius * self.scale, colour, round(heading), hollow), centre)

    def text(
        self, text: str, at: Point, style: Style = BODY, colour: str = TEXT, align: float = LEFT, width: float = 2000
    ) -> FRect:
        """One line. If it is wider than `width` it is set a little smaller, and failing that cut short."""
        style = squeezed(text, style, self.scale, width)
        return self.blit(lettered(shortened(text, style, self.scale, width), style, colour, self.scale), at, align)

    def measure(self, text: str, style: Style) -> float:
        return width_of(text, style, self.scale)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return wrapped(text, style, self.scale, width)

    def line(self, points: Sequence[Vector2], colour: str, width: float = 1, dash: float = 0) -> None:
        """Never held, so it passes under whatever a holding pen draws."""
        self.stroke([(x * self.scale, y * self.scale) for x, y in points], colour, width, dash)

    def stroke(self, pixels: Sequence[Pixel], colour: str, width: float = 1, dash: float = 0) -> None:
        """A `line` whose points are pixels."""
        surface, ink, thickness = self.surface, Color(colour), self.pixels(width) + (width > 1)
        near = FRect(-_SPILL, -_SPILL, surface.width + 2 * _SPILL, surface.height + 2 * _SPILL)
        if thickness == 1 and not dash and len(pixels) > 2 and max(map(abs, chain(*pixels))) < _FAR:
            aalines(surface, ink, False, pixels)
            return
        for start, end in _dashes(pixels, dash * self.scale) if dash else pairwise(pixels):
            if seen := near.clipline(start, end):
                aaline(surface, ink, seen[0], seen[1], thickness)

    def hot(self, spot: Hotspot) -> bool:
        """Add a hotspot, and say whether the pointer is on it."""
        self.hotspots.append(spot)
        return self.hovered == spot.name

    def dry(self) -> "Pen":
        """A pen that leaves no mark, for finding out how much room something takes."""
        pen = self.on(self.surface)
        pen._held = []
        return pen

    def on(self, surface: Surface) -> "Pen":
        """The like of this one, for another surface."""
        pen = Pen(surface, self.hovered, self.scale, self._drawings)
        pen.by_keys = self.by_keys
        return pen

    @contextmanager
    def holding(self) -> Iterator["Pen"]:
        """Yield a pen whose work lands on top of whatever this one draws meanwhile.

        A panel is thus filled first and given its background once its height is known.
        """
        upper = self.dry()
        yield upper
        self.paste(Drawing(upper._held or [], upper.hotspots, None))

    def kept(
        self, draw: Callable[["Pen", *Facts], Result], *facts: *Facts, given: object = None, tag: Hashable = None
    ) -> Result:
        """As `draw(self, *facts)`, but it is called only if they, or what it is `given`, differ from the last time.

        So `given` must tell whatever it reads that can change within a fact, or outside them. It may not draw a `line`.
        A `tag` tells apart several drawings by one function.
        """
        return self.paste(self.recall(draw, *facts, given=given, tag=tag))

    def recall(
        self, draw: Callable[["Pen", *Facts], Result], *facts: *Facts, given: object = None, tag: Hashable = None
    ) -> Drawing[Result]:
        """As `kept`, but it is yet to be pasted."""
        afresh = partial(self.rehearse, lambda pen: draw(pen, *facts))
        return self._drawings.get((draw, tag), (facts, given), self.hovered, afresh)

    def rehearse(self, draw: Callable[["Pen"], Result]) -> Drawing[Result]:
        """Leaves no mark until it is pasted."""
        result = draw(pen := self.dry())
        return Drawing(pen._held or [], pen.hotspots, result)

    def paste(self, drawing: Drawing[Result], shift: Point | None = None) -> Result:
        """Shifted by whole pixels."""
        marks, hotspots = drawing.use(), drawing.hotspots
        if shift:
            right, down = round(shift[0] * self.scale), round(shift[1] * self.scale)
            marks = [(picture, (x + right, y + down)) for picture, (x, y) in marks]
            hotspots = [Hotspot(spot.name, spot.area.move(shift), *spot[2:]) for spot in hotspots]
        self._put(marks)
        self.hotspots += hotspots
        return drawing.result

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        self.surface.set_clip(self.in_pixels(area))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def _put(self, marks: list[Mark]) -> None:
        if self._held is None:
            self.surface.fblits(marks)
        else:
            self._held += marks


def _dashes(points: Sequence[Pixel], dash: float) -> Iterator[tuple[Pixel, Pixel]]:
    phase = 0.0
    for (x, y), end in pairwise(points):
        if not (length := math.dist((x, y), end)):
            continue
        across, down, along = (end[0] - x) / length, (end[1] - y) / length, -phase
        while along < length:
            if along + dash > 0:
                first, last = along if along > 0 else 0, along + dash if along + dash < length else length
                yield (x + across * first, y + down * first), (x + across * last, y + down * last)
            along += 2 * dash
        phase = (phase + length) % (2 * dash)

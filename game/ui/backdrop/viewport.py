"""A painted picture, and the scaling of its visible part to the screen."""

import math
import threading
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby, product
from operator import itemgetter
from typing import NamedTuple, Protocol

import pygame

from game.ui import palette
from game.ui.allowance import allowance
from game.ui.backdrop.canvas import Bounds

LEVELS = 4
_GRAIN = 2 ** (LEVELS - 1)  # sizes are multiples of this, so that every level halves exactly
_TILE = 40 * _GRAIN  # small enough for a tile's working arrays to stay in the processor's cache
_CHUNK = 160
_SLACK = 10  # how many pixels a chunk may scale in excess on each side, to register better


class Picture:
    """Pixels at `scale` to the metre that start `margin` metres north and west of the map, and halved copies."""

    def __init__(self, extent: tuple[float, float], margin: float, scale: float) -> None:
        self.margin = margin
        self.scale = scale
        width, height = (math.ceil(metres * scale / _GRAIN) * _GRAIN for metres in extent)
        # The first is the largest thing in memory, and so has only three bytes to a pixel.
        self.levels = [pygame.Surface((width >> n, height >> n), depth=32 if n else 24) for n in range(LEVELS)]
        # A surface that is being read cannot be painted on.
        self._lock = threading.Lock()

    def tiles(self, boxes: Iterable[Bounds] | None = None) -> list[pygame.Rect]:
        """The whole picture in pieces, or only as much of each piece as it takes to cover some boxes on the map."""
        whole = self.levels[0].get_rect()
        wanted = [whole] if boxes is None else [self._covering(box) for box in boxes]
        tiles = []
        for top, left in product(range(0, whole.height, _TILE), range(0, whole.width, _TILE)):
            tile = whole.clip(left, top, _TILE, _TILE)
            if parts := [tile.clip(rect) for rect in wanted if tile.colliderect(rect)]:
                tiles.append(parts[0].unionall(parts[1:]))
        return tiles

    def level_for(self, zoom: float) -> tuple[pygame.Surface, float]:
        """The copy to scale from, and by how much."""
        level = min(max(math.floor(math.log2(1.1 * self.scale / zoom)), 0), LEVELS - 1)
        return self.levels[level], zoom * 2**level / self.scale

    def part(self, level: pygame.Surface, area: pygame.Rect) -> pygame.Surface:
        """A copy with four bytes to a pixel, which scales far quicker."""
        part = pygame.Surface(area.size, depth=32)
        with self._lock:
            part.blit(level, (0, 0), area)
        return part

    def holds(self, box: Bounds) -> bool:
        width, height = (side / self.scale - self.margin for side in self.levels[0].size)
        return min(box.left, box.top) > -self.margin and box.right < width and box.bottom < height

    def _covering(self, box: Bounds) -> pygame.Rect:
        width, height = self.levels[0].size
        left, top, right, bottom = (
            min(max(math.floor((edge + self.margin) * self.scale / _GRAIN) * _GRAIN, -_GRAIN), limit)
            for edge, limit in zip(box, (width, height) * 2, strict=True)
        )
        return pygame.Rect(left, top, right - left + _GRAIN, bottom - top + _GRAIN)

    def put(self, tile: pygame.Rect, pixels: pygame.Surface) -> None:
        for level, surface in enumerate(self.levels):
            reduced = pygame.transform.smoothscale(pixels, (tile.width >> level, tile.height >> level))
            with self._lock:
                surface.blit(reduced, (tile.left >> level, tile.top >> level))

    def under(self, area: pygame.Rect, zoom: float) -> pygame.Rect:
        """The pixels needed to fill an area of the screen, which is counted from the map's (0, 0)."""
        return self._covering(_on_map(area, zoom).grown(_SLACK / zoom + (_SLACK + _GRAIN) / self.scale))


class Unfinished(NamedTuple):
    """A picture that is being painted, and the tiles that it still lacks."""

    picture: Picture
    pending: Sequence[pygame.Rect]

    def covers(self, area: pygame.Rect, zoom: float) -> bool:
        return self.picture.under(area, zoom).collidelist(self.pending) < 0


class Distance(Protocol):
    """What shows where a picture ends."""

    @property
    def tone(self) -> pygame.Color: ...

    @property
    def picture(self) -> Picture: ...

    def prepare(self, area: pygame.Rect, zoom: float) -> bool: ...


def chunked(screen: pygame.Surface, origin: tuple[float, float]) -> pygame.Rect:
    """The area of the chunks that fill a screen, counted from the map's (0, 0)."""
    x, y = round(origin[0]), round(origin[1])
    left, top = -x // _CHUNK * _CHUNK, -y // _CHUNK * _CHUNK
    right, bottom = (-((start - side) // _CHUNK) * _CHUNK for start, side in zip((x, y), screen.size, strict=True))
    return pygame.Rect(left, top, right - left, bottom - top)


class Viewport:
    """Keeps the scaled chunks that are near the screen, so that panning scales only those that come into view.

    While the view holds, a frame with time to spare scales those just out of sight.
    """

    def __init__(self) -> None:
        self._chunks: dict[tuple[tuple[int, int], float], tuple[Picture, pygame.Surface]] = {}  # and each one's source
        self._view: object = None

    def draw(
        self,
        screen: pygame.Surface,
        picture: Picture,
        origin: tuple[float, float],
        zoom: float,
        finer: Unfinished | None = None,
        distance: Distance | None = None,
    ) -> None:
        """`finer` is shown in place of `picture` wherever it is ready."""
        x, y, area = round(origin[0]), round(origin[1]), chunked(screen, origin)
        near = area.inflate(4 * _CHUNK, 4 * _CHUNK)
        self._chunks = {key: one for key, one in self._chunks.items() if key[1] == zoom and near.collidepoint(key[0])}
        for left, column in groupby(self.lacking(area, picture, zoom, finer, distance), itemgetter(0)):
            tops = [top for _, top in column]
            strip = pygame.Rect(left, tops[0], _CHUNK, tops[-1] - tops[0] + _CHUNK)
            _draw_roughly(screen, strip, picture, (x, y), zoom, distance)
        chunks = ((self._chunks.get((corner, zoom)), corner) for corner in _corners(area))
        screen.fblits([(chunk[1], (x + left, y + top)) for chunk, (left, top) in chunks if chunk])
        if allowance.is_limited and not finer and (origin, zoom) == self._view:
            self.lacking(area.inflate(4 * _CHUNK, 2 * _CHUNK), picture, zoom, None, distance)
        self._view = origin, zoom

    def lacking(
        self, area: pygame.Rect, picture: Picture, zoom: float, finer: Unfinished | None, distance: Distance | None
    ) -> list[tuple[int, int]]:
        """Scale the chunks of an area, and return the corners of those that the frame has no time for."""
        for corner in _corners(area):
            best = finer.picture if finer and finer.covers(pygame.Rect(corner, (_CHUNK, _CHUNK)), zoom) else picture
            if (chunk := self._chunks.get((corner, zoom))) and chunk[0] is best:
                continue
            if not allowance.spend(partial(self._add, best, corner, zoom, distance)):
                break
        return [corner for corner in _corners(area) if (corner, zoom) not in self._chunks]

    def _add(self, picture: Picture, corner: tuple[int, int], zoom: float, distance: Distance | None) -> None:
        """Unless the frame's time runs out in painting the distance."""
        area = pygame.Rect(corner, (_CHUNK, _CHUNK))
        beyond = None if picture.holds(_on_map(area, zoom).grown(1 / picture.scale)) else distance
        if not beyond or beyond.prepare(area, zoom):
            self._chunks[corner, zoom] = picture, _chunk(picture, corner, zoom, beyond)


def _corners(area: pygame.Rect) -> Iterable[tuple[int, int]]:
    """Of its chunks, column by column."""
    return product(range(area.left, area.right, _CHUNK), range(area.top, area.bottom, _CHUNK))


def _draw_roughly(
    screen: pygame.Surface,
    area: pygame.Rect,
    picture: Picture,
    origin: tuple[int, int],
    zoom: float,
    distance: Distance | None,
) -> None:
    """With no smoothing, for a frame or two. The area is counted from the map's (0, 0)."""
    area = area.clip(screen.get_rect().move(-origin[0], -origin[1]))
    part, layers = screen.subsurface(area.move(origin)), [picture]
    if not picture.holds(_on_map(area, zoom).grown(_GRAIN / picture.scale)):
        part.fill(distance.tone if distance else palette.INK)
        layers[:0] = [distance.picture] if distance else []
    for layer in layers:
        source, ratio = layer.level_for(zoom)
        seen = pygame.FRect(area).move(layer.margin * zoom, layer.margin * zoom)
        if pixels := pygame.Rect([side / ratio for side in seen]).inflate(4, 4).clip(source.get_rect()):
            scaled = pygame.transform.scale(layer.part(source, pixels), [side * ratio for side in pixels.size])
            part.blit(scaled, (pixels.x * ratio - seen.x, pixels.y * ratio - seen.y))


class _Span(NamedTuple):
    """Along one axis, a run of the picture's pixels and where in a chunk they go."""

    source: int
    source_length: int
    target: int
    target_length: int


def _chunk(picture: Picture, corner: tuple[int, int], zoom: float, distance: Distance | None) -> pygame.Surface:
    """A square of screen pixels, whose corner is counted from the map's (0, 0)."""
    chunk = pygame.Surface((_CHUNK, _CHUNK), depth=32)
    chunk.fill(distance.tone if distance else palette.INK)
    if distance:
        _scale_onto(chunk, distance.picture, corner, zoom)
    _scale_onto(chunk, picture, corner, zoom)
    return chunk


def _on_map(area: pygame.Rect, zoom: float) -> Bounds:
    return Bounds(area.left / zoom, area.top / zoom, area.right / zoom, area.bottom / zoom)


def _scale_onto(chunk: pygame.Surface, picture: Picture, corner: tuple[int, int], zoom: float) -> None:
    source, ratio = picture.level_for(zoom)
    x, y = (_span(at + picture.margin * zoom, ratio, limit) for at, limit in zip(corner, source.size, strict=True))
    if x and y:
        part = picture.part(source, pygame.Rect(x.source, y.source, x.source_length, y.source_length))
        chunk.blit(pygame.transform.smoothscale(part, (x.target_length, y.target_length)), (x.target, y.target))


def _span(start: float, ratio: float, limit: int) -> _Span | None:
    """What covers a chunk that begins `start` screen pixels into a picture `limit` pixels long.

    `smoothscale` works in whole pixels, so the run is cut where the picture's pixels best line up with the screen's.
    It lines up the edges of pixels when it shrinks, but their centres when it enlarges.
    """
    enlarging = ratio > 1

    def landing(pixel: int) -> float:
        return pixel * ratio - start + enlarging * (ratio - 1) / 2

    def best_cut(pixel: int, step: int) -> int:
        choices = range(pixel, pixel + step * math.ceil(_SLACK / max(ratio, 1)), step)
        best = min(choices, key=lambda choice: round(abs(math.remainder(landing(choice), 1)), 2))
        return min(max(best, 0), limit - enlarging)

    # A pixel to spare at each end, as a run that is copied rather than stretched comes up short.
    first = best_cut(math.floor((-1 - landing(0)) / ratio), -1)
    last = best_cut(math.ceil((_CHUNK + 1 - landing(0)) / ratio), 1)
    count, length = last - first + enlarging, round(landing(last)) - round(landing(first))
    if length <= 0:
        return None
    if enlarging and length <= count:
        # Too slight a stretch for smoothscale to enlarge: copy the pixels, true at the middle of the run.
        return _Span(first, count, round((landing(first) + landing(last) - (last - first)) / 2), count)
    return _Span(first, count, round(landing(first)), length)

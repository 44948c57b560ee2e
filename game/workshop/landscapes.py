"""Random terrain, in lengths of the board. A skirmish's is the same seen from either end."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from game.text import Message, msg
from game.workshop.shapes import carried
from game.world.geometry import Point, distance
from game.world.media import Medium
from game.world.shapes import Polygon, Shape, Strip


class Patch(NamedTuple):
    kind: str
    corners: Sequence[Point]


class Disc(NamedTuple):
    at: Point
    radius: float


class Scatter(NamedTuple):
    """Lengths are in an arena's spacings, so that they suit its craft."""

    kinds: tuple[str, ...]
    radii: tuple[float, float]
    density: float  # tries, for each hundred square spacings


SCATTERS = {
    "open": Scatter(("rock", "rock", "cover", "cover", "rough", "dense", "smoke"), (0.25, 0.7), 14),
    "islands": Scatter(("shore", "shore", "rock", "rough", "cover"), (0.5, 1.3), 16),
    "peaks": Scatter(("rock", "rock", "smoke", "cover"), (0.4, 1.0), 14),
    "asteroids": Scatter(("rock", "rock", "rock", "cover", "smoke"), (0.15, 0.6), 26),
    "desert": Scatter(("rock", "rock", "rock", "cover", "rough", "dense"), (0.3, 0.8), 14),
    "reefs": Scatter(("rock", "rock", "rough", "rough", "cover"), (0.2, 0.6), 10),
    "mesas": Scatter(("rock", "rock", "rock", "rough", "dense"), (0.5, 1.1), 24),
    "ruins": Scatter(("rubble",), (0.45, 0.75), 22),
    "clouds": Scatter(("smoke", "smoke", "cover", "rough"), (0.5, 1.2), 14),
}


def scattered(
    style: str, size: Point, spacing: float, clear: Sequence[Disc], random: Random, thickness: float = 1
) -> Iterator[Patch]:
    """Blobs with a spacing's room between them, and none on a `clear` disc."""
    scatter, taken = SCATTERS[style], list(clear)
    for _ in range(round(thickness * scatter.density * size.x * size.y / spacing**2 / 100 * random.uniform(1, 2))):
        at = Point(random.uniform(0, size.x), random.uniform(0, size.y))
        radius = spacing * random.uniform(*scatter.radii)
        if all(distance(at, disc.at) > radius + disc.radius for disc in taken):
            taken.append(Disc(at, radius + spacing))
            yield blob(random.choice(scatter.kinds), Disc(at, radius), random)


def blob(kind: str, within: Disc, random: Random) -> Patch:
    headings = (heading + random.uniform(0, 25) for heading in range(0, 360, 45))
    return Patch(kind, [within.at.towards(heading, within.radius * random.uniform(0.75, 1)) for heading in headings])


def block(kind: str, west: float, north: float, east: float, south: float) -> Patch:
    return Patch(kind, [Point(west, north), Point(east, north), Point(east, south), Point(west, south)])


THICKNESS = 8  # a skirmish keeps so much ground clear that most tries fail
# The kind and shape of each feature in the western half, from the map's size, a spacing, and what must stay clear.
Painter = Callable[[Point, float, Sequence[Disc], Random], Iterator[tuple[str, Shape]]]


def _strewn(
    style: str, size: Point, spacing: float, clear: Sequence[Disc], random: Random
) -> Iterator[tuple[str, Shape]]:
    patches = scattered(style, Point(size.x / 2, size.y), spacing, clear, random, THICKNESS)
    return ((kind, Polygon(tuple(corners))) for kind, corners in patches if max(corners).x < (size.x - spacing / 2) / 2)


def _highway(size: Point, spacing: float, random: Random) -> Strip:
    bend = Point(0.3 * size.x, size.y / 2 + spacing * random.uniform(-1, 1))
    return Strip((Point(0, bend.y), bend, Point(size.x / 2, size.y / 2)), 0.4 * spacing)


def _desert(size: Point, spacing: float, clear: Sequence[Disc], random: Random) -> Iterator[tuple[str, Shape]]:
    yield "road", (road := _highway(size, spacing, random))
    verges = [Disc(a.part_way(b, step / 6), road.width) for a, b in pairwise(road.points) for step in range(7)]
    yield from _strewn("desert", size, spacing, [*clear, *verges], random)


def _town(size: Point, spacing: float, clear: Sequence[Disc], random: Random) -> Iterator[tuple[str, Shape]]:
    """Houses in the plots of a grid of streets, round an open square."""
    middle, plot = Point(size.x / 2, size.y / 2), 1.9 * spacing
    yield "road", Strip((Point(0, middle.y), middle), 0.45 * spacing)
    yield "road", Strip((Point(middle.x, 0), middle), 0.45 * spacing)
    rows = int(middle.y / plot)
    for column, row in product(range(int(0.3 * size.x / plot + 0.4)), range(-rows, rows)):
        at = Point(middle.x - (column + 0.6) * plot, middle.y + (row + 0.5) * plot)
        wide, deep = (spacing * random.uniform(0.28, 0.5) for _ in range(2))
        kind = random.choices(("building", "rubble", "cover"), (7, 2, 1))[0]
        if all(distance(at, disc.at) > disc.radius + spacing / 2 for disc in clear):
            yield kind, Polygon(tuple(block(kind, at.x - wide, at.y - deep, at.x + wide, at.y + deep).corners))


def _ruins(size: Point, spacing: float, clear: Sequence[Disc], random: Random) -> Iterator[tuple[str, Shape]]:
    """Corners of wall, each with its rubble."""
    for _, rubble in _strewn("ruins", size, spacing, clear, random):
        one, other = rubble.points[::4]
        at, heading = one.part_way(other, 0.5), 90 * random.randrange(4) + 45
        yield "rubble", rubble
        yield "wall", Strip(tuple(at.towards(heading + turn, 0.45 * distance(one, other)) for turn in (-90, 0, 90)), 1)


STYLES: dict[Medium, dict[str, tuple[Message, Painter]]] = {
    Medium.GROUND: {
        "desert": (msg("Desert road"), _desert),
        "town": (msg("Town"), _town),
        "badlands": (msg("Badlands"), partial(_strewn, "mesas")),
        "ruins": (msg("Ruins"), _ruins),
    },
    Medium.WATER: {
        "islands": (msg("Islands"), partial(_strewn, "islands")),
        "reefs": (msg("Reefs"), partial(_strewn, "reefs")),
    },
    Medium.AIR: {
        "peaks": (msg("Peaks"), partial(_strewn, "peaks")),
        "clouds": (msg("Clouds"), partial(_strewn, "clouds")),
    },
    Medium.SPACE: {
        "asteroids": (msg("Asteroids"), partial(_strewn, "asteroids")),
        "nebula": (msg("Nebula"), partial(_strewn, "clouds")),
    },
}


def landscape(
    paint: Painter, size: Point, spacing: float, clear: Sequence[Disc], random: Random
) -> list[tuple[str, Shape]]:
    def opposite(point: Point) -> Point:
        return Point(size.x - point.x, size.y - point.y)

    def rounded(point: Point) -> Point:
        return Point(round(point.x, 1), round(point.y, 1))

    west = [(kind, carried(shape, rounded)) for kind, shape in paint(size, spacing, clear, random)]
    return west + [(kind, carried(shape, opposite)) for kind, shape in west]

"""Small worlds, and plain geometry that shares no code with the game's."""

import math
from itertools import pairwise

from hypothesis import settings
from hypothesis import strategies as st

from game.world.geometry import Point, Pose
from game.world.shapes import Polygon
from game.world.terrain import Feature, Ground
from game.world.units import Body
from game.world.world import World

examples = settings(max_examples=80, deadline=None, derandomize=True)
places = st.integers(-3000, 3000).map(lambda centimetres: centimetres / 100)
points = st.builds(Point, places, places)
poses = st.builds(Pose, places, places, st.integers(0, 359))


@st.composite
def stars(draw):
    """A simple outline, mostly concave, in either direction."""
    radii = draw(st.lists(st.integers(2, 20), min_size=4, max_size=10))
    angles = (math.tau * index / len(radii) for index in range(len(radii)))
    outline = [Point(r * math.cos(angle), r * math.sin(angle)) for r, angle in zip(radii, angles, strict=True)]
    return tuple(outline[:: draw(st.sampled_from([1, -1]))])


def block(kind, left, top, right, bottom):
    return Feature(
        Ground(kind), Polygon((Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)))
    )


def body(x, y, heading=0, length=6, width=3):
    return Body(Pose(x, y, heading), length, width)


def world_of(*components):
    """One entity for each, numbered from 1."""
    world = World()
    for component in components:
        world.spawn(component)
    return world


def sides(outline):
    return pairwise((*outline, outline[0]))


def area(outline):
    return abs(sum((b[0] - a[0]) * (b[1] + a[1]) for a, b in sides(outline))) / 2


def depth(outline, point):
    """How far inside an outline a point is; negative outside."""
    p = complex(*point)
    ends = [(complex(*a), complex(*b)) for a, b in sides(outline)]
    nearest = min(abs(a + (b - a) * min(1, max(0, ((p - a) / (b - a)).real)) - p) for a, b in ends)
    crossings = sum(
        (a.imag > p.imag) != (b.imag > p.imag)
        and p.real < a.real + (p.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
        for a, b in ends
    )
    return nearest if crossings % 2 else -nearest


def corners(pose, length, width):
    bow = complex(math.sin(math.radians(pose.heading)), -math.cos(math.radians(pose.heading)))
    turned = (bow * complex(x * length, y * width) / 2 for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1)))
    return [(pose.x + corner.real, pose.y + corner.imag) for corner in turned]


def shared_area(outline, window):
    """The area of an outline inside a convex window, by clipping it to each side in turn."""
    kept, middle = [complex(*p) for p in outline], sum(complex(*p) for p in window) / len(window)
    for a, b in sides([complex(*p) for p in window]):
        inward = math.copysign(1, ((middle - a) / (b - a)).imag)
        heights = [(p, inward * ((p - a) / (b - a)).imag) for p in kept]
        kept = []
        for (p, hp), (q, hq) in sides(heights):
            kept += [p] * (hp >= 0) + ([p + (q - p) * hp / (hp - hq)] if hp * hq < 0 else [])
        if not kept:
            return 0
    return area([(p.real, p.imag) for p in kept])

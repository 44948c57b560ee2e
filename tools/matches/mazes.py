"""Generated journeys: one unit, no enemy in its way, and a town to cross or a dead end to get out of."""

import math
from random import Random
from typing import Any, NamedTuple

from game.dice import Code
from game.rules.dicecode.house import House
from game.workshop.landscapes import Disc, Patch, block
from game.world.geometry import Point, Pose, distance, heading_to
from game.world.media import Medium
from tools.matches.fights import arena_for, wind_for
from tools.matches.terrain import Spec, spot, town, written
from tools.skirmish import Arena, designs_of, under_way

MAZES = ("town", "dead-end")
INCHING = 5.0  # kilometres a round, which any ship can stop from
WALL = 3.0


class Gait(NamedTuple):
    """How a design gets about at its slowest, when it can turn through a right angle in one move."""

    length: float
    width: float
    stride: float
    stops: bool = True

    @property
    def diagonal(self) -> float:
        return math.hypot(self.length, self.width)

    @property
    def radius(self) -> float:
        return self.stride / (math.pi / 2)

    @property
    def swing(self) -> float:
        """From the middle of its turning circle to its outer corner."""
        return math.hypot(self.radius + self.width / 2, self.length / 2)


class Maze(NamedTuple):
    """On a square map, before it is turned about the middle."""

    side: float
    patches: list[Patch]
    start: Pose
    goal: Disc
    turn: float


def gait_of(arena: Arena, design: Any) -> Gait:
    length, width = design.footprint
    match arena.ruleset:
        case "throttle":
            return Gait(length, width, design.base_speed)
        case "windship":
            return Gait(length, width, design.paces.slow)
        case "salvo":
            return Gait(length, width, INCHING)
    house = House.model_validate({})
    stops = arena.medium is not Medium.AIR or design.drive == "hover"
    return Gait(length, width, (Code(1) if stops else house.least_airspeed).mean * house.metres_per_point, stops)


def maze(system: str, kind: str, random: Random) -> Spec:
    arena = arena_for(system, random)
    designs = designs_of(arena)
    name = random.choice(sorted(designs))
    gaits = {one: gait_of(arena, design) for one, design in designs.items()}
    idler = min((one for one in sorted(gaits) if gaits[one].stops), key=lambda one: gaits[one].diagonal)
    pen = gaits[idler].diagonal + 4 * WALL
    solid = "shore" if arena.medium is Medium.WATER else "building"
    side, patches, start, goal, turn = (_town if kind == "town" else _dead_end)(gaits[name], solid, pen, random)
    middle = Point(side / 2, side / 2)

    def turned(point: Point) -> Point:
        return middle.towards(heading_to(middle, point) + turn, distance(middle, point))

    patches = [*(Patch(one.kind, [turned(corner) for corner in one.corners]) for one in patches), *_pen(pen)]
    traveller = {"at": spot(arena, turned(start.point)), "heading": round(start.heading + turn) % 360}
    return {
        "ruleset": system,
        "title": f"{kind}, {name}",
        "rounds": min(200, 20 + round(2 * side / gaits[name].stride)),
        **wind_for(system, random),
        "map": written(arena, Point(side, side), patches, {"goal": goal._replace(at=turned(goal.at))}),
        "sides": {
            "traveller": {"objectives": [{"reach": "goal"}], "units": {"rover": _at_rest(arena, name) | traveller}},
            "idler": {"units": {"idler-1": _at_rest(arena, idler) | {"at": spot(arena, Point(pen / 2, pen / 2))}}},
        },
    }


def _at_rest(arena: Arena, name: str) -> Spec:
    """Or, for an aeroplane, at its least speed."""
    entry = {key: value for key, value in under_way(arena, name).items() if key != "speed"}
    return entry | ({"pace": "stopped"} if arena.ruleset == "windship" else {})


def _pen(side: float) -> list[Patch]:
    """Rock on all four sides of the map's first corner, so that the idler can neither fire nor flee."""
    far = side - WALL
    bars = ((0, 0, side, WALL), (0, far, side, side), (0, WALL, WALL, far), (far, WALL, side, far))
    return [block("rock", *bar) for bar in bars]


def _town(gait: Gait, solid: str, pen: float, random: Random) -> Maze:
    """A street has room to turn a corner from half a move too early or too late, and not much more."""
    street = (gait.diagonal + gait.stride / 2) * random.uniform(1.1, 1.5)
    margin, depth = max(3 * street, pen + street), street * random.uniform(8, 12)
    side = depth + 2 * margin
    patches = town(solid, margin, Point(depth, side), street, 0.6, random)
    here, there = (side * share for share in random.sample((random.uniform(0.25, 0.4), random.uniform(0.6, 0.75)), 2))
    goal = Disc(Point(side - margin / 2, there), street)
    return Maze(side, patches, Pose(margin / 3, here, 90), goal, random.randrange(0, 360, 90))


def _dead_end(gait: Gait, solid: str, pen: float, random: Random) -> Maze:
    """A cul-de-sac is a little wider than a turning circle, and a bay twice that. It is closed to the east.

    What cannot stop or back has room to turn about from the middle.
    """
    circle = 2 * (gait.swing + gait.radius * (not gait.stops))
    is_bay = random.random() < 0.5
    width = circle * (random.uniform(2, 2.8) if is_bay else random.uniform(1.2, 1.5))
    ahead = 2 * gait.stride + gait.swing
    depth = ahead + circle * random.uniform(1.2, 2.5)
    thick, room = WALL if is_bay else gait.diagonal, 2 * circle
    half = max(math.hypot(depth / 2 + thick, width / 2 + thick) + room + gait.diagonal, 2.5 * pen)
    west, east, north, south = half - depth / 2, half + depth / 2, half - width / 2, half + width / 2
    patches = [
        block(solid, west, north - thick, east, north),
        block(solid, west, south, east, south + thick),
        block(solid, east, north - thick, east + thick, south + thick),
    ]
    goal = Disc(Point(east + thick + room / 2, half), max(gait.diagonal, room / 4))
    return Maze(2 * half, patches, Pose(east - ahead, half, 90), goal, random.uniform(0, 360))

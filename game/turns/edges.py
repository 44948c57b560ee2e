"""The edges of the map."""

from enum import StrEnum

from game.turns.state import setup_of
from game.world.geometry import Point, Pose
from game.world.world import World


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    ANY = "any"


def is_beyond(world: World, edge: Edge, at: Point | Pose) -> bool:
    width, height = setup_of(world).size
    beyond = {Edge.NORTH: at.y < 0, Edge.EAST: at.x > width, Edge.SOUTH: at.y > height, Edge.WEST: at.x < 0}
    return any(beyond.values()) if edge is Edge.ANY else beyond[edge]

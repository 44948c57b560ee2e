"""What a scenario asks the computer to do with a unit. It binds no human, and decides no victory."""

from dataclasses import replace

from game.turns.edges import Edge, is_beyond
from game.world.geometry import Point, Pose
from game.world.records import record
from game.world.shapes import Shape
from game.world.world import World


@record("waypoint")
class Waypoint:
    """An area to pass through. Unlike a zone, only one side knows of it."""

    shape: Shape


@record("duty")
class Duty:
    """What is left to do, in the order of its fields. On an entity that only the unit's side sees.

    `waypoints`, `patrol` and `reach` are entities with a `Waypoint`. The last five are goals, and at most one is set.
    """

    unit: int
    withdrawing: bool = False
    waypoints: tuple[int, ...] = ()
    patrol: tuple[int, ...] = ()
    reach: int | None = None
    hold: int | None = None
    escape: Edge | None = None
    hunt: tuple[int, ...] = ()
    escort: tuple[int, ...] = ()

    @property
    def is_on_its_way(self) -> bool:
        """It has somewhere to pass before its goal."""
        return bool(self.waypoints or self.patrol)

    @property
    def next_point(self) -> int | None:
        return next(iter(self.waypoints or self.patrol), self.reach)

    @property
    def way_out(self) -> Edge | None:
        """The edge that it is to leave by now."""
        return Edge.ANY if self.withdrawing else None if self.is_on_its_way else self.escape

    @property
    def is_running(self) -> bool:
        """It has no time to stop and fight."""
        return self.way_out is not None or self.next_point is not None

    def onward(self) -> "Duty":
        """Once its next point is passed."""
        if self.waypoints:
            return replace(self, waypoints=self.waypoints[1:])
        if self.patrol:
            return replace(self, patrol=(*self.patrol[1:], self.patrol[0]))
        return replace(self, reach=None)


def duty_of(world: World, unit: int) -> Duty:
    return next((one for _, one in world.all(Duty) if one.unit == unit), None) or Duty(unit)


def withdraws(world: World, unit: int, end: Point | Pose) -> bool:
    """Whether a point is off the map, past the edge that the unit's duty sends it to."""
    edge = duty_of(world, unit).way_out
    return edge is not None and is_beyond(world, edge, end)

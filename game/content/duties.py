"""Each unit's temperament, goal and waypoints, with every name in them resolved."""

from dataclasses import replace

from game.content.conduct import Conduct, GoalSpec, WaypointSpec
from game.content.directory import Directory
from game.content.limits import MOST_STOPS, too_many_stops
from game.content.models import AnyScenario, on_board
from game.text import msg
from game.turns.contract import Rules
from game.turns.duties import Duty, Waypoint
from game.turns.naming import describe
from game.turns.objectives import Zone
from game.turns.orders import look_up
from game.turns.spec import Finding, Place
from game.turns.state import Private, body_of, setup_of
from game.turns.temperament import Temperament
from game.world.geometry import distance
from game.world.shapes import Circle, Shape, centre_of, contains
from game.world.terrain import SOLID
from game.world.units import Unit, allies_of, name_of, side_of
from game.world.world import World

# How near is near enough to a waypoint: this much on the board, or the unit's own length if that is more.
NEAR_ENOUGH = 15.0
STEERING = ("goal", "waypoints", "patrol")

# An area, and whether it grows to be near enough.
Stop = tuple[Shape, bool]


def assign(world: World, rules: Rules, spec: AnyScenario) -> list[Finding]:
    """A unit with none of the keys gets no entity."""
    duties = _Duties(world, rules, spec)
    for side in spec.sides:
        duties.assign(side)
    return duties.findings


class _Duties(Directory):
    def __init__(self, world: World, rules: Rules, spec: AnyScenario) -> None:
        super().__init__(world, spec)
        self._steered = rules.steered
        self._waypoints: dict[tuple[str, Shape], int] = {}

    def assign(self, side: str) -> None:
        """The side's keys are checked once, whether or not any unit is left to follow them."""
        forces, place = self.spec.sides[side], ("sides", side)
        units = {unit.name: entity for entity, unit in self.world.all(Unit) if unit.side == side}
        goal, routes = self._read(side, forces, place)
        for name, entry in forces.units.items():
            own_goal, own_routes = self._read(side, entry, (*place, "units", name))
            if (unit := units.get(name)) is None:
                continue
            if own_goal and own_goal.escort == (unit,):
                self._error((*place, "units", name, "goal"), msg("{unit} cannot escort itself", unit=name))
            temperament = Temperament(unit, **forces.temperament.figures | entry.temperament.figures)
            duty = self._duty(unit, side, own_goal or goal, routes | own_routes)
            if not self._steered:
                temperament, duty = replace(temperament, withdraw=None), Duty(unit)
            if (temperament, duty) != (Temperament(unit), Duty(unit)):
                self.world.spawn(Private(side), temperament, duty)

    def _read(self, side: str, conduct: Conduct, place: Place) -> tuple[Duty | None, dict[str, list[Stop]]]:
        """The goal, as a duty of nobody's, and the lists of points. Only those that are given."""
        given = conduct.model_fields_set
        if not self._steered:
            self._warn_of_steering(conduct, place)
            return None, {}
        routes = {
            key: [stop for nth, entry in enumerate(entries) if (stop := self._stop(entry, (*place, key, nth)))]
            for key, entries in (("waypoints", conduct.waypoints), ("patrol", conduct.patrol))
            if key in given
        }
        return self._goal(side, conduct.goal, (*place, "goal")) if "goal" in given else None, routes

    def _warn_of_steering(self, conduct: Conduct, place: Place) -> None:
        idle: list[Place] = [(key,) for key in STEERING if getattr(conduct, key)]
        if conduct.temperament.withdraw is not None:
            idle.append(("temperament", "withdraw"))
        for keys in idle:
            doubt = msg("'{key}' has no effect in this rule system, where nobody steers", key=keys[-1])
            self.findings.append(Finding((*place, *keys), "idle_key", doubt, warning=True))

    def _duty(self, unit: int, side: str, goal: Duty | None, routes: dict[str, list[Stop]]) -> Duty:
        goal, near = goal or Duty(unit), max(NEAR_ENOUGH, body_of(self.world, unit).length)

        def points(key: str) -> tuple[int, ...]:
            shapes = (_at_least(shape, near) if grows else shape for shape, grows in routes.get(key, ()))
            return tuple(self._waypoint(side, shape) for shape in shapes)

        wards = tuple(ward for ward in goal.escort if ward != unit)
        return replace(goal, unit=unit, waypoints=points("waypoints"), patrol=points("patrol"), escort=wards)

    def _goal(self, side: str, entry: GoalSpec | None, place: Place) -> Duty:
        world, nobody = self.world, Duty(0)
        if entry is None:
            return nobody
        place = (*place, entry.choice)
        if entry.hunt:
            quarry = self._named(entry.hunt, self.targets, place)
            for friend in (one for one in quarry if side_of(world, one) in allies_of(world, side)):
                self._error(place, msg("{unit} is on your side", unit=name_of(world, friend)))
            return replace(nobody, hunt=quarry)
        if entry.escort:
            wards = self._named(entry.escort, self.units, place)
            for stranger in (one for one in wards if side_of(world, one) not in allies_of(world, side)):
                self._error(place, msg("{unit} is not on this side", unit=name_of(world, stranger)))
            return replace(nobody, escort=wards)
        if not (word := entry.hold or entry.reach):
            return replace(nobody, escape=entry.escape)
        if (zone := self._zone(word, place)) is None or entry.hold:
            return replace(nobody, hold=zone)
        return replace(nobody, reach=self._waypoint(side, world.get(zone, Zone).shape))

    def _stop(self, entry: WaypointSpec, place: Place) -> Stop | None:
        world, setup = self.world, setup_of(self.world)
        if entry.zone:
            if entry.zone.strip("+-.0123456789") or look_up(entry.zone, self.zones):
                zone = self._zone(entry.zone, place)
                return None if zone is None else (world.get(zone, Zone).shape, True)
            self._error(place, msg("each point has its own brackets, as in [[40, 60], [120, 60]]"))
            return None
        at = on_board(entry.at, setup.scale)
        solids = (one.entity for one in world.terrain.near(at, 0) if one.kind in SOLID and contains(one.outline, at))
        if not setup.on_map(at):
            self.findings.append(Finding(place, "off_map", msg("this point is off the map")))
        elif (solid := next(solids, None)) is not None:
            problem = msg("this point is inside {obstacle}", obstacle=describe(world, solid))
            self.findings.append(Finding(place, "overlap", problem))
        return Circle(at, max(1.0, (entry.radius or 0) / setup.scale)), entry.radius is None

    def _waypoint(self, side: str, shape: Shape) -> int:
        """Units share them, as every view has to strike out each private entity."""
        if (side, shape) not in self._waypoints:
            # A side's points are made anew for each length of unit.
            if len(self._waypoints) >= MOST_STOPS:
                self.findings.append(Finding(("sides", side), "too_large", too_many_stops()))
                return 0
            self._waypoints[side, shape] = self.world.spawn(Private(side), Waypoint(shape))
        return self._waypoints[side, shape]


def _at_least(shape: Shape, radius: float) -> Shape:
    """An area too small to hit at speed becomes a circle round its middle."""
    middle = centre_of(shape)
    return Circle(middle, radius) if all(distance(middle, point) <= radius for point in shape.points) else shape

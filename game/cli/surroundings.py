"""The board in words, from where one unit stands: for a player who cannot see the map."""

from collections.abc import Iterator

from game.cli.prose import card_lines, clauses, drift_line, glossed, place_word, position_lines, titled, unit_line
from game.text import tr
from game.text.language import translate
from game.turns.contract import Rules
from game.turns.marks import Journey
from game.turns.naming import describe
from game.turns.objectives import Zone
from game.turns.panels import Arc
from game.turns.state import State
from game.world.geometry import Point, Pose, band_of, bearing_to, distance, outside_arc, signed
from game.world.media import terrain_name
from game.world.shapes import Shape, centre_of, covers, nearest_in, pieces_of
from game.world.sight import sight
from game.world.terrain import COVERING, OPAQUE, SOLID, Feature, Ground
from game.world.units import Landmark, Unit, is_target, name_of, nearest_enemies, pose_of, side_of

_HALF_TURN = 180
NEAREST_AREAS = 10


class Surroundings:
    def __init__(self, rules: Rules, view: State, unit: int) -> None:
        self.rules, self.view, self.unit = rules, view, unit
        self.world, self.pose = view.world, pose_of(view.world, unit)

    def in_brief(self) -> Iterator[str]:
        yield unit_line(self.rules, self.view, self.unit)
        drifts = self.rules.marks(self.view, self.unit).drifts
        yield from (drift_line(self.view, drift) for drift in drifts if drift.unit == self.unit)
        yield from self.nearest_enemy()

    def nearest_enemy(self) -> Iterator[str]:
        for enemy in nearest_enemies(self.world, self.unit)[:1]:
            yield tr("Nearest enemy: {unit}, {where}", unit=name_of(self.world, enemy), where=self.where_is(enemy))

    def in_full(self) -> Iterator[str]:
        yield from position_lines(self.rules, self.view, side_of(self.world, self.unit), self.where_is)
        yield from self._strokes()

    def close_up(self, entity: int) -> Iterator[str]:
        """All that the window's card says of a unit or a landmark."""
        if not is_target(self.world, entity):
            yield tr("{unit} is out of the fight", unit=name_of(self.world, entity))
            return
        yield unit_line(self.rules, self.view, entity)
        yield from (f"  {line}" for line in filter(None, [self.where_is(entity)]))
        yield from card_lines(self.rules, self.view, entity)
        sheet = self.rules.sheet(self.view, entity)
        if faces := clauses(f"{_side_at(face.bearing)} {face.value}" for face in sheet.faces):
            yield "  " + titled(sheet.diagram, faces if len(sheet.faces) > 1 else sheet.faces[0].value)
        if self.world.has(entity, Unit):
            yield from (f"  {self._arc_line(arc)}" for arc in self.rules.arcs(self.view, entity))

    def lie_of_the_land(self, *, whole: bool) -> Iterator[str]:
        """The route if there is one, as the rest is then only scenery. Otherwise the edges, zones and terrain."""
        if journey := self.rules.marks(self.view, self.unit).journey:
            yield from _legs_ahead(journey)
            yield from self._strokes()
            return
        yield from self._edges()
        zones = [(tr("Zone {zone}", zone=glossed(zone.name)), zone.shape, "") for _, zone in self.world.all(Zone)]
        terrain = [(self._name(at, one), one.shape, self._effects(one.kind)) for at, one in self.world.all(Feature)]
        terrain.sort(key=lambda area: distance(self.pose, self._nearest(area[1])))
        for name, shape, effects in (*zones, *(terrain if whole else terrain[:NEAREST_AREAS])):
            way = tr("you are in it") if covers(shape, self.pose) else self._way_to(self._nearest(shape))
            yield titled(name, clauses((way, extent_of(self.view, shape), effects)))
        if not whole and len(terrain) > NEAREST_AREAS:
            yield tr("Further off: {count} more. Type 'map all' for them.", count=len(terrain) - NEAREST_AREAS)

    def _strokes(self) -> Iterator[str]:
        for stroke in self.rules.marks(self.view, self.unit).strokes:
            if stroke.label:
                yield titled(stroke.label, self._way_to(stroke.points[0].part_way(stroke.points[-1], 0.5)))

    def _edges(self) -> Iterator[str]:
        (width, height), (x, y, _), length = self.view.setup.size, self.pose, self.view.setup.length
        yield tr(
            "The map runs from 0,0 in the north-west to {place} in the south-east. Heading 0 is north, and 90 east.",
            place=place_word(self.view, Point(width, height)),
        )
        yield tr(
            "From {unit}, the edges are {north} north, {east} east, {south} south and {west} west.",
            unit=name_of(self.world, self.unit),
            north=length(y),
            east=length(width - x),
            south=length(height - y),
            west=length(x),
        )

    def where_is(self, entity: int) -> str:
        """Its distance and bearing and, unless it is a friend, how it lies for a shot. Empty for the unit itself."""
        if entity == self.unit:
            return ""
        there = pose_of(self.world, entity)
        if side_of(self.world, entity) == side_of(self.world, self.unit):
            return self._way_to(there)
        return ", ".join((self._way_to(there), *self._range_to(there), *self._line_to(entity)))

    def _range_to(self, there: Pose) -> Iterator[str]:
        arcs = self.rules.arcs(self.view, self.unit)
        misses = {arc: outside_arc(bearing_to(self.pose, there), arc.bearing, arc.width) for arc in arcs}
        if not self.rules.primer.steers:
            # Gaps then go by the route, along which the system marks its bands.
            patches = self.rules.marks(self.view, self.unit).patches
            yield from [str(patch.label) for patch in patches if patch.label and covers(patch.shape, there)][:1]
        elif arcs:
            bands = max((arc.bands for arc in arcs if misses[arc] == min(misses.values())), key=lambda one: one[-1][1])
            band = band_of(distance(self.pose, there), [limit for _, limit in bands])
            if band == len(bands):
                yield tr("out of range")
                return
            yield tr("range: {band}", band=str(bands[band][0]).lower())
        if arcs:
            miss = min(misses.values())
            yield tr("{degrees}° outside the arc", degrees=max(1, round(miss))) if miss else tr("in the arc of fire")

    def _line_to(self, entity: int) -> Iterator[str]:
        line = sight(self.world, self.pose, pose_of(self.world, entity), entity)
        if line.blocker is not None:
            feature = self.world.find(line.blocker, Feature)
            named = self._name(line.blocker, feature) if feature and feature.name else None
            yield tr("blocked by {obstacle}", obstacle=named or describe(self.world, line.blocker))
        elif line.cover:
            yield tr("behind cover")

    def _way_to(self, there: Point | Pose) -> str:
        length = self.view.setup.at_range(distance(self.pose, there))
        return tr("{length} away, {bearing}", length=length, bearing=_side_at(bearing_to(self.pose, there)))

    def _arc_line(self, arc: Arc) -> str:
        bands = ", ".join(f"{str(name).lower()} {self.view.setup.length(limit)}" for name, limit in arc.bands)
        if arc.width >= 2 * _HALF_TURN:
            return tr("Fires all round: {bands}", bands=bands)
        width, bearing = round(arc.width), _side_at(arc.bearing)
        return tr("Arc of {degrees}°, centred {bearing}: {bands}", degrees=width, bearing=bearing, bands=bands)

    def _name(self, entity: int, feature: Feature) -> str:
        """One that can be shot at keeps the name that an order needs."""
        if self.world.has(entity, Landmark) and is_target(self.world, entity):
            return glossed(name_of(self.world, entity))
        if feature.name and feature.kind is not Ground.RUBBLE:
            return translate(feature.name.replace("-", " "))
        return str(terrain_name(self.view.setup.medium, feature.kind))

    def _effects(self, kind: Ground) -> str:
        bars = ((SOLID, tr("blocks the way")), (OPAQUE, tr("blocks sight")), (COVERING, tr("gives cover")))
        going = self.rules.primer.going.get(kind)
        return ", ".join([*(effect for kinds, effect in bars if kind in kinds), *([str(going)] if going else [])])

    def _nearest(self, shape: Shape) -> Point:
        return nearest_in(shape, self.pose.point)


def extent_of(view: State, shape: Shape) -> str:
    xs, ys = zip(*(corner for piece in pieces_of(shape) for corner in piece.corners), strict=True)
    places = (Point(min(xs), min(ys)), Point(max(xs), max(ys)), centre_of(shape))
    first, last, middle = (place_word(view, Point(round(at.x), round(at.y))) for at in places)
    return tr("centred on {place}, between {first} and {last}", place=middle, first=first, last=last)


def _legs_ahead(journey: Journey) -> Iterator[str]:
    start = -journey.done
    for length, verdict in journey.legs:
        if start + length > 0:
            reach = tr("from {first} to {last} m ahead", first=round(max(0, start)), last=round(start + length))
            yield titled(verdict.label, reach)
        start += length


def _side_at(bearing: float) -> str:
    """In degrees, so that it can be typed as a turn."""
    degrees = round(signed(bearing))
    if degrees % _HALF_TURN == 0:
        return tr("dead astern") if degrees else tr("dead ahead")
    return tr("{degrees}° right", degrees=degrees) if degrees > 0 else tr("{degrees}° left", degrees=-degrees)

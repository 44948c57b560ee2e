"""Where to sail: for a broadside now and the next, out of the enemy's, with the wind, and clear of the rocks."""

from collections.abc import Iterator, Sequence
from functools import cache

from game.common.bearings import Armament, Bearings, Sightline
from game.rules.windship.components import Activation, Helm
from game.rules.windship.house import house_of
from game.rules.windship.listing import courses, move_order
from game.rules.windship.melee import boarding_refusal
from game.rules.windship.models import Mount, Pace
from game.rules.windship.piloting import Manoeuvre, Upshot, trial_chances, trial_of
from game.rules.windship.sailing import AIR_ONLY, helm_refusal, manoeuvre_for, named_course
from game.rules.windship.sighting import Sighting, arc_of, band_at, free_gunners, loaded, manned
from game.rules.windship.tactics.gunnery import rough_damage, weight_of
from game.rules.windship.travel import way
from game.rules.windship.turn import quarry_of
from game.rules.windship.vessel import able_hands, at_work, design_of, going, has_power, is_airborne, pace_of
from game.rules.windship.weather import Sector, foreseen, sector_of
from game.turns.objectives import escapes_for
from game.turns.orders import Order
from game.turns.state import setup_of
from game.world.geometry import Pose, bearing_to, distance, outside_arc
from game.world.sight import sight
from game.world.terrain import SOLID, Feature
from game.world.units import Body, name_of, pose_of
from game.world.world import World

BEARINGS_SCALE = 2.5  # `Bearings` thinks in a lighter vehicle's hull
NEXT_SHOT = 0.45
THREAT = 0.35
SWING = 60.0  # degrees outside an arc, at which it no longer counts for the next round
WIND = {Sector.AGAINST: -3.0, Sector.ABEAM: -0.5, Sector.ASTERN: 0.0}
WAY_ON = {Pace.STOPPED: -4.0, Pace.SLOW: 0.0, Pace.CRUISE: 0.5, Pace.TOP: -3.0}
SETBACKS = {Upshot.SLOWED: 1.0, Upshot.CAPSIZED: 20.0, Upshot.MISHAP: 8.0}
LEE_SHORE = 14.0  # for heading straight at the rocks, or off the map
BOARDING_ODDS = 1.4
WEAVING = 0.2  # of the threat, that a slalom spares it


def would_board(world: World, unit: int, target: int) -> bool:
    if not world.has(target, Helm) or able_hands(world, unit) < BOARDING_ODDS * able_hands(world, target):
        return False
    return not boarding_refusal(world, unit, target)


class Helmsman:
    """Weighs one vessel's moves for one decision."""

    def __init__(self, world: World, unit: int, round_now: int) -> None:
        self.world, self.unit, self.here, self.pace = world, unit, pose_of(world, unit), pace_of(world, unit)
        self.can_manoeuvre = not helm_refusal(world, unit) and self.pace is not Pace.STOPPED
        self._weights = {target: weight_of(world, unit, target) for target in quarry_of(world, unit)}
        vessels = (one for one in (unit, *self._weights) if world.has(one, Helm))
        self._arcs = {one: {mount: arc_of(world, mount) for mount in design_of(world, one).mounts} for one in vessels}
        self._sky = foreseen(world)
        if self._sky and self._sky.since > round_now + 1:
            self._sky = None
        self._grounds = going(world, unit)
        self._bearings = Bearings(world, unit, self._armament(), self._weights, round_now)
        self._damage, self._odds = cache(self._broadside), cache(self._chances)
        self._ahead = {target: self._carried_on(target) for target in self._weights}
        self._after: list[tuple[float, float]] = []
        self.shot_from_here = self._shot(self.here, self._lines(self.here))
        self.holding = self._value(way(world, unit, self.pace).end, self.pace)[0]

    @property
    def best_shot_after(self) -> float:
        """From where the best of the `moves` would leave it."""
        return max(self._after, default=(0, 0))[1]

    def moves(self) -> Iterator[tuple[float, Order]]:
        world, unit, name = self.world, self.unit, name_of(self.world, self.unit)
        for pace, turn in courses(world, unit):
            value, shot = self._value(way(world, unit, pace, turn).end, pace)
            value = self.attempt(manoeuvre_for(world, unit, pace, turn), pace, value)
            self._after.append((value, shot))
            yield value, move_order(name, pace, turn)
        named = (Manoeuvre.SLALOM, Manoeuvre.DIVE) if self.can_manoeuvre else (Manoeuvre.BACK,)
        for manoeuvre in (one for one in named if is_airborne(world) or one not in AIR_ONLY):
            pace, path = named_course(world, unit, manoeuvre, 0)
            value = self._value(path.end, pace)[0]
            if manoeuvre is Manoeuvre.SLALOM:
                value += WEAVING * THREAT * self._threat(path.end, self._lines(path.end))
            yield self.attempt(manoeuvre, pace, value), Order(name, "manoeuvre", (manoeuvre.value,))

    def attempt(self, manoeuvre: Manoeuvre, pace: Pace, value: float, target: int | None = None) -> float:
        """What a manoeuvre is worth, if making it is worth `value`."""
        done, cost = self._odds(manoeuvre, pace, target)
        return done * value + (1 - done) * self.holding - cost

    def _chances(self, manoeuvre: Manoeuvre, pace: Pace, target: int | None) -> tuple[float, float]:
        chances = trial_chances(trial_of(self.world, self.unit, manoeuvre, pace, self._grounds, target))
        return chances.mean(lambda upshot: upshot.done), chances.mean(lambda one: one.damage + SETBACKS.get(one, 0))

    def _value(self, pose: Pose, pace: Pace) -> tuple[float, float]:
        """Of ending there, and the shot that is part of that."""
        lines, bearings = self._lines(pose), self._bearings
        shot = self._shot(pose, lines) * bearings.wariness
        value = BEARINGS_SCALE * bearings.value(pose, lines) + shot + WAY_ON[pace] - self._peril(pose, pace)
        value += bearings.wariness * (NEXT_SHOT * self._next_shot(pose, lines) - THREAT * self._threat(pose, lines))
        return value + (
            0 if has_power(self.world, self.unit) else WIND[sector_of(self.world, pose.heading, self._sky)]
        ), shot

    def _lines(self, pose: Pose) -> list[Sightline]:
        places = ((target, pose_of(self.world, target)) for target in self._weights)
        return [Sightline(one, at, distance(pose, at), sight(self.world, pose, at, one).clear) for one, at in places]

    def _shot(self, pose: Pose, lines: Sequence[Sightline]) -> float:
        shots = (
            self._weights[one.target] * self._fire(self.unit, pose, one.target, one.there, 0)
            for one in lines
            if one.clear
        )
        return max(shots, default=0)

    def _next_shot(self, pose: Pose, lines: Sequence[Sightline]) -> float:
        targets = (line.target for line in lines if line.clear)
        return max(
            (self._weights[one] * self._fire(self.unit, pose, one, self._ahead[one], SWING) for one in targets),
            default=0,
        )

    def _threat(self, pose: Pose, lines: Sequence[Sightline]) -> float:
        armed = (line for line in lines if line.clear and self.world.has(line.target, Helm))
        return sum(self._fire(line.target, line.there, self.unit, pose, SWING) for line in armed)

    def _fire(self, shooter: int, start: Pose, target: int, end: Pose, swing: float) -> float:
        """With no `swing` it is a shot this turn, and otherwise one that a turn of the helm may yet bring."""
        if not (band := band_at(self.world, distance(start, end))):
            return 0.0
        bearing, best = bearing_to(start, end), 0.0
        for mount, arc in self._arcs[shooter].items():
            if (off := outside_arc(bearing, *arc)) <= swing:
                best = max(best, self._damage(shooter, target, mount, band, not swing) * (1 - off / (swing or 1)))
        return best

    def _broadside(self, shooter: int, target: int, mount: Mount, band: str, now: bool) -> float:
        world, pieces = self.world, design_of(self.world, shooter).pieces
        ready = loaded(world, shooter) if now else range(len(pieces))
        hands = free_gunners(world, shooter) if now else at_work(world, shooter).guns
        served = manned(world, shooter, (index for index in ready if pieces[index].mount is mount), hands)
        earlier = len(world.get(shooter, Activation).fired) if now else 0
        return rough_damage(world, shooter, target, Sighting(served, band, earlier=earlier)) if served else 0.0

    def _carried_on(self, target: int) -> Pose:
        """Half a round on, since it may turn or slow."""
        moving = self.world.has(target, Helm)
        return (
            way(self.world, target, pace_of(self.world, target)).pose_at(0.5) if moving else pose_of(self.world, target)
        )

    def _peril(self, pose: Pose, pace: Pace) -> float:
        """How soon it would run aground or off the map, holding on from there."""
        world, design = self.world, design_of(self.world, self.unit)
        if escapes_for(world, self.unit, pose):
            return 0.0
        reach = world.get(self.unit, Body).length / 2 + getattr(design.paces, pace, design.paces.slow)
        ahead = pose.point.towards(pose.heading, reach)
        hits = world.terrain.along(pose.point, ahead)
        rocks = (metres for metres, piece in hits if piece.kind in SOLID and world.has(piece.entity, Feature))
        astray = not setup_of(world).on_map(ahead) and not escapes_for(world, self.unit, ahead)
        return LEE_SHORE * max(astray, 1.5 - next(rocks, 1.5 * reach) / reach)

    def _armament(self) -> Armament:
        """It steers straight for an enemy that is far off, or that it means to board."""
        world, bands = self.world, house_of(self.world).bands
        nearest = min(self._weights, key=lambda target: distance(self.here, pose_of(world, target)), default=None)
        if nearest is not None and would_board(world, self.unit, nearest):
            return Armament(house_of(world).level_within, bands.medium, bands.long, ())
        near = nearest is not None and distance(self.here, pose_of(world, nearest)) <= (bands.short + bands.medium) / 2
        return Armament(bands.short, bands.medium, bands.long, list(self._arcs[self.unit].values()) if near else ())

"""Where to sail: for a broadside now and the next, out of the enemy's, with the wind, and clear of the rocks."""

from collections.abc import Iterator, Sequence
from functools import cache

from game.common.bearings import Armament, Bearings, Sightline
from game.common.errands import may_leave
from game.rules.windship.components import Helm
from game.rules.windship.house import house_of
from game.rules.windship.listing import courses, move_order
from game.rules.windship.melee import boarding_refusal
from game.rules.windship.models import Pace
from game.rules.windship.piloting import Manoeuvre, Upshot, trial_chances, trial_of
from game.rules.windship.sailing import AIR_ONLY, helm_refusal, manoeuvre_for, named_course
from game.rules.windship.tactics.firepower import Firepower
from game.rules.windship.tactics.gunnery import weight_of
from game.rules.windship.travel import way
from game.rules.windship.turn import quarry_of
from game.rules.windship.vessel import able_hands, design_of, going, has_power, is_airborne, pace_of
from game.rules.windship.weather import Sector, foreseen, sector_of
from game.turns.duties import duty_of
from game.turns.orders import Order
from game.turns.state import setup_of
from game.world.geometry import Pose, distance
from game.world.terrain import SOLID, Feature
from game.world.units import Body, name_of, pose_of
from game.world.world import World

BEARINGS_SCALE = 2.5  # `Bearings` thinks in a lighter vehicle's hull
NEXT_SHOT = 0.45
THREAT = 0.35
WIND = {Sector.AGAINST: -3.0, Sector.ABEAM: -0.5, Sector.ASTERN: 0.0}
WAY_ON = {Pace.STOPPED: -4.0, Pace.SLOW: 0.0, Pace.CRUISE: 0.5, Pace.TOP: -3.0}
SETBACKS = {Upshot.SLOWED: 1.0, Upshot.CAPSIZED: 20.0, Upshot.MISHAP: 8.0}
LEE_SHORE = 14.0  # for heading straight at the rocks, or off the map
BOARDING_ODDS = 1.4
WEAVING = 0.2  # of the threat, that a slalom spares it


def would_board(world: World, unit: int, target: int) -> bool:
    if not world.has(target, Helm) or able_hands(world, unit) < BOARDING_ODDS * able_hands(world, target):
        return False
    return not (duty_of(world, unit).is_running or boarding_refusal(world, unit, target))


class Helmsman:
    """Weighs one vessel's moves for one decision."""

    def __init__(self, world: World, unit: int, round_now: int) -> None:
        self.world, self.unit, self.here, self.pace = world, unit, pose_of(world, unit), pace_of(world, unit)
        self.can_manoeuvre = not helm_refusal(world, unit) and self.pace is not Pace.STOPPED
        self._weights = {target: weight_of(world, unit, target) for target in quarry_of(world, unit)}
        self.guns = Firepower(world, unit, self._weights)
        coming = foreseen(world)
        self._sky = coming if coming and coming.since <= round_now + 1 else None
        self._grounds = going(world, unit)
        self._bearings = Bearings(world, unit, self._armament(), self._weights, round_now)
        self.odds = cache(self._chances)
        self._after: list[tuple[float, float]] = []
        self.shot_from_here = self.guns.shot(self.here, self.guns.lines(self.here))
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
        for manoeuvre in self.named_manoeuvres():
            pace, path = named_course(world, unit, manoeuvre, 0)
            value = self._value(path.end, pace)[0]
            if manoeuvre is Manoeuvre.SLALOM:
                value += WEAVING * THREAT * self.guns.threat(path.end, self.guns.lines(path.end))
            yield self.attempt(manoeuvre, pace, value), Order(name, "manoeuvre", (manoeuvre.value,))

    def named_manoeuvres(self) -> list[Manoeuvre]:
        named = (Manoeuvre.SLALOM, Manoeuvre.DIVE) if self.can_manoeuvre else (Manoeuvre.BACK,)
        return [one for one in named if is_airborne(self.world) or one not in AIR_ONLY]

    def attempt(self, manoeuvre: Manoeuvre, pace: Pace, value: float, target: int | None = None) -> float:
        """What a manoeuvre is worth, if making it is worth `value`."""
        done, cost = self.odds(manoeuvre, pace, target)
        return done * value + (1 - done) * self.holding - cost

    def _chances(self, manoeuvre: Manoeuvre, pace: Pace, target: int | None) -> tuple[float, float]:
        chances = trial_chances(trial_of(self.world, self.unit, manoeuvre, pace, self._grounds, target))
        return chances.mean(lambda upshot: upshot.done), chances.mean(lambda one: one.damage + SETBACKS.get(one, 0))

    def _value(self, pose: Pose, pace: Pace) -> tuple[float, float]:
        """Of ending there, and the shot that is part of that."""
        guns, lines = self.guns, self.guns.lines(pose)
        shot = guns.shot(pose, lines)
        hope, danger = self.outlook(pose)
        fighting = self._bearings.aggression * (self._bearings.wariness * shot + hope) - self._bearings.caution * danger
        return self.promise(pose, pace, lines) - self.peril(pose, pace) + fighting, shot

    def outlook(self, pose: Pose) -> tuple[float, float]:
        """What it may hope to deal next round from there, and what it may take."""
        lines, wariness = self.guns.lines(pose), self._bearings.wariness
        return wariness * NEXT_SHOT * self.guns.next_shot(pose, lines), wariness * THREAT * self.guns.threat(
            pose, lines
        )

    def promise(self, pose: Pose, pace: Pace, lines: Sequence[Sightline]) -> float:
        """Of ending there, leaving shots aside."""
        wind = 0 if has_power(self.world, self.unit) else WIND[sector_of(self.world, pose.heading, self._sky)]
        return BEARINGS_SCALE * self._bearings.value(pose, lines) + wind + WAY_ON[pace]

    def peril(self, pose: Pose, pace: Pace) -> float:
        """How soon it would run aground or off the map, holding on from there."""
        world, design = self.world, design_of(self.world, self.unit)
        if may_leave(world, self.unit, pose):
            return 0.0
        reach = world.get(self.unit, Body).length / 2 + getattr(design.paces, pace, design.paces.slow)
        ahead = pose.point.towards(pose.heading, reach)
        hits = world.terrain.along(pose.point, ahead)
        rocks = (metres for metres, piece in hits if piece.kind in SOLID and world.has(piece.entity, Feature))
        astray = not setup_of(world).on_map(ahead) and not may_leave(world, self.unit, ahead)
        return LEE_SHORE * max(astray, 1.5 - next(rocks, 1.5 * reach) / reach)

    def _armament(self) -> Armament:
        """It steers straight for an enemy that is far off, or that it means to board."""
        world, bands = self.world, house_of(self.world).bands
        nearest = min(self._weights, key=lambda target: distance(self.here, pose_of(world, target)), default=None)
        if nearest is not None and would_board(world, self.unit, nearest):
            return Armament(house_of(world).level_within, bands.medium, bands.long, ())
        near = nearest is not None and distance(self.here, pose_of(world, nearest)) <= (bands.short + bands.medium) / 2
        arcs = list(self.guns.arcs[self.unit].values()) if near else []
        return Armament(bands.short, bands.medium, bands.long, arcs)

"""A vehicle's ways of moving, as they would go from the origin. Like vehicles at like speeds share them."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from game.common.essences import SHOOTER
from game.common.paths import turns_within
from game.dice import Code
from game.rules.dicecode.components import Condition
from game.rules.dicecode.figures import legs_of, widest
from game.rules.dicecode.listing import move_order, stunt_turns
from game.rules.dicecode.manoeuvres import Manoeuvre
from game.rules.dicecode.models import Post
from game.rules.dicecode.speed import Pace, is_flat_out, paces, path_at, top_speeds, turn_limit
from game.rules.dicecode.stunts import Stunt, open_stunts, stunts_of
from game.rules.dicecode.tactics.menace import cruising_dice
from game.rules.dicecode.tactics.postures import Posture, posture_of
from game.rules.dicecode.tactics.values import chance_of_upset, nerve_of
from game.rules.dicecode.vehicle import change_member, pilot_of
from game.rules.dicecode.weapons import posts
from game.turns.orders import Order
from game.world.geometry import Pose
from game.world.world import World

LIKELY = 0.35  # a manoeuvre with a worse chance is left out


class Feat(NamedTuple):
    """A manoeuvre: its chance in the open, and that of losing control if it fails (D30)."""

    number: int  # among the unit's stunts
    stunt: Stunt
    chance: float
    upset: float


class Way(NamedTuple):
    """Its order lacks the unit's name."""

    order: Order
    end: Pose
    posture: Posture
    pilot_free: bool
    pace: Pace
    turn: float
    length: float
    feat: Feat | None = None


def wheel_of(world: World, unit: int) -> "Wheel":
    stunned = bool(world.get(unit, Condition).stunned)
    return _wheel(posture_of(world, unit).next_round, stunned, pilot_of(world, unit).acted)


class Wheel:
    def __init__(self, posture: Posture, stunned: bool, acted: bool) -> None:
        self._posture, self._world = posture, (world := posture.world.copy())
        world.change(SHOOTER, Condition, stunned=int(stunned))
        change_member(world, SHOOTER, pilot_of(world, SHOOTER).name, acted=acted)
        tops, self.every_pace = top_speeds(world, SHOOTER), paces(world, SHOOTER)
        # The pips between whole dice change little.
        self.paces = [pace for pace in self.every_pace if not pace.speed.pips or pace.speed in tops] or self.every_pace
        self.acting = [pace for pace in self.paces if pace.speed and not pace.reversing and self._is_free(pace)]
        cruise = Code(cruising_dice(world, SHOOTER)).mean
        self.cruise = min(self.paces, key=lambda pace: (pace.reversing, abs(pace.speed.mean - cruise)))
        self.roam = max(abs(path_at(world, SHOOTER, pace, 0).length) for pace in self.paces)
        self.furthest = self.roam * max([1, *(stunt.share for stunt in self.stunts.values())])
        self.limit, self.drive, self.fan = cache(self._limit), cache(self._drive), cache(self._fan)
        self.manoeuvre, self.figures = cache(self._manoeuvre), cache(self._figures)

    def _is_free(self, pace: Pace) -> bool:
        return not is_flat_out(self._world, SHOOTER, pace.speed)

    def usual_paces(self, *, far_to_go: bool, stopping: bool) -> list[Pace]:
        """Cruising, one slower, and its best for fighting; flat out with far to go, and the slowest to stop."""
        at = self.paces.index(self.cruise)
        slower = self.paces[: at + 1] if stopping else self.paces[max(0, at - 1) : at + 1]
        return [*slower, *self.acting[-1:], *self.paces[-1:] * far_to_go]

    def _limit(self, pace: Pace) -> int:
        return turn_limit(self._world, SHOOTER, pace.speed)

    def _drive(self, pace: Pace, turn: float) -> Way:
        """A turn past the limit is held to it."""
        if abs(turn) > (limit := self.limit(pace)):
            return self.drive(pace, limit if turn > 0 else -limit)
        path, after = path_at(self._world, SHOOTER, pace, turn), self._posture.at(pace.speed, reversing=pace.reversing)
        return Way(move_order("", pace, turn), path.end, after, self._is_free(pace), pace, turn, path.length)

    def _fan(self, pace: Pace, steps: int) -> list[Way]:
        """Straight on, and so many steps to either side."""
        limit = self.limit(pace)
        return [self.drive(pace, turn) for turn in turns_within(limit, max(1, -(-limit // steps)))]

    def _manoeuvre(self, number: int, pace: Pace, turn: float) -> Way:
        world, stunt = self._world, stunts_of(self._world, SHOOTER)[number]
        run = widest(world, SHOOTER, stunt, pace)._replace(turn=turn)
        chance = Manoeuvre(SHOOTER, number, pace, turn).chance_in_the_open(world)
        feat = Feat(number, stunt, chance, chance_of_upset(nerve_of(world, SHOOTER), pace.speed + stunt.danger))
        after = self._posture.at(stunt.speed_after(pace.speed) if stunt.speed_after else pace.speed, stunt.stance)
        return Way(
            move_order("", pace, turn, stunt), legs_of(stunt, run)[-1].end, after, False, pace, turn, run.length, feat
        )

    @cached_property
    def stunts(self) -> dict[int, Stunt]:
        """Those of its medium, by number."""
        usable = open_stunts(self._world, SHOOTER) if self.acting else ()
        return {number: stunt for number, stunt in enumerate(stunts_of(self._world, SHOOTER)) if stunt in usable}

    def _figures(self, shaking: tuple[int, ...], turning: bool) -> tuple[list[Way], list[int]]:
        """The likely manoeuvres that go somewhere, and the numbers of those that only change the odds.

        Those that turn are left out unless there is `turning` to do, or they are `shaking` a pursuer.
        """
        world, ways, weaves = self._world, list[Way](), []
        cruise = self.cruise if self.cruise in self.acting else self.acting[-1]
        armed = zip(posts(world, SHOOTER), self._posture.arcs, strict=True)
        blind = any(one.station is not Post.PILOT and width < 360 for (one, _), (_, width) in armed)
        for number, stunt in self.stunts.items():
            turns, swings = stunt.extra_turn or stunt.final_turn, stunt.slip or stunt.spin
            if stunt.crosses or stunt.share > 1:
                speeds = self.acting
            else:
                speeds = [cruise] if number in shaking or (turning and turns) or (blind and swings) else []
            ways += (
                self.manoeuvre(number, at, turn) for at in speeds for turn in stunt_turns(world, SHOOTER, stunt, at)
            )
            if not speeds and stunt.stance and not (stunt.spin or stunt.final_turn):
                weaves.append(number)
        return [way for way in ways if is_likely(way)], weaves


_wheel = lru_cache(maxsize=512)(Wheel)


def is_likely(way: Way) -> bool:
    return way.feat is None or way.feat.chance >= LIKELY

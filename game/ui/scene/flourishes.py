"""How a move looks from moment to moment. A flourish begins and ends where the rules' own paths do."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.turns.events import Flourish
from game.ui.art import LEVEL, Attitude
from game.world.geometry import Path, Point, Pose

_DRIVING_SPEED = 45  # metres a second
_TURNING_SPEED = 400  # degrees a second
_LONGEST_DRIVE = 1.2  # seconds
_SECONDS = {Flourish.LOOP: 2.6, Flourish.HALF_LOOP: 2.2, Flourish.ROLL_OFF: 2.4, Flourish.CRUISE: 2.4}
_USUAL_SECONDS = 1.5
_SAMPLES = 64

# In metres.
_LOOP, _HALF_LOOP, _BARREL, _WEAVE = 13, 7, 2.5, 1.7
# Seen from straight above a loop is a line, so height is also shown as a shift to one side.
_OBLIQUE = 0.8


class Moment(NamedTuple):
    pose: Pose
    attitude: Attitude = LEVEL


class Flight(NamedTuple):
    """A move to be shown. A `charge` arrives at full speed."""

    paths: tuple[Path, ...]
    flourish: Flourish = Flourish.NONE
    aloft: bool = False
    charge: bool = False
    inverted: bool = False  # at its end

    @property
    def seconds(self) -> float:
        if self.flourish:
            return _SECONDS.get(self.flourish, _USUAL_SECONDS)
        return 0.15 + min(_LONGEST_DRIVE, sum(map(_seconds_for, self.paths)))

    @property
    def bend(self) -> float:
        """From -1 for a quarter turn to the left, to 1."""
        return max(-1, min(1, self.paths[0].turn / 90))

    def at(self, time: float) -> Moment:
        """`time` runs from 0 to 1."""
        return _FLOURISHES.get(self.flourish, _plain)(self, time)

    def legs_at(self, time: float) -> list[tuple[Path, float]]:
        """The legs that a plain move has begun, each with the share of it that is behind."""
        left, legs = (time if self.charge else eased(time)) * sum(map(_seconds_for, self.paths)), []
        for path in self.paths:
            seconds = _seconds_for(path)
            legs.append((path, min(1, left / seconds) if seconds else 1))
            if (left := left - seconds) < 0:
                break
        return legs


@lru_cache(maxsize=64)
def track(flight: Flight) -> tuple[Point, ...]:
    """Where it is at even steps of time."""
    return tuple(flight.at(step / _SAMPLES).pose.point for step in range(_SAMPLES + 1))


def eased(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)


def _seconds_for(path: Path) -> float:
    return max(abs(path.length) / _DRIVING_SPEED, (abs(path.turn) + abs(path.spin)) / _TURNING_SPEED)


def _between(time: float, start: float, end: float) -> float:
    return eased((time - start) / (end - start))


def _swell(time: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * time)


def _braking(time: float) -> float:
    return 1 - (1 - time) ** 3


def _shifted(pose: Pose, ahead: float = 0, right: float = 0, yaw: float = 0) -> Pose:
    return Pose(*pose.point.towards(pose.heading, ahead).towards(pose.heading + 90, right), pose.heading + yaw)


def _skyward(pose: Pose) -> float:
    """The side that is further up the screen, as a share of a height."""
    return -_OBLIQUE if pose.heading % 360 < 180 else _OBLIQUE


def _plain(flight: Flight, time: float) -> Moment:
    path, share = flight.legs_at(time)[-1]
    return Moment(path.pose_at(share), Attitude(roll=45 * flight.bend * _swell(time) * flight.aloft))


def _bank(flight: Flight, time: float) -> Moment:
    """On a wing tip, or on two wheels."""
    lean = math.copysign(75 if flight.aloft else 38, flight.bend) * _swell(time)
    return Moment(_plain(flight, time).pose, Attitude(lift=0.15 * _swell(time), roll=lean))


def _level(flight: Flight, time: float) -> Moment:
    return Moment(_plain(flight, time).pose)


def _weave(flight: Flight, time: float) -> Moment:
    share = eased(time)
    phase, width = 2 * math.tau * share, min(1, 2.5 * _swell(share))
    swerve = math.cos(phase) * width
    pose = _shifted(flight.paths[0].pose_at(share), right=_WEAVE * math.sin(phase) * width, yaw=32 * swerve)
    return Moment(pose, Attitude(roll=50 * swerve * flight.aloft))


def _roll(flight: Flight, time: float) -> Moment:
    turned = _between(time, 0.1, 0.9)
    pose = _shifted(flight.paths[0].pose_at(eased(time)), right=_BARREL * math.sin(math.tau * turned))
    return Moment(pose, Attitude(lift=0.5 * _swell(turned) ** 2, roll=360 * turned))


def _handbrake(flight: Flight, time: float) -> Moment:
    """The tail comes round while it is still sliding."""
    swung = _between(time, 0.15, 0.9)
    pose = _shifted(flight.paths[0].pose_at(_braking(time)), yaw=flight.paths[-1].turn * swung)
    return Moment(pose, Attitude(roll=(60 if flight.aloft else 14) * _swell(swung)))


def _loop(flight: Flight, time: float) -> Moment:
    turned, back = 0.5 * (time + eased(time)), flight.paths[0]
    height = (1 - math.cos(math.tau * turned)) / 2
    ahead, aside = _LOOP * math.sin(math.tau * turned), 2 * _LOOP * height * _skyward(back.pose_at(0))
    return Moment(_shifted(back.pose_at(_between(turned, 0.2, 0.8)), ahead, aside), Attitude(height, 360 * turned))


def _half_loop(flight: Flight, time: float) -> Moment:
    """Up and over past the end of its run, and back down to that point."""
    run, over, settled = flight.paths[0], _between(time, 0.25, 0.8), _between(time, 0.65, 1)
    height = (1 - math.cos(math.pi * over)) / 2 * (1 - settled)
    ahead = _HALF_LOOP * (math.sin(math.pi * over) + over * (1 - settled))
    pose = _shifted(run.pose_at(min(1, time / 0.42)), ahead, 2 * _HALF_LOOP * height * _skyward(run.end))
    return Moment(pose, Attitude(height, 180 * over, 0 if flight.inverted else 180 * _between(time, 0.75, 1)))


def _brake(flight: Flight, time: float) -> Moment:
    """Nose down, with the tail wagging."""
    wag = 13 * math.sin(2.5 * math.tau * time) * (1 - time)
    return Moment(_shifted(flight.paths[0].pose_at(_braking(time)), yaw=wag), Attitude(pitch=-30 * _swell(time)))


def _cobra(flight: Flight, time: float) -> Moment:
    rear = min(1, 1.25 * _swell(time))
    return Moment(flight.paths[0].pose_at(_braking(time)), Attitude(lift=0.45 * rear, pitch=112 * rear))


def _drift(flight: Flight, time: float) -> Moment:
    """The nose points into the turn, well ahead of the course."""
    slide = math.copysign(_swell(time), flight.bend)
    pose = _shifted(flight.paths[0].pose_at(1 - (1 - time) ** 2), yaw=50 * slide)
    return Moment(pose, Attitude(roll=40 * slide * flight.aloft))


def _spin(flight: Flight, time: float) -> Moment:
    run = flight.paths[0]
    return Moment(_shifted(run._replace(spin=0).pose_at(eased(time)), yaw=run.spin * _between(time, 0.15, 0.9)))


def _crab(flight: Flight, time: float) -> Moment:
    """It leans on its leading side."""
    return Moment(_plain(flight, time).pose, Attitude(roll=-flight.paths[-1].slip / 3 * _swell(time)))


def _leap(flight: Flight, time: float) -> Moment:
    flown = _between(time, 0.1, 0.9)
    return Moment(_plain(flight, time).pose, Attitude(lift=_swell(flown), pitch=28 * math.sin(math.tau * flown)))


_FLOURISHES: dict[Flourish, Callable[[Flight, float], Moment]] = {
    Flourish.NONE: _plain,
    Flourish.BANK: _bank,
    Flourish.WEAVE: _weave,
    Flourish.ROLL: _roll,
    Flourish.HANDBRAKE: _handbrake,
    Flourish.LOOP: _loop,
    Flourish.HALF_LOOP: _half_loop,
    Flourish.ROLL_OFF: _half_loop,
    Flourish.BRAKE: _brake,
    Flourish.COBRA: _cobra,
    Flourish.DRIFT: _drift,
    Flourish.SPIN: _spin,
    Flourish.CRAB: _crab,
    Flourish.LEAP: _leap,
    Flourish.BURN: _level,
    Flourish.CRUISE: _level,
}

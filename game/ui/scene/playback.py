"""Showing what has already happened, one beat at a time. Nothing here can change the battle."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.turns.contract import Rules
from game.turns.draft import Beat
from game.turns.events import Event, Kind
from game.turns.state import State
from game.ui.scene.pieces import Piece, pieces_in
from game.world.geometry import Path, Pose, signed

AFTERMATH = 1.7  # seconds for which sparks and verdicts linger

_DRIVING_SPEED = 45  # metres a second
_TURNING_SPEED = 400  # degrees a second
_SWING = 0.25  # seconds for a turret
_SHOVE = 0.4
_FLIGHT = 0.3  # seconds for a tracer
_PAUSES = {Kind.SHOT: 0.6, Kind.RAM: 0.6, Kind.COLLISION: 0.6, Kind.SKID: 0.5, Kind.DESTROYED: 0.9}
_PAUSE_FOR_DICE = 0.45
_CAUGHT_UP = Event(Kind.OTHER)


class Aftermath(NamedTuple):
    """A beat that has landed, with the hull that each unit lost to it."""

    event: Event
    since: float
    losses: dict[int, int]


class Playback:
    """A beat first leads in over the state before it, then lands, and then may hold for a pause."""

    def __init__(self, rules: Rules, state: State, told: Iterable[Beat]) -> None:
        self.rules = rules
        self.told = list(told)
        self.clock = 0.0
        self.aftermaths: list[Aftermath] = []
        self._queue: deque[Beat] = deque()
        self._elapsed = 0.0  # negative during a pause
        self._shoved: dict[int, Pose] = {}  # where each unit stood before a beat that moved it along no path
        self._show(state)

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._elapsed < 0

    @property
    def coming(self) -> Event | None:
        return self._queue[0].event if self._queue else None

    @property
    def progress(self) -> float:
        """Through the lead-in of the coming event."""
        return max(0.0, self._elapsed) / (self._lead() or 1) if self._queue else 0.0

    @property
    def flight(self) -> float:
        """How far the coming shot's tracer has gone; negative until the turret has swung."""
        return 1 - (self._lead() - self._elapsed) / _FLIGHT if self._elapsed > 0 else -1

    def add(self, beats: Iterable[Beat], after: State) -> None:
        """A last, silent beat brings the screen level with whatever changed without an event."""
        self._queue += (*beats, Beat(_CAUGHT_UP, after))

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        self._elapsed += seconds
        while self._queue and self._elapsed >= self._lead():
            event = self._land()
            self._elapsed = -_PAUSES.get(event.kind, _PAUSE_FOR_DICE if event.verdict else 0)
        if not self._queue:
            self._elapsed = min(0.0, self._elapsed)
        self.aftermaths = [aftermath for aftermath in self.aftermaths if self.clock - aftermath.since < AFTERMATH]

    def skip(self) -> None:
        while self._queue:
            self._land()
        self._elapsed = 0

    def pieces(self) -> dict[int, Piece]:
        """Part-way through the coming event."""
        if self._elapsed < 0 and self._shoved:
            share = 1 - (1 - min(1.0, (self.clock - self.aftermaths[-1].since) / _SHOVE)) ** 2
            return {
                unit: _slid(self._shoved.get(unit, piece.pose), piece, share) for unit, piece in self._pieces.items()
            }
        if not (event := self.coming) or self._elapsed <= 0:
            return self._pieces
        after, swing = pieces_in(self.rules, self._queue[0].after), _eased(self._elapsed / _SWING)
        pieces = {unit: _swung(piece, after.get(unit, piece), swing) for unit, piece in self._pieces.items()}
        if event.paths and event.unit in pieces:
            # A ram arrives at full speed.
            share = self.progress if event.target is not None else _eased(self.progress)
            pieces[event.unit] = replace(pieces[event.unit], pose=_along(event.paths, share))
        return pieces

    def _lead(self) -> float:
        event = self._queue[0].event
        if event.paths:
            return 0.15 + min(1.2, sum(map(_seconds_for, event.paths)))
        if event.kind is Kind.SHOT:
            return _SWING + _FLIGHT
        return _SWING if event.kind is Kind.OTHER and event.target is not None else 0

    def _land(self) -> Event:
        beat, before = self._queue.popleft(), self._pieces
        self._show(beat.after)
        if beat.event is _CAUGHT_UP:
            return beat.event
        self.told.append(beat)
        self._shoved = {} if beat.event.paths else {unit: piece.pose for unit, piece in before.items()}
        losses = {
            unit: before[unit].token.hull - piece.token.hull for unit, piece in self._pieces.items() if unit in before
        }
        self.aftermaths.append(Aftermath(beat.event, self.clock, {u: loss for u, loss in losses.items() if loss > 0}))
        return beat.event

    def _show(self, state: State) -> None:
        self.state = state
        self._pieces = pieces_in(self.rules, state)


def _eased(share: float) -> float:
    share = min(1.0, share)
    return share * share * (3 - 2 * share)


def _seconds_for(path: Path) -> float:
    return max(abs(path.length) / _DRIVING_SPEED, abs(path.turn) / _TURNING_SPEED)


def _along(paths: tuple[Path, ...], share: float) -> Pose:
    left = share * sum(map(_seconds_for, paths))
    for path in paths:
        if left < (seconds := _seconds_for(path)):
            return path.pose_at(left / seconds)
        left -= seconds
    return paths[-1].end


def _slid(start: Pose, piece: Piece, share: float) -> Piece:
    heading = start.heading + signed(piece.pose.heading - start.heading) * share
    return replace(piece, pose=Pose(*start.point.part_way(piece.pose.point, share), heading))


def _swung(piece: Piece, after: Piece, share: float) -> Piece:
    turrets = zip(piece.figure.turrets, after.figure.turrets, strict=False)
    bearings = tuple(before + signed(bearing - before) * share for before, bearing in turrets)
    return replace(piece, figure=replace(piece.figure, turrets=bearings))

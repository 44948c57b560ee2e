"""Showing what has already happened, one beat at a time. Nothing here can change the battle."""

import math
from collections import deque
from collections.abc import Hashable, Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from game.turns.contract import Rules
from game.turns.draft import Beat
from game.turns.events import Event, Flourish, Kind
from game.turns.state import State
from game.ui.scene.flourishes import Flight, eased
from game.ui.scene.pieces import Piece, piece_of, pieces_in
from game.ui.scene.throws import TUMBLE, Trays
from game.world.geometry import Pose, signed
from game.world.units import Body

AFTERMATH = 1.7  # seconds for which sparks and verdicts linger

_SWING = 0.25  # seconds for a turret
_SHOVE = 0.4
_IN_THE_AIR = {Kind.SHOT: 0.35, Kind.BLAST: 0.7}  # seconds for a tracer and for a shell
_PAUSES = dict.fromkeys((Kind.SHOT, Kind.RAM, Kind.COLLISION, Kind.BLAST, Kind.ESCAPED), 0.6)
_PAUSES |= {Kind.SKID: 0.5, Kind.DESTROYED: 0.9, Kind.REVEAL: 0.9}
_PAUSE_FOR_DICE = 0.45
_PAUSE_FOR_EACH = 0.2  # further verdict that lands at once
_CHART_ROLLS, _CHART_STAYS = 1.0, 2.6
_CAUGHT_UP = Event(Kind.OTHER)
_MOST_CUES = 32


class Phase(Enum):
    ROLLS = auto()
    MOVES = auto()
    FIRES = auto()
    LANDS = auto()
    ENDS = auto()  # the battle


class Cue(NamedTuple):
    """A moment that the viewer has just been shown."""

    phase: Phase
    event: Event


class Aftermath(NamedTuple):
    """A beat that has landed, with what each hull and each screen lost to it."""

    event: Event
    since: float
    losses: dict[int, int]
    drains: dict[int, int]


class Playback:
    """A beat first leads in over the state before it, then lands, and then may hold for a pause.

    Beats that happen `together` do all that as one.

    `view` is what `viewer` knows of the battle so far. A beat that they did not see takes no time and leaves no trace.
    """

    def __init__(self, rules: Rules, state: State, told: Iterable[Beat], viewer: str | None) -> None:
        self.rules, self.viewer = rules, viewer
        self.told = list(told)
        self.clock = 0.0
        self.busy_for = 0.0  # a clock that stands still while people think
        self.aftermaths: list[Aftermath] = []
        self.skipped_at = -math.inf  # by the clock
        self.trays = Trays()
        self._fallen: dict[int, tuple[Event, Piece]] = {}
        self._cues: deque[Cue] = deque(maxlen=_MOST_CUES)
        self._begun = self._fired = False  # of the beats leading in
        self._next: dict[int, Piece] = {}  # the pieces once those have landed
        self._queue: deque[Beat] = deque()
        self._elapsed = 0.0  # negative during a pause
        self._landed = _CAUGHT_UP
        self._shoved: dict[int, Pose] = {}  # where each unit stood before a beat that moved it along no path
        for before, beat in pairwise(self.told):
            self._note_fallen(before.after, beat)
        self._show(state)

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._elapsed < 0

    @property
    def lively(self) -> bool:
        """Whether the picture is changing with the clock."""
        return self.busy or bool(self.aftermaths or self.trays)

    @property
    def standing(self) -> dict[int, Piece]:
        """The pieces as the last beat left them."""
        return self._pieces

    @property
    def fallen(self) -> dict[int, Piece]:
        """The units that were seen to fall and left no wreck, as they last were."""
        return {unit: piece for unit, (event, piece) in self._fallen.items() if event.is_seen_by(self.viewer)}

    @property
    def under_way(self) -> list[Beat]:
        """Those leading in that the viewer sees."""
        return [beat for beat in self._batch() if beat.event.is_seen_by(self.viewer)]

    @property
    def coming(self) -> Event | None:
        return next((beat.event for beat in self.under_way), None)

    @property
    def charted(self) -> Event | None:
        """The event whose table is up: it is being rolled, or has just landed."""
        if self._elapsed < 0:
            return self._landed if self._landed.chart else None
        return self.coming if self.coming and self.coming.chart else None

    @property
    def cruising(self) -> bool:
        return self._elapsed > 0 and bool(self.coming and self.coming.flourish is Flourish.CRUISE)

    @property
    def cruises(self) -> float:
        """How many times the pack has advanced, which is the clock of passing traffic."""
        runs = groupby(event.flourish is Flourish.CRUISE for event, _ in self.told)
        return sum(cruise for cruise, _ in runs) + eased(self.progress) * self.cruising

    @property
    def seen(self) -> list[Beat]:
        return [beat for beat in self.told if beat.event.is_seen_by(self.viewer)]

    @property
    def edition(self) -> Hashable:
        """What is worked out from the beats `seen` holds for as long as this is the same."""
        return len(self.told), self.viewer, self.view.turn.round

    @property
    def progress(self) -> float:
        """Through the lead-in of the coming event."""
        return max(0.0, self._elapsed) / (self._lead() or 1) if self._queue else 0.0

    @property
    def in_the_air(self) -> float:
        """How far the coming shot has gone; negative until the turret has swung."""
        seconds = _IN_THE_AIR.get(self.coming.kind) if self.coming else None
        return (self._elapsed - _SWING) / seconds if seconds else -1

    @property
    def flights(self) -> dict[int, Flight]:
        """The moves under way."""
        moves = (beat for beat in self.under_way if beat.event.paths)
        return {beat.event.unit: self.flight_of(beat) for beat in moves if beat.event.unit is not None}

    def flight_of(self, beat: Beat) -> Flight:
        event, after = beat
        loops = event.flourish in (Flourish.HALF_LOOP, Flourish.ROLL_OFF)
        inverted = loops and event.unit is not None and self.rules.token(after, event.unit).inverted
        return Flight(event.paths, event.flourish, after.setup.medium.aloft, event.target is not None, inverted)

    def add(self, beats: Iterable[Beat], after: State) -> None:
        """A last, silent beat brings the screen level with whatever changed without an event."""
        self._queue += (*beats, Beat(_CAUGHT_UP, after))

    def watch_as(self, viewer: str | None) -> None:
        if viewer != self.viewer:
            self.viewer, self.aftermaths = viewer, []
            self._sweep()
            self._show(self._state)

    def take_cues(self) -> list[Cue]:
        """Those since this was last asked. What is skipped gives none, but for the end of the battle."""
        cues = list(self._cues)
        self._cues.clear()
        return cues

    def advance(self, seconds: float) -> None:
        self.clock += seconds
        self.busy_for += seconds * self.busy
        self._elapsed += seconds
        while self._queue and self._elapsed >= self._lead():
            self._lead_in()
            events = [beat.event for beat in self.under_way] or [_CAUGHT_UP]
            self._cues += (Cue(Phase.LANDS, event) for event in events if event is not _CAUGHT_UP)
            for _ in self._batch():
                self._land()
            self._landed = events[0]
            self._elapsed = -max(map(_pause_after, events)) - _PAUSE_FOR_EACH * sum(bool(e.verdict) for e in events[1:])
        if not self._queue:
            self._elapsed = min(0.0, self._elapsed)
        elif self._elapsed > 0:
            self._lead_in()
        self.trays.tidy(self.clock)
        self.aftermaths = [aftermath for aftermath in self.aftermaths if self.clock - aftermath.since < AFTERMATH]

    def skip(self) -> None:
        """It stops at a table, which is there to be read. Skipping again goes on from it."""
        self._elapsed = 0
        self._sweep()
        while self._queue:
            event = self._queue[0].event
            self._land()
            self.skipped_at = self.clock
            if event.chart and event.is_seen_by(self.viewer):
                self._landed, self._elapsed = event, -_CHART_STAYS
                return

    def pieces(self) -> dict[int, Piece]:
        """Part-way through the coming event."""
        if self._elapsed < 0 and self._shoved and self.aftermaths:
            share = 1 - (1 - min(1.0, (self.clock - self.aftermaths[-1].since) / _SHOVE)) ** 2
            return {
                unit: _slid(self._shoved.get(unit, piece.pose), piece, share) for unit, piece in self._pieces.items()
            }
        if not (beats := self.under_way) or self._elapsed <= 0:
            return self._pieces
        # Through a move, turrets keep pace with it, and so stay on their targets.
        after = self._next = self._next or pieces_in(self.rules, beats[-1].after.view(self.viewer))
        flights = self.flights
        swing = eased(self.progress if flights else self._elapsed / _SWING)
        pieces = {unit: _swung(piece, after.get(unit, piece), swing) for unit, piece in self._pieces.items()}
        for unit, flight in flights.items():
            # A torpedo comes into being with its first move.
            if piece := pieces.get(unit) or after.get(unit):
                pose, attitude = flight.at(self.progress)
                pieces[unit] = replace(piece, pose=pose, attitude=attitude)
        return pieces

    def _batch(self) -> list[Beat]:
        if not self._queue or not (first := self._queue[0].event).together:
            return [self._queue[0]] if self._queue else []
        return list(takewhile(lambda beat: beat.event.together and beat.event.kind is first.kind, self._queue))

    def _lead(self) -> float:
        if not (event := self.coming):
            return 0
        if flights := self.flights:
            return max(flight.seconds for flight in flights.values())
        if event.kind in _IN_THE_AIR:
            return _SWING + _IN_THE_AIR[event.kind]
        if event.chart:
            return _CHART_ROLLS
        if event.verdict and any(roll.faces for roll in event.rolls):
            return TUMBLE
        return _SWING if event.kind is Kind.OTHER and event.target is not None else 0

    def _lead_in(self) -> None:
        """The dice leave the hand and a move sets off at once. A shot waits for its turret."""
        events = [beat.event for beat in self.under_way]
        if events and not self._begun:
            self._begun = True
            if self.trays.throw(events, self.clock, _CHART_ROLLS if events[0].chart else TUMBLE):
                self._cues.append(Cue(Phase.ROLLS, events[0]))
            self._cues += (Cue(Phase.MOVES, event) for event in events if event.paths)
        if self.in_the_air >= 0 and not self._fired:
            self._fired = True
            self._cues += (Cue(Phase.FIRES, event) for event in events)

    def _sweep(self) -> None:
        self.trays.clear()
        self._cues += [cue for cue in self.take_cues() if cue.phase is Phase.ENDS]

    def _land(self) -> None:
        beat, before = self._queue.popleft(), self._pieces
        self._begun = self._fired = False
        if beat.after.turn.result and not self._state.turn.result:
            self._cues.append(Cue(Phase.ENDS, beat.event))
        self._note_fallen(self._state, beat)
        self._show(beat.after)
        if beat.event is _CAUGHT_UP:
            return
        self.told.append(beat)
        if not beat.event.is_seen_by(self.viewer):
            return
        self._shoved = {} if beat.event.paths else {unit: piece.pose for unit, piece in before.items()}
        tokens = [(unit, before[unit].token, piece.token) for unit, piece in self._pieces.items() if unit in before]
        losses = {unit: was.hull - now.hull for unit, was, now in tokens if was.hull > now.hull}
        drains = {unit: was.screen - now.screen for unit, was, now in tokens if was.screen > now.screen}
        self.aftermaths.append(Aftermath(beat.event, self.clock, losses, drains))

    def _note_fallen(self, before: State, beat: Beat) -> None:
        unit = beat.event.unit if beat.event.kind is Kind.DESTROYED else None
        if unit is not None and before.world.has(unit, Body) and not beat.after.world.has(unit, Body):
            self._fallen[unit] = beat.event, piece_of(self.rules, before, unit)

    def _show(self, state: State) -> None:
        self._state, self.view = state, state.view(self.viewer)
        self._pieces, self._next = pieces_in(self.rules, self.view), {}


def _pause_after(event: Event) -> float:
    return _CHART_STAYS if event.chart else _PAUSES.get(event.kind, _PAUSE_FOR_DICE if event.verdict else 0)


def _slid(start: Pose, piece: Piece, share: float) -> Piece:
    if start == piece.pose:
        return piece
    heading = start.heading + signed(piece.pose.heading - start.heading) * share
    return replace(piece, pose=Pose(*start.point.part_way(piece.pose.point, share), heading))


def _swung(piece: Piece, after: Piece, share: float) -> Piece:
    if piece.figure.turrets == after.figure.turrets:
        return piece
    turrets = zip(piece.figure.turrets, after.figure.turrets, strict=False)
    bearings = tuple(before + signed(bearing - before) * share for before, bearing in turrets)
    return replace(piece, figure=replace(piece.figure, turrets=bearings))

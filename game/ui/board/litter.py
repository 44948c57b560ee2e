"""Debris, scorch and shot holes. They are read from the events that the viewer saw, and from nothing else."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.turns.draft import Beat
from game.turns.events import Kind
from game.ui import art
from game.ui.art import Litter
from game.ui.board.table import Table
from game.ui.palette import NO_SIDE
from game.ui.scene.blows import missed, struck_at, victim_of
from game.ui.scene.pieces import unit_livery
from game.ui.scene.playback import Playback
from game.world.geometry import Point, heading_to
from game.world.media import Medium
from game.world.units import Body

_MOST = 60
_ROUNDS_AFLOAT = 3
_KINDS = frozenset((Kind.SHOT, Kind.RAM, Kind.COLLISION, Kind.BLAST, Kind.SKID))
_POCKS, _CHIPS, _WRECKAGE, _SWERVE = 2.0, 3.0, 4.5, 11.0  # metres of radius
_TURNS = 4  # ways round that a mark with no direction may lie


class Trace(NamedTuple):
    litter: Litter
    at: Point
    heading: float
    radius: float
    paint: str = NO_SIDE.paint[1]


def draw_litter(table: Table, playback: Playback) -> None:
    for litter, at, heading, radius, paint in reversed(_traces(playback, playback.edition)):
        art.draw_litter(table.surface, litter, table.pixel(at), heading, table.zoom, radius, table.medium, paint)


@lru_cache(maxsize=2)
def _traces(playback: Playback, _edition: Hashable) -> list[Trace]:
    """Newest first. Nothing stays in the air, and what floats sinks in time."""
    medium = playback.view.setup.medium
    since = playback.view.turn.round - _ROUNDS_AFLOAT if medium is Medium.WATER else -1
    beats = (beat for beat in reversed(playback.seen) if beat.event.kind in _KINDS and beat.after.turn.round > since)
    traces = (trace for beat in beats for trace in _left_by(beat, medium))
    return [] if medium is Medium.AIR else list(dict.fromkeys(islice(traces, _MOST)))


def _left_by(beat: Beat, medium: Medium) -> Iterator[Trace]:
    event, after = beat
    actor, victim = (None if one is None else after.world.find(one, Body) for one in (event.unit, victim_of(event)))
    if not (at := struck_at(event, actor.pose if actor else None, victim.length if victim else 0)):
        return
    anyhow, on_land = round(at.x + at.y) % _TURNS * 360 / _TURNS, medium is Medium.GROUND
    if event.kind is Kind.BLAST:
        yield Trace(Litter.SCORCH, at, anyhow, max(_POCKS, 0.8 * event.radius))
    elif event.kind is Kind.SKID:
        if on_land and actor and not (event.paths or actor.on_foot):
            yield Trace(Litter.SWERVE, at, actor.pose.heading, _SWERVE)
    elif missed(event):
        if on_land and actor and event.kind is Kind.SHOT:
            yield Trace(Litter.POCKS, at, heading_to(actor.pose, at), _POCKS)
    elif victim and not victim.on_foot and (unit := victim_of(event)) is not None:
        radius = _CHIPS if event.kind is Kind.SHOT else _WRECKAGE
        yield Trace(Litter.DEBRIS, at, anyhow, radius, unit_livery(after, unit).paint[1])

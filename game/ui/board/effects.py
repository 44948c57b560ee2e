"""Tracers, sparks, smoke and jolts. With reduced motion, steady lines and rings say the same."""

import math
from collections.abc import Mapping

from pygame import Rect

from game.settings import settings
from game.turns.events import Event, Flourish, Kind
from game.turns.marks import Wind
from game.ui import art
from game.ui.board.table import Table
from game.ui.palette import SECONDARY, TARGET
from game.ui.scene.blows import is_burst, missed, struck_at, victim_of
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Aftermath, Playback
from game.world.geometry import Point, heading_to
from game.world.media import Medium

_SPARKS, _FIREBALL = 0.7, 1.4  # seconds
_USUAL_LENGTH, _GREATEST_BULK = 7, 1.8  # metres, and how many times larger a large vessel's sparks may be
_USUAL_WIND = 45  # as a wreck's plume leans
_RING = 2.5  # metres
_HEAVY = frozenset((Kind.RAM, Kind.COLLISION, Kind.BLAST, Kind.DESTROYED))
_JOLT, _JOLT_REACH = 0.35, 6  # seconds, and layout units
# What a miss or a skid throws up. Aloft there is nothing to throw.
_SPRAY = {Medium.GROUND: art.draw_dust, Medium.WATER: art.draw_splash}


def draw_fallen(table: Table, playback: Playback) -> None:
    for piece in playback.fallen.values():
        art.draw_fallen(*table.placed(piece))


def draw_smoke(table: Table, pieces: Mapping[int, Piece], wind: Wind | None, clock: float) -> list[Rect]:
    """Of the damaged. It streams behind what flies, and otherwise goes with the wind. Returns where it is."""
    plumes = []
    for piece in (piece for piece in pieces.values() if piece.figure.damage):
        astern = round(piece.pose.heading / 10) * 10 + 180 if table.medium.aloft else _USUAL_WIND
        downwind = wind.heading if wind and wind.strength else astern
        plumes.append(art.draw_smoke(*table.placed(piece), downwind, 0 if settings().reduced_motion else clock))
    return [plume for plume in plumes if plume]


def draw_effects(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    steady, with_fallen = settings().reduced_motion, {**playback.fallen, **pieces}
    for event, _ in playback.under_way if playback.in_the_air >= 0 else ():
        _draw_in_flight(table, event, playback.in_the_air, pieces)
    for aftermath in playback.aftermaths:
        age = playback.clock - aftermath.since
        for unit in () if steady else aftermath.drains.keys() & pieces.keys():
            art.draw_screen(*table.placed(pieces[unit]), 0, flash=1 - age / _SPARKS)
        if steady and aftermath.event.kind in (Kind.SHOT, Kind.BLAST) and age < _SPARKS:
            _draw_in_flight(table, aftermath.event, 1, with_fallen)
        _draw_strike(table, aftermath, age, with_fallen)


def jolt(table: Table, playback: Playback) -> None:
    """A heavy blow shakes the board, though not the words on it. One that is skipped does not."""
    if playback.busy and not settings().reduced_motion:
        blows = (one for one in playback.aftermaths if one.event.kind in _HEAVY and not missed(one.event))
        if (age := min((playback.clock - one.since for one in blows), default=_JOLT)) < _JOLT:
            reach = _JOLT_REACH * table.pen.scale * (1 - age / _JOLT) ** 2
            table.surface.scroll(round(reach * math.cos(65 * age)), round(reach * math.sin(47 * age)))


def _where(event: Event, pieces: Mapping[int, Piece]) -> Point | None:
    actor, victim = _piece(event.unit, pieces), _piece(victim_of(event), pieces)
    return struck_at(event, actor.pose if actor else None, victim.figure.length if victim and not victim.shape else 0)


def _draw_in_flight(table: Table, event: Event, share: float, pieces: Mapping[int, Piece]) -> None:
    if not ((shooter := _piece(event.unit, pieces)) and (end := _where(event, pieces))):
        return
    reach = shooter.figure.width if event.flourish is Flourish.BROADSIDE else shooter.figure.length
    muzzle = shooter.pose.point.towards(heading_to(shooter.pose, end), reach / 2)
    shot = table.surface, table.pixel(muzzle), table.pixel(end), share, table.zoom
    if settings().reduced_motion:
        table.line([muzzle, end], TARGET, 2)
    elif event.flourish is Flourish.BEAM:
        art.draw_beam(*shot, shooter.livery.colour)
    elif event.flourish is Flourish.BROADSIDE:
        art.draw_broadside(*shot, sum(roll.total for roll in event.rolls))
    elif is_burst(event, shooter.figure):
        art.draw_burst(*shot)
    else:
        (art.draw_lob if event.kind is Kind.BLAST else art.draw_shot)(*shot)


def draw_exhausts(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    strength = 0.6 if settings().reduced_motion else math.sin(math.pi * playback.progress)
    for unit, flight in playback.flights.items():
        if flight.flourish is Flourish.BURN and (piece := pieces.get(unit)):
            surface, figure, centre, heading, zoom = table.placed(piece)
            art.draw_exhaust(surface, figure, centre, heading + 180, zoom, strength)


def _piece(unit: int | None, pieces: Mapping[int, Piece]) -> Piece | None:
    return None if unit is None else pieces.get(unit)


def _draw_strike(table: Table, aftermath: Aftermath, age: float, pieces: Mapping[int, Piece]) -> None:
    event, spray, seed = aftermath.event, _SPRAY.get(table.medium), round(aftermath.since * 100)
    actor, victim = _piece(event.unit, pieces), _piece(victim_of(event), pieces)
    if not (at := _where(event, pieces)):
        return
    if event.kind is Kind.BLAST and settings().reduced_motion:
        _draw_ring(table, at, event.radius, TARGET)
    elif event.kind is Kind.BLAST:
        art.draw_blast(table.surface, table.pixel(at), age / _FIREBALL, table.zoom, seed, event.radius)
    effect, seconds = {
        Kind.SHOT: (spray if missed(event) else art.draw_hit, _SPARKS),
        Kind.RAM: (spray if missed(event) else art.draw_impact, _SPARKS),
        Kind.COLLISION: (art.draw_impact, _SPARKS),
        Kind.SKID: (spray, _SPARKS),
        Kind.DESTROYED: (spray, _SPARKS) if actor and actor.figure.on_foot else (art.draw_explosion, _FIREBALL),
    }.get(event.kind, (None, 0))
    if not effect or age >= seconds:
        return
    bulk = max(1, min(_GREATEST_BULK, victim.figure.length / _USUAL_LENGTH)) if victim and effect is not spray else 1
    if settings().reduced_motion:
        _draw_ring(table, at, _RING * bulk, SECONDARY if effect is spray else TARGET, dash=4 * (effect is spray))
    else:
        effect(table.surface, table.pixel(at), age / seconds, table.zoom * bulk, seed)


def _draw_ring(table: Table, at: Point, radius: float, colour: str, dash: float = 0) -> None:
    table.line((at.towards(bearing, radius) for bearing in range(0, 361, 10)), colour, 2, dash)

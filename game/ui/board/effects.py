"""Tracers, sparks, smoke and floating verdicts. With reduced motion, steady lines and rings say the same."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.settings import settings
from game.text import msg, tr
from game.turns.events import Event, Flourish, Kind, Tone, Verdict
from game.turns.marks import Wind
from game.ui import art
from game.ui.board.labels import Labels
from game.ui.board.table import Table
from game.ui.kit.lettering import CHIP
from game.ui.kit.widgets import TONES, pill
from game.ui.kit.words import worded
from game.ui.palette import PENALTY, SCREEN, SECONDARY, TARGET, TEXT
from game.ui.scene.blows import missed, struck_at, victim_of
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import AFTERMATH, Aftermath, Playback
from game.world.geometry import Point, heading_to
from game.world.media import Medium

_SPARKS, _FIREBALL = 0.7, 1.4  # seconds
_USUAL_LENGTH, _GREATEST_BULK = 7, 1.8  # metres, and how many times larger a large vessel's sparks may be
_USUAL_WIND = 45  # as a wreck's plume leans
_RING = 2.5  # metres
_RISE = 16  # layout units a second
_VERDICT = 130, 30
# What a miss or a skid throws up. Aloft there is nothing to throw.
_SPRAY = {Medium.GROUND: art.draw_dust, Medium.WATER: art.draw_splash}
_SIGHTED = Verdict(msg("In sight"), Tone.HIT)


def draw_fallen(table: Table, playback: Playback) -> None:
    for piece in playback.fallen.values():
        art.draw_fallen(*table.placed(piece))


def draw_smoke(table: Table, pieces: Mapping[int, Piece], wind: Wind | None, clock: float) -> None:
    """Of the damaged. It streams behind what flies, and otherwise goes with the wind."""
    for piece in pieces.values():
        astern = round(piece.pose.heading / 10) * 10 + 180 if table.medium.aloft else _USUAL_WIND
        downwind = wind.heading if wind and wind.strength else astern
        art.draw_smoke(*table.placed(piece), downwind, 0 if settings().reduced_motion else clock)


def draw_effects(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    for event, _ in playback.under_way if playback.in_the_air >= 0 else ():
        _draw_in_flight(table, event, playback.in_the_air, pieces)
    for aftermath in playback.aftermaths:
        age = playback.clock - aftermath.since
        for unit in () if settings().reduced_motion else aftermath.drains.keys() & pieces.keys():
            art.draw_screen(*table.placed(pieces[unit]), 0, flash=1 - age / _SPARKS)
        if settings().reduced_motion and aftermath.event.kind in (Kind.SHOT, Kind.BLAST) and age < _SPARKS:
            _draw_in_flight(table, aftermath.event, 1, pieces)
        _draw_strike(table, aftermath, age, {**playback.fallen, **pieces})


def _draw_in_flight(table: Table, event: Event, share: float, pieces: Mapping[int, Piece]) -> None:
    if not ((shooter := _piece(event.unit, pieces)) and (end := struck_at(event, shooter.pose))):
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
    if not (at := struck_at(event, actor.pose if actor else None)):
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


def draw_verdicts(table: Table, labels: Labels, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    """Over each unit, newest lowest. Their room is kept from the moment that one is due, all the way up."""
    rise = 0 if settings().reduced_motion else _RISE
    due = {_subject_of(event) for event, _ in playback.under_way if event.verdict}
    columns = []
    for unit, piece in pieces.items():
        verdicts = [(one.since, *_verdict_on(one, unit)) for one in reversed(playback.aftermaths)]
        if not (verdicts := [verdict for verdict in verdicts if verdict[1]]) and unit not in due:
            continue
        x, floor = _floor_over(table.area(piece), labels)
        height, ceiling = _VERDICT[1] + rise * AFTERMATH, floor
        column = FRect(x - _VERDICT[0] / 2, floor - height, _VERDICT[0], height)
        for since, text, colour in verdicts:
            y = min(floor - 18 - (playback.clock - since) * rise, ceiling)
            area = pill(labels.pen, text, (x, y), colour, style=CHIP)
            ceiling, column = area.top - 16, column.union(area)
        columns.append(column)
    labels.taken += columns


def _floor_over(base: FRect, labels: Labels) -> tuple[float, float]:
    """The top of a base, or of its own name plate if that stands on it."""
    plates = (one for one in labels.taken if abs(one.centerx - base.centerx) < 1 and 0 <= base.top - one.bottom < 9)
    return base.centerx, min((plate.top for plate in plates), default=base.top)


def _subject_of(event: Event) -> int | None:
    return event.unit if event.target is None else event.target


def _verdict_on(aftermath: Aftermath, unit: int) -> tuple[str, str]:
    event, _, losses, drains = aftermath
    verdict = (_SIGHTED if event.kind is Kind.REVEAL else event.verdict) if unit == _subject_of(event) else None
    words = [worded(verdict.label)] if verdict else []
    words += [f"−{losses[unit]}"] if unit in losses else []
    words += [tr("screen −{points}", points=drains[unit])] if unit in drains else []
    if verdict:
        return "  ".join(words), TEXT if verdict.tone is Tone.PLAIN else TONES[verdict.tone]
    return "  ".join(words), PENALTY if unit in losses else SCREEN

"""Tracers, sparks and floating verdicts."""

import math
from collections.abc import Mapping

from game.text import msg, tr
from game.turns.events import Event, Flourish, Kind, Tone, Verdict
from game.ui import art
from game.ui.board.table import Table
from game.ui.kit.lettering import CHIP
from game.ui.kit.widgets import TONES, pill
from game.ui.kit.words import worded
from game.ui.palette import PENALTY, SCREEN, TEXT
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Aftermath, Playback
from game.world.geometry import Point, heading_to
from game.world.media import Medium

_SPARKS, _FIREBALL = 0.7, 1.4  # seconds
_WIDE_BY = 4.5  # metres
_RISE = 16  # layout units a second
# What a miss or a skid throws up. Aloft there is nothing to throw.
_SPRAY = {Medium.GROUND: art.draw_dust, Medium.WATER: art.draw_splash}
_SIGHTED = Verdict(msg("In sight"), Tone.HIT)


def draw_fallen(table: Table, playback: Playback) -> None:
    for piece in playback.fallen.values():
        art.draw_fallen(*table.placed(piece))


def draw_effects(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    for event, _ in playback.under_way if playback.in_the_air >= 0 else ():
        _draw_in_flight(table, event, playback.in_the_air, pieces)
    for aftermath in playback.aftermaths:
        age = playback.clock - aftermath.since
        for unit in aftermath.drains.keys() & pieces.keys():
            art.draw_screen(*table.placed(pieces[unit]), 0, flash=1 - age / _SPARKS)
        _draw_strike(table, aftermath, age, {**playback.fallen, **pieces})


def _draw_in_flight(table: Table, event: Event, share: float, pieces: Mapping[int, Piece]) -> None:
    if not ((shooter := _actor(event, pieces)) and (end := _where(event, pieces))):
        return
    reach = shooter.figure.width if event.flourish is Flourish.BROADSIDE else shooter.figure.length
    muzzle = shooter.pose.point.towards(heading_to(shooter.pose, end), reach / 2)
    shot = table.surface, table.pixel(muzzle), table.pixel(end), share, table.zoom
    if event.flourish is Flourish.BEAM:
        art.draw_beam(*shot, shooter.livery.colour)
    elif event.flourish is Flourish.BROADSIDE:
        art.draw_broadside(*shot, sum(roll.total for roll in event.rolls))
    else:
        (art.draw_lob if event.kind is Kind.BLAST else art.draw_shot)(*shot)


def draw_exhausts(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    for unit, flight in playback.flights.items():
        if flight.flourish is Flourish.BURN and (piece := pieces.get(unit)):
            surface, figure, centre, heading, zoom = table.placed(piece)
            art.draw_exhaust(surface, figure, centre, heading + 180, zoom, math.sin(math.pi * playback.progress))


def _actor(event: Event, pieces: Mapping[int, Piece]) -> Piece | None:
    return None if event.unit is None else pieces.get(event.unit)


def _missed(event: Event) -> bool:
    return event.kind is Kind.SHOT and bool(event.verdict and event.verdict.tone is Tone.PLAIN)


def _where(event: Event, pieces: Mapping[int, Piece]) -> Point | None:
    shooter = _actor(event, pieces)
    if event.at and shooter and _missed(event):
        return event.at.towards(heading_to(shooter.pose, event.at) + (55 if len(event.rolls) % 2 else -55), _WIDE_BY)
    return event.at or (shooter.pose.point if shooter else None)


def _draw_strike(table: Table, aftermath: Aftermath, age: float, pieces: Mapping[int, Piece]) -> None:
    event, spray, seed = aftermath.event, _SPRAY.get(table.medium), round(aftermath.since * 100)
    if not (at := _where(event, pieces)):
        return
    if event.kind is Kind.BLAST:
        art.draw_blast(table.surface, table.pixel(at), age / _FIREBALL, table.zoom, seed, event.radius)
    is_person = bool((actor := _actor(event, pieces)) and actor.figure.on_foot)
    effect, seconds = {
        Kind.SHOT: (spray if _missed(event) else art.draw_hit, _SPARKS),
        Kind.RAM: (art.draw_impact, _SPARKS),
        Kind.COLLISION: (art.draw_impact, _SPARKS),
        Kind.SKID: (spray, _SPARKS),
        Kind.DESTROYED: (spray, _SPARKS) if is_person else (art.draw_explosion, _FIREBALL),
    }.get(event.kind, (None, 0))
    if effect and age < seconds:
        effect(table.surface, table.pixel(at), age / seconds, table.zoom, seed)


def draw_verdicts(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    """Over each unit, newest lowest."""
    ceilings: dict[int, float] = {}
    for aftermath in reversed(playback.aftermaths):
        for unit, piece in pieces.items():
            text, colour = _verdict_on(aftermath, unit)
            if text:
                area = table.area(piece)
                y = min(area.top - 18 - (playback.clock - aftermath.since) * _RISE, ceilings.get(unit, area.top))
                ceilings[unit] = pill(table.pen, text, (area.centerx, y), colour, style=CHIP).top - 16


def _verdict_on(aftermath: Aftermath, unit: int) -> tuple[str, str]:
    event, _, losses, drains = aftermath
    about = unit == (event.unit if event.target is None else event.target)
    verdict = (_SIGHTED if event.kind is Kind.REVEAL else event.verdict) if about else None
    words = [worded(verdict.label)] if verdict else []
    words += [f"−{losses[unit]}"] if unit in losses else []
    words += [tr("screen −{points}", points=drains[unit])] if unit in drains else []
    if verdict:
        return "  ".join(words), TEXT if verdict.tone is Tone.PLAIN else TONES[verdict.tone]
    return "  ".join(words), PENALTY if unit in losses else SCREEN

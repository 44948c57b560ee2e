"""Tracers, sparks and floating verdicts."""

from collections.abc import Mapping

from game.turns.events import Event, Kind, Tone
from game.ui import art
from game.ui.board.table import Table
from game.ui.board.treads import draw_tread
from game.ui.kit.lettering import CHIP
from game.ui.kit.widgets import TONES, pill
from game.ui.kit.words import worded
from game.ui.palette import PENALTY, TEXT
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Aftermath, Playback
from game.world.geometry import Point, distance, heading_to

_SPARKS, _FIREBALL = 0.7, 1.4  # seconds
_WIDE_BY = 4.5  # metres
_RISE = 16  # layout units a second


def draw_fresh_treads(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    if (event := playback.coming) and event.paths and playback.progress and (piece := _actor(event, pieces)):
        path = event.paths[0]
        draw_tread(table, path, piece.figure.width, share=distance(path.start, piece.pose) / (abs(path.length) or 1))


def draw_effects(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    if (event := playback.coming) and event.kind is Kind.SHOT:
        shooter, end = _actor(event, pieces), _where(event, pieces)
        if shooter and end:
            muzzle = shooter.pose.point.towards(heading_to(shooter.pose, end), shooter.figure.length / 2)
            art.draw_shot(table.surface, table.pixel(muzzle), table.pixel(end), playback.flight, table.zoom)
    for aftermath in playback.aftermaths:
        _draw_strike(table, aftermath, playback.clock - aftermath.since, pieces)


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
    event = aftermath.event
    effect, seconds = {
        Kind.SHOT: (art.draw_dust if _missed(event) else art.draw_hit, _SPARKS),
        Kind.RAM: (art.draw_impact, _SPARKS),
        Kind.COLLISION: (art.draw_impact, _SPARKS),
        Kind.SKID: (art.draw_dust, _SPARKS),
        Kind.DESTROYED: (art.draw_explosion, _FIREBALL),
    }.get(event.kind, (None, 0))
    if effect and age < seconds and (at := _where(event, pieces)):
        effect(table.surface, table.pixel(at), age / seconds, table.zoom, round(aftermath.since * 100))


def draw_verdicts(table: Table, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    """Over each unit, newest lowest."""
    ceilings: dict[int, float] = {}
    for event, since, losses in reversed(playback.aftermaths):
        about = event.unit if event.target is None else event.target
        for unit in {about, *losses} & pieces.keys():
            assert unit is not None
            verdict = event.verdict if unit == about else None
            words = [worded(verdict.label)] if verdict else []
            if words := words + ([f"−{losses[unit]}"] if unit in losses else []):
                area = table.area(pieces[unit])
                y = min(area.top - 18 - (playback.clock - since) * _RISE, ceilings.get(unit, area.top))
                colour = PENALTY if not verdict else TEXT if verdict.tone is Tone.PLAIN else TONES[verdict.tone]
                ceilings[unit] = pill(table.pen, "  ".join(words), (area.centerx, y), colour, style=CHIP).top - 16

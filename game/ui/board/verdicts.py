"""How each roll came out, and what it cost, in words beside the unit."""

from collections import Counter
from collections.abc import Mapping

from pygame import Vector2

from game.settings import settings
from game.text import msg, tr
from game.turns.events import Event, Kind, Tone, Verdict
from game.ui.board.labels import ABOVE, Labels
from game.ui.board.table import Table
from game.ui.kit.lettering import CHIP
from game.ui.kit.widgets import TONES, pill, pill_area
from game.ui.kit.words import worded
from game.ui.palette import PENALTY, SCREEN, TEXT
from game.ui.scene.pieces import Piece
from game.ui.scene.playback import Aftermath, Playback

_RISE, _RISES_FOR = 8, 0.4  # layout units, and seconds
_ROW, _LEAST_WIDTH = 29, 90
_MOST = 6
_SIGHTED = Verdict(msg("In sight"), Tone.HIT)


def draw_verdicts(table: Table, labels: Labels, playback: Playback, pieces: Mapping[int, Piece]) -> None:
    """Newest lowest. Their room is kept from the moment that one is due, so that no dice are put down in it."""
    due = {_subject_of(event) for event, _ in playback.under_way if event.verdict}
    for unit, piece in pieces.items():
        verdicts = [(one.since, *_verdict_on(one, unit)) for one in _told_of(playback, unit)]
        verdicts = [verdict for verdict in verdicts if verdict[1]][-_MOST:]
        if not (verdicts or unit in due) or not labels.is_in_sight(Vector2((base := table.area(piece)).center)):
            continue
        width = max([_LEAST_WIDTH, *(pill_area(labels.pen, text, (0, 0), CHIP).width for _, text, _ in verdicts)])
        column = labels.beside(base.inflate(0, -_RISE), (width, _ROW * max(1, len(verdicts)) + _RISE), ABOVE)
        for row, (since, text, colour) in enumerate(verdicts):
            left = 0 if settings().reduced_motion else max(0, 1 - (playback.clock - since) / _RISES_FOR)
            centre = column.centerx, column.y + _ROW * (row + 0.5) + _RISE * left**2
            area = pill(labels.pen, text, centre, colour, style=CHIP)
        if verdicts and not column.colliderect(base.inflate(_ROW, _ROW)):
            labels.lead(area, base, colour)


def _told_of(playback: Playback, unit: int) -> list[Aftermath]:
    """All that was skipped is told as one: the unit's whole loss, with the last verdict that went with harm to it."""
    own = [one for one in playback.aftermaths if _verdict_on(one, unit)[0]]
    skipped = [one for one in own if one.since <= playback.skipped_at]
    if not skipped:
        return own

    def weight(one: Aftermath) -> tuple[bool, bool, bool]:
        verdict = one.event.verdict if _subject_of(one.event) == unit else None
        return bool(verdict), unit in one.losses or unit in one.drains, bool(verdict and verdict.tone is Tone.BAD)

    losses, drains = Counter[int](), Counter[int]()
    for one in skipped:
        losses.update(one.losses)
        drains.update(one.drains)
    return [max(reversed(skipped), key=weight)._replace(losses=losses, drains=drains), *own[len(skipped) :]]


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

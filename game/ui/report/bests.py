"""The player's best results, as the picker and the victory panel show them."""

from collections.abc import Mapping

from pygame import FRect
from pygame.typing import Point

from game.ai import LEVELS
from game.career.records import MOST_STARS, Noted, Outcome, Record, Score
from game.text import msg, percent, tr
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import CHIP, NOTE, STRONG
from game.ui.kit.pen import Pen
from game.ui.kit.words import PLAYERS
from game.ui.palette import FAINT, INK, RULE, SECONDARY, TARGET, TEXT

_STARS = msg("One star for winning, another for keeping half your strength, and another for losing no unit.")
_BETWEEN = 8


def draw_stars(pen: Pen, right: Point, stars: int, size: float, won: str = TARGET, missed: str = FAINT) -> float:
    """Returns their left edge."""
    left = right[0] - MOST_STARS * (size + 2)
    for star in range(MOST_STARS):
        centre = left + (star + 0.5) * (size + 2), right[1]
        pen.icon("star" if star < stars else "no-star", centre, size, won if star < stars else missed)
    return left


def score_line(score: Score) -> str:
    if score.outcome is Outcome.VICTORY:
        return tr("{share} left, round {round}", share=percent(score.strength / 100), round=score.rounds)
    if score.outcome is Outcome.DRAW:
        return tr("Drawn, {share} left", share=percent(score.strength / 100))
    return tr("Lost in round {round}", round=score.rounds)


def _tally(record: Record) -> str:
    return tr("Battles won: {wins} of {count}", wins=record.wins, count=len(record.battles))


def draw_bests(pen: Pen, row: FRect, records: Mapping[str, Record], facing: str | None) -> None:
    """A box for each level. `facing` is the one that is about to be played."""
    width = (row.width + _BETWEEN) / len(LEVELS)
    for index, level in enumerate(LEVELS):
        face, record = FRect(row.x + width * index, row.y, width - _BETWEEN, row.height), records.get(level)
        pen.box(face, INK, SECONDARY if level == facing else RULE, thickness=1 + (level == facing))
        pen.hot(Hotspot(f"best {level}", face, tip=f"{_tally(record)}\n{_STARS}" if record else str(_STARS)))
        left = draw_stars(pen, (face.right - 7, face.y + 15), record.best.stars if record else 0, 12)
        colour = TEXT if record else SECONDARY
        pen.text(str(PLAYERS[level][0]), (face.x + 9, face.y + 15), STRONG, colour, width=left - face.x - 10)
        line = score_line(record.best) if record else tr("Not yet played")
        pen.text(line, (face.x + 9, face.y + 34), NOTE, SECONDARY, width=face.width - 14)


def draw_result(pen: Pen, face: FRect, noted: Noted) -> None:
    """The battle just fought, beside the best."""
    record, level = noted.record, PLAYERS[noted.record.level][0]
    pen.box(face, INK, TARGET if noted.is_new_best else RULE)
    pen.hot(Hotspot("result", face, tip=f"{_tally(record)}\n{_STARS}"))
    x = face.x + 14 + MOST_STARS * 26
    draw_stars(pen, (x, face.centery), noted.score.stars, 24)
    x, width = x + 14, face.right - x - 24
    if noted.is_new_best:
        pen.text(tr("New best against {level}!", level=level), (x, face.centery - 11), CHIP, TARGET, width=width)
        line = score_line(noted.score)
    else:
        pen.text(score_line(noted.score), (x, face.centery - 11), CHIP, width=width)
        best = tr("Best against {level}: {score}", level=level, score=score_line(record.best))
        line = _tally(record) if noted.score is record.best else best
    pen.text(line, (x, face.centery + 12), NOTE, SECONDARY, width=width)

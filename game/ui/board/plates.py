"""Each unit's name, hull and statuses, beside it."""

from collections.abc import Callable, Container, Mapping

from pygame import Vector2
from pygame.typing import Point

from game.text import tr
from game.ui.board.labels import ABOVE, BELOW, Labels
from game.ui.board.table import Table
from game.ui.kit.lettering import KEY, LABEL
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import TONES, hull_bar
from game.ui.kit.words import FATES, worded
from game.ui.palette import BONUS, INK, SCREEN, SECONDARY
from game.ui.scene.pieces import Piece
from game.world.units import Fate

_LOOKS_WHOLE = (Fate.DISABLED, Fate.STOPPED, Fate.SURRENDERED)

About = Callable[[Piece], str]


def nameplates(
    table: Table,
    labels: Labels,
    pieces: Mapping[int, Piece],
    flagged: Container[int] = (),
    steered: int | None = None,
    hovered: int | None = None,
    about: About | None = None,
) -> None:
    """Below each unit, except where that would hide the fan of the one being `steered`. `about` gives its tip."""
    for unit, piece in pieces.items():
        if not labels.shows(anchor := table.area(piece)):
            continue
        if not piece.fate and (unit == hovered or not piece.token.minor):
            side = ABOVE if unit == steered and 100 < piece.pose.heading < 260 else BELOW
            plate = labels.pen.recall(_draw_plate, piece, unit in flagged, about, tag=unit)
            area = labels.beside(anchor.inflate(0, -6), plate.result, side, name=("plate", unit))
            labels.lead(area, anchor, piece.livery.colour)
            labels.pen.paste(plate, area.topleft)
        elif piece.fate in _LOOKS_WHOLE:
            labels.pill(str(FATES[piece.fate]), [Vector2(anchor.midbottom) + Vector2(0, 12)], SECONDARY)


def _draw_plate(pen: Pen, piece: Piece, flagged: bool, about: About | None) -> Point:
    """At the origin. Returns its size."""
    token, flag, pace = piece.token, 16 * flagged, str(piece.token.pace)
    states = [(worded(state.label), TONES[state.tone]) for state in token.states]
    states += [(tr("Ally of {side}", side=worded(piece.ally_of)), SECONDARY)] if piece.ally_of else []
    words = flag + min(130, pen.measure(piece.name, LABEL)) + (pen.measure(pace, KEY) + 19) * bool(pace)
    width = max([48, words, *(pen.measure(text, KEY) for text, _ in states)]) + 12
    head = 34 if token.full_screen else 29
    plate = pen.box((0, 0, width, head + 14 * len(states)), INK, radius=5)
    name = pen.text(piece.name, (plate.centerx - words / 2 + flag, plate.y + 10), LABEL, width=130)
    if flagged:
        pen.icon("flag", (name.x - 9, plate.y + 11), 12, BONUS)
    if pace:
        pen.icon("speed", (name.right + 11, plate.y + 10), 12, SECONDARY)
        pen.text(pace, (name.right + 19, plate.y + 10), KEY, SECONDARY)
    hull_bar(pen, (plate.x + 5, plate.y + 20, width - 10, 5), token.hull, token.full_hull, piece.livery.colour)
    if token.full_screen:
        hull_bar(pen, (plate.x + 5, plate.y + 27, width - 10, 3), token.screen, token.full_screen, SCREEN)
    for index, (text, colour) in enumerate(states):
        pen.text(text, (plate.centerx, plate.y + head + 4 + 14 * index), KEY, colour, CENTRE)
    explain(pen, plate, about and about(piece))
    return plate.size

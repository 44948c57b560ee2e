"""A position as a picture, with no panels and no window."""

import io
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Surface

from game.files import write_whole
from game.rules import rule_system
from game.turns.queries import marks_of
from game.turns.state import State
from game.ui.board.camera import Lens
from game.ui.board.heat import Heat, draw_legend
from game.ui.board.labels import Labels
from game.ui.board.marks import draw_marks
from game.ui.board.plates import nameplates
from game.ui.board.surroundings import draw_surroundings
from game.ui.board.table import Table, backdrop_of
from game.ui.board.zones import draw_musters, draw_zones, name_zones, subjects_in
from game.ui.kit.pen import Pen
from game.ui.scene.pieces import Piece, pieces_in

LONGEST_SIDE = 2400  # pixels


def draw_position(surface: Surface, state: State, scale: float, heat: Heat | None = None) -> None:
    """The whole map. `scale` sizes the nameplates."""
    if not surface.get_rect():
        return  # a tiny window leaves it no room
    pen, (width, height) = Pen(surface, scale=scale), state.setup.size
    table, pieces = lay_out(pen, state, min(pen.area.width / width, pen.area.height / height))
    if heat:
        heat.draw(table)
        table.miniatures(pieces)
        draw_legend(pen, pen.area.inflate(-24, -24).bottomright)
    draw_musters(table, state)
    draw_zones(table, state)
    with pen.holding() as upper:
        labels = Labels(upper, (), (table.area(piece) for piece in pieces.values() if not piece.shape))
        nameplates(table, labels, pieces, subjects_in(state))
        name_zones(table, labels, state, pen.area)


def lay_out(pen: Pen, state: State, zoom: float) -> tuple[Table, dict[int, Piece]]:
    """Draw the ground and the miniatures, with the map centred."""
    width, height = state.setup.size
    lens = Lens(pen.area.centerx - width * zoom / 2, pen.area.centery - height * zoom / 2, zoom)
    table = Table(pen, lens, state.setup)
    rules = rule_system(state.setup.ruleset)
    pieces, marks = pieces_in(rules, state), marks_of(rules, state, None)
    table.ground(backdrop_of(state), state)
    draw_surroundings(table, marks, pieces)
    draw_marks(table, replace(marks, patches=()), pieces)
    table.miniatures(pieces)
    return table, pieces


def size_for(state: State) -> tuple[int, int]:
    """Of a picture with the map's own proportions."""
    width, height = (max(200, round(side * LONGEST_SIDE / max(state.setup.size))) for side in state.setup.size)
    return width, height


def save_picture(state: State, size: tuple[int, int], path: Path, heat: Heat | None = None) -> None:
    """Raises `OSError`."""
    pygame.font.init()
    backdrop_of(state).wait()
    surface, content = Surface(size, depth=32), io.BytesIO()
    draw_position(surface, state, scale=max(0.8, min(size[0] / 1600, size[1] / 900)), heat=heat)
    pygame.image.save(surface, content, "picture.png")
    write_whole(path, content.getvalue())

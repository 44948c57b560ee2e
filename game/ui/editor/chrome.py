"""The bar along the top of the editor, and its tools down the side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.text import tr
from game.text.language import translate
from game.ui.editor.bench import Bench
from game.ui.editor.grid import Grid
from game.ui.editor.problems import HEIGHT as PROBLEMS
from game.ui.editor.tool import Tool
from game.ui.inputs import switch
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import cap
from game.ui.kit.lettering import BODY, CHIP, KEY, LABEL, NOTE
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.widgets import button, button_face, keyed_button
from game.ui.palette import INK, PANEL, RULE, SECONDARY, TARGET
from game.ui.play.looking import Tool as CameraTool

_TOP, _LEFT, _RIGHT = 48, 74, 376
_TALLEST_TOOL = 80


class Frame(NamedTuple):
    top: FRect
    tools: FRect
    side: FRect
    board: FRect
    problems: FRect

    @staticmethod
    def of(screen: FRect) -> "Frame":
        middle, height = screen.width - _LEFT - _RIGHT, screen.height - _TOP
        return Frame(
            FRect(0, 0, screen.width, _TOP),
            FRect(0, _TOP, _LEFT, height),
            FRect(screen.right - _RIGHT, _TOP, _RIGHT, height),
            FRect(_LEFT, _TOP, middle, height - PROBLEMS),
            FRect(_LEFT, screen.bottom - PROBLEMS, middle, PROBLEMS),
        )


def plate(pen: Pen, area: FRect) -> None:
    pen.box(area.inflate(2, 2), RULE, radius=0)
    pen.box(area, PANEL, radius=0)
    pen.hot(Hotspot("panel", area))


def draw_top(
    pen: Pen,
    area: FRect,
    bench: Bench,
    grid: Grid,
    menu: Callable[[FRect], object],
    save: Callable[[], object],
    play: Callable[[], object],
) -> None:
    plate(pen, area)
    manuscript, setup, y = bench.manuscript, bench.setup, area.centery
    face = FRect(12, y - 16, 112, 32)
    colour = button_face(pen, Hotspot("file", face, partial(menu, face)))
    pen.icon("menu", (face.x + 18, y), 17, colour)
    pen.text(tr("File"), (face.x + 36, y - 1), CHIP, colour, width=72)
    keyed_button(pen, Hotspot("play", FRect(area.right - 156, y - 16, 140, 32), play), tr("Play test"), "F5", lit=True)
    keyed_button(pen, Hotspot("save", FRect(area.right - 314, y - 16, 150, 32), save), tr("Save"), "Ctrl S")
    x = area.right - _RIGHT - 12
    for name, label, flag, key in (("snap", tr("Snap"), "snapping", "s"), ("grid", tr("Grid"), "shown", "g")):
        row = FRect(0, y - 14, pen.measure(label, BODY) + 48, 28).move_to(right=x)
        pen.text(label, row.midleft, BODY)
        switch(
            pen,
            name,
            row,
            partial(setattr, grid, flag, not getattr(grid, flag)),
            on=getattr(grid, flag),
            keys=(ord(key),),
        )
        x = row.x - 20
    for name, act, able, tip in (
        ("redo", manuscript.redo, manuscript.can_redo, tr("Redo (Ctrl+Y)")),
        ("undo", manuscript.undo, manuscript.can_undo, tr("Undo (Ctrl+Z)")),
    ):
        button(pen, name, (x := x - 38, y - 16, 34, 32), "", act if able else None, icon=name, tip=tip)
    left = (
        pen.text(translate(setup.title) or manuscript.path.stem, (face.right + 16, y - 1), CHIP, width=260).right + 14
    )
    size = tr("{width} × {height}", width=setup.metres(setup.size[0]), height=setup.length(setup.size[1]))
    state = (
        tr("unsaved changes") if manuscript.is_changed else tr("not saved yet") if manuscript.is_new else tr("saved")
    )
    edge = pen.text(f"{manuscript.path.name} · {size} ·", (left, y), NOTE, SECONDARY, width=x - left - 150).right
    pen.text(state, (edge + 4, y), NOTE, TARGET if manuscript.is_changed else SECONDARY, width=x - edge - 12)


def draw_tools(
    pen: Pen,
    area: FRect,
    tools: Sequence[Tool],
    in_use: Tool,
    take: Callable[[Tool], object],
    looking: Sequence[CameraTool],
) -> None:
    plate(pen, area)
    height = min(_TALLEST_TOOL, (area.height - 16 - 38 * len(looking)) / len(tools))
    for index, tool in enumerate(tools):
        face = FRect(area.x + 6, area.y + 8 + height * index, area.width - 12, height - 5)
        colour = button_face(
            pen, Hotspot(f"tool {tool.name}", face, partial(take, tool), (ord(tool.key),)), lit=tool is in_use
        )
        pen.icon(tool.name, (face.centerx, face.y + face.height * 0.27), 22, colour)
        pen.text(str(tool.label), (face.centerx, face.y + face.height * 0.57), LABEL, colour, CENTRE, face.width - 2)
        pen.text(
            cap(tool.key),
            (face.centerx, face.y + face.height * 0.82),
            KEY,
            INK if tool is in_use else SECONDARY,
            CENTRE,
        )
    for index, (name, tip, act, keys) in enumerate(reversed(looking), 1):
        button(
            pen, name, (area.centerx - 17, area.bottom - 4 - 38 * index, 34, 32), "", act, keys=keys, icon=name, tip=tip
        )

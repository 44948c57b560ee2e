"""Choosing a file to open, or where to save one."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.text import tr
from game.ui.app import App
from game.ui.dialogs import Option, side_by_side
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import ENTER, ESCAPE
from game.ui.kit.lettering import BODY, NOTE, TITLE
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import HOVER, Column, button, sheet
from game.ui.palette import INK, RULE, SECONDARY, TARGET, TEXT

_SIZE = (640, 600)
_MOST_LISTED = 300


class FileDialog:
    """With a `name` it is for saving, and adds the first of the `suffixes` if need be. `done` may raise `OSError`."""

    def __init__(
        self,
        app: App,
        heading: str,
        folder: Path,
        suffixes: tuple[str, ...],
        done: Callable[[Path], object],
        close: Callable[[], object],
        name: str | None = None,
    ) -> None:
        self._app, self._heading, self._suffixes, self._done, self._close = app, heading, suffixes, done, close
        self._saving, self._typed = name is not None, name or ""
        self._visits = 0
        self._show(folder.absolute(), self._typed)

    def __call__(self, pen: Pen) -> None:
        area = sheet(pen, _SIZE)
        column = Column(pen, *area.topleft, area.width)
        pen.text(self._heading, column.row(36).midleft, TITLE, width=area.width)
        row = column.row(40)
        button(
            pen,
            "up",
            (row.x, row.y + 4, 34, 30),
            "",
            partial(self._go, self._folder.parent),
            icon="back",
            tip=tr("The folder above"),
        )
        button(
            pen,
            "home",
            (row.x + 40, row.y + 4, 34, 30),
            "",
            partial(self._go, Path.home()),
            icon="folder",
            tip=tr("Your home folder"),
        )
        pen.text(_tail(str(self._folder)), (row.x + 84, row.centery), NOTE, SECONDARY, width=row.width - 84)
        self._draw_list(pen, pen.box(column.row(area.height - 214), INK, RULE).inflate(-20, -12))
        column.row(12)
        hint = tr("A name, or a whole path")
        self._typed = self._app.fields.entry(
            pen, f"file {self._visits}", column.row(38), self._typed, hint=hint, focus=True, longest=1000
        )
        taken = self._saving and os.path.isfile(self._path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        pen.text(tr("A file has this name already.") if taken else "", column.row(26).midleft, NOTE, TARGET)
        label = tr("Replace it") if taken else tr("Save") if self._saving else tr("Open")
        agree = Option("agree", label, self._agree if self._typed.strip() else None, () if taken else ENTER)
        side_by_side(column, Option("cancel", tr("Cancel"), self._close, ESCAPE), agree)

    @property
    def _path(self) -> Path:
        path = self._folder / os.path.expanduser(self._typed.strip().strip('"'))  # noqa: PTH111 (Path's can raise)
        lacks_suffix = self._saving and path.suffix.lower() not in self._suffixes and not os.path.isdir(path)  # noqa: PTH112
        return Path(f"{path}{self._suffixes[0]}") if lacks_suffix and path != self._folder else path

    def _draw_list(self, pen: Pen, area: FRect) -> None:
        with self._scroller.rows(pen, "files", area) as column:
            for path, is_folder in self._listed:
                row = column.row(28)
                if pen.hot(Hotspot(f"file {path.name}", row, partial(self._go if is_folder else self._take, path))):
                    pen.box(row, HOVER, radius=4)
                if is_folder:
                    pen.icon("folder", (row.x + 14, row.centery), 15, SECONDARY)
                pen.text(
                    path.name, (row.x + 30, row.centery), BODY, SECONDARY if is_folder else TEXT, width=row.width - 36
                )

    def _show(self, folder: Path, typed: str) -> None:
        self._folder, self._typed, self._scroller = folder, typed, Scroller()
        self._visits += 1
        found = []
        with suppress(OSError):
            found = [(path, os.path.isdir(path)) for path in folder.iterdir() if not path.name.startswith(".")]  # noqa: PTH112
        wanted = (one for one in found if one[1] or one[0].suffix.lower() in self._suffixes)
        self._listed = sorted(wanted, key=lambda one: (one[1], one[0].name.casefold()))[:_MOST_LISTED]

    def _go(self, folder: Path) -> None:
        self._show(folder, self._typed if self._saving else "")

    def _take(self, path: Path) -> None:
        self._show(self._folder, path.name)
        if not self._saving:
            self._agree()

    def _agree(self) -> None:
        if os.path.isdir(path := self._path):  # noqa: PTH112
            self._show(Path(os.path.normpath(path)), "")
            return
        self._close()
        with self._app.reporting():
            self._done(path)


def _tail(text: str) -> str:
    return text if len(text) < 80 else f"…{text[-78:]}"

"""The list of designs: the player's own, the stock ones, and those in the scrapyard."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.catalogues import stock_designs
from game.text import tr
from game.ui import art
from game.ui.app import App
from game.ui.garage.exhibit import Exhibit
from game.ui.inputs import choosable, heading
from game.ui.kit.lettering import BODY, LABEL, NOTE, STRONG
from game.ui.kit.pen import RIGHT, Pen
from game.ui.kit.scrolling import Scroller
from game.ui.kit.widgets import Column, button, button_face
from game.ui.kit.words import capital
from game.ui.menus.picker import MEDIA
from game.ui.palette import INK, PENALTY, SECONDARY
from game.workshop.garage.bays import Kept
from game.workshop.garage.keeping import Garage

_ROW = 54


class Roster:
    """`take` is what Enter does to the picked design."""

    def __init__(self, app: App, garage: Garage, take: Callable[[], object], restore: Callable[[Kept], object]) -> None:
        self._app, self._take = app, take
        self._garage, self._restore, self._scroller = garage, restore, Scroller()
        self._stock = [Exhibit(garage.ruleset, name) for name in stock_designs(garage.ruleset)]
        self._own: list[Exhibit] = []
        self._picked: tuple[bool, str] | None = None
        self._strayed = False  # the picked row may be out of sight

    @property
    def exhibits(self) -> list[Exhibit]:
        known, designs = {id(one.kept): one for one in self._own}, self._garage.bays.designs
        self._own = [known.get(id(kept)) or Exhibit(self._garage.ruleset, name, kept) for name, kept in designs.items()]
        return self._own + self._stock

    @property
    def picked(self) -> Exhibit:
        """The first, if that one has gone."""
        return next((one for one in self.exhibits if (bool(one.kept), one.name) == self._picked), self.exhibits[0])

    def pick(self, name: str, *, own: bool) -> None:
        self._picked, self._strayed = (own, name), True

    def step(self, way: int) -> None:
        following = self.exhibits[(self.exhibits.index(self.picked) + way) % len(self.exhibits)]
        self.pick(following.name, own=bool(following.kept))

    def draw(self, pen: Pen, area: FRect) -> None:
        if self._strayed:
            row = self._draw_rows(pen.dry(), area)[self.picked]
            self._scroller.offset += row.y - row.clamp(area.inflate(0, -72)).y
            self._scroller.scroll(0)
        self._strayed = False
        self._draw_rows(pen, area)

    def _draw_rows(self, pen: Pen, area: FRect) -> dict[Exhibit, FRect]:
        picked, rows = self.picked, {}
        with self._scroller.rows(pen, "list", area) as column:
            self._draw_damage(column)
            heading(column, tr("My designs"))
            if not self._own:
                column.paragraph(tr("None yet. Pick a stock design, and make a copy of it."), NOTE, SECONDARY)
            for exhibit in self.exhibits:
                if exhibit is self._stock[0]:
                    heading(column, tr("Stock designs"))
                rows[exhibit] = row = column.row(_ROW).inflate(0, -4)
                self._draw_row(pen, row, exhibit, lit=exhibit is picked, seen=row.colliderect(area))
            self._draw_scraps(column)
        return rows

    def _draw_row(self, pen: Pen, row: FRect, exhibit: Exhibit, *, lit: bool, seen: bool) -> None:
        name, own = exhibit.name, bool(exhibit.kept)
        spot = choosable(
            self._app, f"{'own' if own else 'stock'} {name}", row, partial(self.pick, name, own=own), self._take
        )
        colour = button_face(pen, spot, lit=lit)
        if seen:
            pen.box((row.x + 3, row.y + 3, 52, row.height - 6), INK, radius=4)
            pen.blit(art.portrait(exhibit.piece.figure, pen.pixels(40)), (row.x + 29, row.centery))
            points, faint = tr("{points} points", points=exhibit.design.points), colour if lit else SECONDARY
            pen.text(exhibit.title, (row.x + 64, row.y + 15), STRONG, colour, width=row.width - 72)
            pen.text(str(MEDIA[exhibit.piece.figure.medium]), (row.x + 64, row.y + 35), NOTE, faint)
            pen.text(points, (row.right - 10, row.y + 35), LABEL, faint, RIGHT)

    def _draw_damage(self, column: Column) -> None:
        for path, problem in self._garage.bays.damage.items():
            column.paragraph(tr("{file} cannot be used, and is left as it is.", file=path.name), LABEL, PENALTY)
            where = tr("Line {line}", line=problem.line)
            column.paragraph(f"{where} · {capital(str(problem.message))}", NOTE, SECONDARY)
            column.rule()

    def _draw_scraps(self, column: Column) -> None:
        if self._garage.scraps:
            heading(column, tr("Scrapyard"))
        for scrap in self._garage.scraps:
            row = column.row(32)
            column.pen.text(scrap.name, row.midleft, BODY, SECONDARY, width=row.width - 96)
            area = FRect(row.right - 88, row.y + 2, 88, 28)
            button(
                column.pen,
                f"restore {scrap.path.stem}",
                area,
                tr("Restore"),
                partial(self._restore, scrap),
                style=LABEL,
            )

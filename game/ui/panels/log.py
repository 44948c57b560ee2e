"""The combat log, newest last: every die, and the number of every rule."""

from collections.abc import Callable
from itertools import accumulate

from pygame import FRect

from game.dice import Roll
from game.text import tr
from game.turns.draft import Beat
from game.turns.events import Kind
from game.ui.kit import shapes
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import with_key
from game.ui.kit.lettering import CAPTION, KEY, LABEL, NAME, NOTE, STRONG
from game.ui.kit.pen import CENTRE, LEFT, RIGHT, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import MARGIN, TONES, Column, panel, side_mark
from game.ui.kit.words import minus, worded
from game.ui.palette import ACCENT, FAINT, INK, PENALTY, RULE, SECONDARY, TEXT
from game.ui.panels.guide import Guide, titled
from game.ui.scene.pieces import unit_livery

_DIE, _LABEL_WIDTH, _RULE_WIDTH = 17, 60, 31
_LEAST_HEIGHT = 60
_WHY = 20
_LEAST_TITLE = 110  # with less room beside it, a verdict has a line of its own

# What asks for the reason behind an entry, if there is one to ask for.
Why = Callable[[Beat], Callable[[], object] | None]


class Log:
    """Only the entries in sight are drawn, so a long battle costs no more than a short one."""

    def __init__(self, why: Why, guide: Guide) -> None:
        self._why, self._guide = why, guide
        self.expanded = False
        self._back = 0  # how many of the newest entries are scrolled off the bottom
        self._at_start = True
        self._turned = 0.0
        self._entries = 0

    def toggle(self) -> None:
        self.expanded = not self.expanded

    def scroll(self, turn: float) -> None:
        self._turned += turn
        steps = int(self._turned)
        self._turned -= steps
        if steps < 0 or not self._at_start:
            self._back = max(0, min(self._entries - 1, self._back + steps))

    def draw(self, pen: Pen, area: FRect, entries: list[Beat], given: object) -> None:
        """`given` is what else decides which entries have a reason to ask for."""
        if len(entries) != self._entries:
            self._entries, self._back = len(entries), 0
        if area.height < _LEAST_HEIGHT:
            return
        pen.kept(panel, area, tag="log")
        pen.hot(Hotspot("log", area, scroll=self.scroll))
        head = FRect(area.x + MARGIN, area.y + 6, area.width - 2 * MARGIN, 26)
        hovered = pen.hot(Hotspot("log size", head, self.toggle, (ord("l"),)))
        pen.text(tr("Combat log"), head.midleft, CAPTION, SECONDARY)
        size = with_key(tr("Shrink") if self.expanded else tr("Expand"), "l")
        pen.text(size, head.midright, NOTE, TEXT if hovered else SECONDARY, RIGHT)
        body = FRect(head.x, head.bottom, head.width, area.bottom - head.bottom - 8)
        with pen.clipped(body):
            self._at_start, self._back = pen.kept(self._draw_entries, body, entries, self._back, given=given)
        if self._back or not self._at_start:
            travel = (area.height - 74) * (0 if self._at_start else 1 - self._back / len(entries))
            pen.box((area.right - 7, area.y + 36 + travel, 3, 30), RULE, radius=1)

    def _draw_entries(self, pen: Pen, body: FRect, entries: list[Beat], back: int) -> tuple[bool, int]:
        """Returns whether the first is in sight, and how many are scrolled off the bottom."""
        shown, height = self._last_to_fill(pen, body, entries[: len(entries) - back])
        at_start, oldest = height <= body.height, len(entries) - back - len(shown)
        if at_start and back:
            # Scrolled past the start: later entries fill the room, the last perhaps only in part.
            fitting = self._count_fitting(pen, body, entries)
            shown, back = entries[: fitting + 1], len(entries) - fitting
        column = Column(pen, body.x, min(body.y, body.bottom - height), body.width)
        for number, beat in enumerate(shown, oldest):
            top, under, ask, name = column.y, len(pen.hotspots), self._why(beat), f"why {number}"
            column.kept(_draw_entry, beat, self._guide, bool(ask), pen.hovered == name, tag=id(beat))
            if ask:
                entry = FRect(body.x, top, body.width, column.y - top)
                pen.hotspots.insert(under, Hotspot(name, entry, ask, tip=tr("Why?")))
        in_sight = (spot for spot in pen.hotspots if spot.area.colliderect(body))
        pen.hotspots[:] = [spot._replace(area=spot.area.clip(body)) for spot in in_sight]
        return at_start, back

    def _last_to_fill(self, pen: Pen, body: FRect, entries: list[Beat]) -> tuple[list[Beat], float]:
        """The latest entries that fill an area, and how tall they are together."""
        first, height = len(entries), 0.0
        while first and height <= body.height:
            first -= 1
            height += self._height_of(pen, body, entries[first])
        return entries[first:], height

    def _count_fitting(self, pen: Pen, body: FRect, entries: list[Beat]) -> int:
        """How many of the earliest fit in whole."""
        bottoms = accumulate(self._height_of(pen, body, beat) for beat in entries)
        return next((count for count, bottom in enumerate(bottoms) if bottom > body.height), len(entries))

    def _height_of(self, pen: Pen, body: FRect, beat: Beat) -> float:
        return pen.recall(_measure, body.width, beat, self._guide, bool(self._why(beat)), tag=id(beat)).result


def _measure(pen: Pen, width: float, beat: Beat, guide: Guide, askable: bool) -> float:
    _draw_entry(tape := Column(pen, 0, 0, width), beat, guide, askable, lit=False)
    return tape.y


def _draw_entry(column: Column, beat: Beat, guide: Guide, askable: bool, lit: bool) -> None:
    pen, (event, after) = column.pen, beat
    title, rule = worded(event.title or ""), guide.rule(event.rule)
    column.rule(9)
    if event.kind is Kind.ROUND:
        explain(pen, pen.text(title, column.row(18).center, CAPTION, SECONDARY, CENTRE), tr("A new round opens here."))
        return
    row = column.row(20)
    guide.cite(pen, event.rule, (row.right, row.centery + 1), RIGHT)
    edge, indent = row.right - _RULE_WIDTH - 2, 0 if event.unit is None else 16
    if askable:
        badge = edge - _WHY / 2 + 2, row.centery + 1
        pen.shape(0, badge, 8, ACCENT if lit else RULE)
        pen.text("?", badge, KEY, INK if lit else TEXT, CENTRE)
        edge -= _WHY
    if event.unit is not None:
        side_mark(pen, unit_livery(after, event.unit), (row.x + 5, row.centery + 1), 4.5)
    style, room = NAME._replace(size=14), edge - row.x - indent
    taken = pen.measure(worded(event.verdict.label), STRONG) + 6 if event.verdict else 0
    beside = room - taken >= _LEAST_TITLE
    for index, line in enumerate(pen.wrap(title, style, width := room - taken * beside)):
        at = row.x + indent, (column.row(18) if index else row).centery
        explain(pen, pen.text(line, at, style, width=width), rule)
    if verdict := event.verdict:
        at = edge, (row if beside else column.row(20)).centery
        area = pen.text(worded(verdict.label), at, STRONG, TONES[verdict.tone], RIGHT)
        explain(pen, area, guide.result(verdict.label) or rule)
    for roll in event.rolls:
        _draw_roll(column, roll, TEXT if roll.unit is None else unit_livery(after, roll.unit).paint[0], guide)
    for note in event.notes:
        guide.paragraph(column, worded(note), NOTE, SECONDARY, rule)


def _draw_roll(column: Column, roll: Roll, colour: str, guide: Guide) -> None:
    pen, row = column.pen, column.row(_DIE + 4)
    first = row
    guide.cite(pen, roll.rule, row.midright, RIGHT)
    label = pen.text(worded(roll.label), row.midleft, NOTE, SECONDARY, width=row.width - _RULE_WIDTH)
    x, edge = max(label.right + 5, row.x + _LABEL_WIDTH), row.right - _RULE_WIDTH

    def make_room(width: float) -> None:
        nonlocal x, row
        if x + width > edge:
            x, row = row.x + _LABEL_WIDTH, column.row(_DIE + 3)

    for face in roll.faces:
        make_room(_DIE)
        paint = colour if roll.code.worth(face) else PENALTY if face == 1 else FAINT
        if roll.code.sides == 6:
            x = pen.blit(shapes.die(face, pen.pixels(_DIE), paint, INK), (x, row.centery), LEFT).x + _DIE + 2
        else:
            die = pen.box(
                (x, row.centery - _DIE / 2, max(_DIE, pen.measure(str(face), KEY) + 6), _DIE), paint, radius=4
            )
            x = die.right + 2
            pen.text(str(face), die.center, KEY, INK, CENTRE)
    extras = (minus(f"{roll.code.pips:+}") if roll.code.pips else "") + (f"×{roll.code.times}" * (roll.code.times > 1))
    extras += f" ÷{roll.code.over}" * (roll.code.over > 1)
    total = f"{extras if roll.faces else minus(roll.code)} = {minus(roll.total)}" if extras else str(roll.total)
    if not extras and len(roll.faces) == 1 and roll.code.sides != 6:
        total = ""  # the die shows it
    if roll.code.hit_from:
        total = tr("1 hit") if roll.total == 1 else tr("{count} hits", count=roll.total)
    against = "" if roll.against is None else tr("vs {total}", total=roll.against)
    make_room(pen.measure(f"{total} {against}", LABEL))
    pen.text(against, (pen.text(total, (x + 2, row.centery), LABEL).right + 4, row.centery), NOTE, SECONDARY)
    made = tr("Rolled {code}, for {total}.", code=minus(roll.code), total=minus(roll.total))
    if roll.against is not None:
        made = tr(
            "Rolled {code}, for {total} against {mark}.",
            code=minus(roll.code),
            total=minus(roll.total),
            mark=roll.against,
        )
    explain(pen, first.union(row).move_to(width=edge - row.x), titled(roll.label, made), guide.rule(roll.rule))

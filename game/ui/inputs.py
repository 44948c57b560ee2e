"""Boxes to type in, lists to pick from, and switches. They keep no state: the `App` has the one that is open."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.ui.app import App
from game.ui.kit.fields import BOX, Editing
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, CAPTION, NAME, NOTE, Style
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import Pick
from game.ui.kit.widgets import Column
from game.ui.palette import ACCENT, INK, PENALTY, RULE, SECONDARY, TEXT

ROW, HEIGHT = 35, 29
LABELS = 0.38  # of a row
_LONGEST = 2000
_PROSE = 1000  # layout units


def labelled(column: Column, label: str, share: float = LABELS, colour: str = SECONDARY) -> FRect:
    """Take a row, and return the room beside its label."""
    row = column.row(ROW)
    pen, room = column.pen, row.width * share - 6
    if label and pen.measure(label, BODY) > room:
        # A long label goes on two lines of smaller type.
        first, *rest = pen.wrap(label, NOTE, room)
        pen.text(first, (row.x, row.centery - 8 * bool(rest)), NOTE, colour, width=room)
        pen.text(" ".join(rest), (row.x, row.centery + 8), NOTE, colour, width=room)
    else:
        pen.text(label, row.midleft, BODY, colour, width=room)
    return FRect(0, 0, row.width * (1 - share), HEIGHT).move_to(midright=row.midright)


def heading(column: Column, text: str) -> None:
    column.pen.text(text, column.row(34).move(0, 4).midleft, CAPTION, SECONDARY, width=column.width)


def halves(area: FRect, count: int = 2, gap: float = 6) -> list[FRect]:
    width = (area.width + gap) / count
    return [FRect(area.x + width * index, area.y, width - gap, area.height) for index in range(count)]


def choosable(app: App, name: str, area: FRect, choose: Callable[[], object], take: Callable[[], object]) -> Hotspot:
    """One of several things, which a click or the focus ring chooses, and which Enter then takes.

    A hover chooses nothing, as the pointer crosses others on its way to a button.
    """

    def is_ringed() -> bool:
        return bool((spot := app.keyboard.ring.spot) and spot.name == name)

    def press() -> None:
        choose()
        if is_ringed():
            take()

    return Hotspot(name, area, press, touch=lambda: is_ringed() and choose())


def abridged(pen: Pen, items: Sequence[str], style: Style, width: float) -> str:
    """As many as fit. The first is kept whatever its length."""
    shorter = (f"{', '.join(items[:kept])}, …" for kept in range(min(len(items) - 1, 12), 0, -1))
    texts = [", ".join(items), *shorter]
    return next((text for text in texts if pen.measure(text, style) <= width), texts[-1])


def _opening_words(pen: Pen, prose: str, width: float) -> str:
    first, *rest = pen.wrap(prose, NAME, width - pen.measure("…", NAME)) or ("",)
    return first + "…" * bool(rest)


def _well(pen: Pen, spot: Hotspot, text: str, hint: str, *, faulty: bool, room: float) -> None:
    hovered = pen.hot(spot)
    pen.box(spot.area, INK, PENALTY if faulty else SECONDARY if hovered else RULE)
    if text or hint:
        pen.text(
            text or hint,
            (spot.area.x + 9, spot.area.centery),
            NAME if text else BODY,
            TEXT if text else SECONDARY,
            width=room,
        )


def text_box(
    app: App,
    pen: Pen,
    name: str,
    area: FRect,
    text: str,
    done: Callable[[str], object],
    *,
    shown: str = "",
    hint: str = "",
    faulty: bool = False,
    prose: bool = False,
) -> None:
    """A click opens it. Enter, Tab or a click elsewhere gives `done` what was typed, and Esc drops that.

    Until then `shown` may stand for the text, as its translation does.
    """
    name, text, shown = BOX + name, " ".join(text.split()), " ".join((shown or text).split())

    def begin() -> None:
        app.fields.editing = Editing(name, text, done)

    room = area.width - 14
    is_long = pen.measure(shown, NAME) > room
    spot = Hotspot(name, area, begin, tip=shown[:400] * is_long)
    _well(pen, spot, _opening_words(pen, shown, room) if is_long and prose else shown, hint, faulty=faulty, room=room)
    if app.fields.editing and app.fields.editing.name == name:
        # Prose gets more room than its box has.
        area = (
            FRect(0, area.y, _PROSE, area.height).move_to(right=area.right).clamp(pen.area)
            if is_long or prose
            else area
        )
        app.fields.entry(pen, name, area, text, focus=True, longest=max(_LONGEST, len(text)))


def list_box(
    app: App,
    pen: Pen,
    name: str,
    area: FRect,
    chosen: str | Sequence[str],
    picks: Callable[[], Sequence[Pick]],
    *,
    hint: str = "",
    faulty: bool = False,
) -> None:
    room, items = area.width - 34, [chosen] if isinstance(chosen, str) else chosen
    text = ", ".join(items)
    spot = Hotspot(name, area, lambda: app.drop_down(area, picks()), tip=text * (pen.measure(text, NAME) > room))
    _well(pen, spot, abridged(pen, items, NAME, room), hint, faulty=faulty, room=room)
    pen.icon("down", (area.right - min(15, area.width / 2), area.centery), 14, SECONDARY)


def choice_box(
    app: App, pen: Pen, name: str, area: FRect, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> None:
    def picks() -> list[Pick]:
        return [Pick(word, label, partial(choose, word), word == chosen) for word, label in labels.items()]

    list_box(app, pen, name, area, labels.get(chosen, chosen), picks)


def switch(
    pen: Pen, name: str, area: FRect, flip: Callable[[], object], *, on: bool, keys: tuple[int, ...] = ()
) -> None:
    """At the right of an area, all of which can be clicked."""
    pen.hot(Hotspot(name, area, flip, keys))
    track = FRect(0, 0, 38, 20).move_to(midright=area.midright)
    pen.box(track, ACCENT if on else RULE, radius=10)
    pen.shape(0, (track.right - 10 if on else track.x + 10, track.centery), 7.5, TEXT)


def switch_row(column: Column, name: str, label: str, flip: Callable[[], object], *, on: bool) -> None:
    row = column.row(ROW - 4)
    column.pen.text(label, row.midleft, BODY, SECONDARY, width=row.width - 46)
    switch(column.pen, name, row, flip, on=on)

"""Text entry, left to pygame_gui for its selection, clipboard and input methods. It is loaded when first needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Event, FRect

from game.text.plain import plain
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.lettering import BODY, font_file
from game.ui.kit.pen import Pen
from game.ui.palette import ACCENT, FAINT, INK, MOVEMENT, RULE, TEXT

if TYPE_CHECKING:
    from pygame_gui import UIManager
    from pygame_gui.elements import UITextEntryLine

LONGEST = 40
BOX = "field "  # begins the name of each hotspot that opens an entry, so that Tab can find the next
ENTRY = "entry "  # and that of an entry that is always open
_LEAST = (32, 14)  # pixels; in less, pygame_gui has no room for its cursor and raises


class Editing(NamedTuple):
    """A value that is being typed over, in place."""

    name: str
    text: str
    done: Callable[[str], object]


class Fields:
    """A field lives for as long as each picture asks for it."""

    def __init__(self) -> None:
        self.editing: Editing | None = None
        self._manager: UIManager | None = None
        self._look: object = None
        self._entries: dict[str, UITextEntryLine] = {}
        self._asked: dict[str, tuple[str, FRect]] = {}  # by this picture, each with its hint and its place
        self.prompting = False  # an entry took the keys unasked, so Enter is its dialog's

    @property
    def typing(self) -> bool:
        return any(entry.is_focused for entry in self._entries.values())

    def entry(
        self,
        pen: Pen,
        name: str,
        area: FRect,
        text: str,
        *,
        hint: str = "",
        focus: bool = False,
        longest: int = LONGEST,
    ) -> str:
        """Show a field that starts with `text`, and return what it holds now."""
        from pygame_gui.elements import UITextEntryLine

        look = pen.surface.size, pen.scale
        if self._manager is None or self._look != look:
            self._manager, self._look, self._entries = _themed(pen), look, {}
        place = pen.in_pixels(area)
        place.size = max(place.width, _LEAST[0]), max(place.height, _LEAST[1])
        if name not in self._entries:
            entry = self._entries[name] = UITextEntryLine(place, self._manager)
            entry.set_text_length_limit(longest)
            entry.set_text(plain(text[:longest]))
            self.prompting |= focus
            if focus:
                self._focus(entry)
        self._entries[name].set_position(place.topleft)
        self._asked[name] = hint, area
        if not (self.editing and self.editing.name == name):
            pen.hot(Hotspot(ENTRY + name, area, partial(self._focus, self._entries[name])))
        return self._entries[name].get_text()

    def blur(self) -> str:
        """Stop typing, and name the hotspot of the entry that was typed in."""
        assert self._manager
        name = next(name for name, entry in self._entries.items() if entry.is_focused)
        self._manager.set_focus_set(None)
        return ENTRY + name

    def is_under(self, pixel: tuple[int, int]) -> bool:
        return any(entry.rect.collidepoint(pixel) for entry in self._entries.values())

    def finish(self, *, keep: bool = True) -> None:
        """End the `editing`, if there is any. Text that has not changed is no answer."""
        editing, self.editing = self.editing, None
        if editing and (entry := self._entries.pop(editing.name, None)):
            text = entry.get_text()
            entry.kill()  # type: ignore[no-untyped-call]
            if keep and text != plain(editing.text):
                editing.done(text.strip())

    def handle(self, event: Event) -> None:
        if self._manager and self._entries:
            self._manager.process_events(event)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a cursor has blinked or moved."""
        if not (self._manager and self.typing):
            return False
        before = self._cursors()
        self._manager.update(seconds)
        return before != self._cursors()

    def _cursors(self) -> list[object]:
        return [(one.cursor_on, one.edit_position, *one.select_range) for one in self._entries.values()]

    def draw(self, pen: Pen) -> None:
        if self.editing and self.editing.name not in self._asked:
            self.editing = None
        for name in self._entries.keys() - self._asked.keys():
            self._entries.pop(name).kill()  # type: ignore[no-untyped-call]
        self.prompting &= bool(self._asked)
        if self._manager and self._entries:
            self._manager.update(0)
            self._manager.draw_ui(pen.surface)
        # pygame_gui's own hint looks just like typed text.
        for name, (hint, area) in self._asked.items():
            if hint and name in self._entries and not self._entries[name].get_text():
                pen.text(hint, (area.x + 12, area.centery), BODY, FAINT, width=area.width - 20)
        self._asked.clear()

    def _focus(self, entry: UITextEntryLine) -> None:
        assert self._manager
        if not entry.is_focused:
            self._manager.set_focus_set(entry)
            entry.select_range = [0, len(entry.get_text())]


def _themed(pen: Pen) -> UIManager:
    from pygame_gui import UIManager

    look = {
        "colours": {
            "dark_bg": INK,
            "normal_text": TEXT,
            "normal_border": RULE,
            "selected_bg": MOVEMENT,
            "selected_text": TEXT,
            "text_cursor": ACCENT,
        },
        "font": {"name": "body", "size": str(max(6, pen.pixels(BODY.size))), "regular_path": font_file(BODY.weight)},
        "misc": {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(pen.pixels(6)),
            "border_width": "1",
            "shadow_width": "0",
            "padding": f"{pen.pixels(8)},2",
        },
    }
    return UIManager(pen.surface.size, {"text_entry_line": look}, enable_live_theme_updates=False)

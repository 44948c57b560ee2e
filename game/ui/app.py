"""The loop: events in, one picture out, and the stack of screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import Event, FRect, Vector2

from game.battle.mind import Mind
from game.content.problems import BadFile
from game.text import tr
from game.turns.orders import IllegalOrder
from game.ui.kit.fields import BOX, Fields
from game.ui.kit.hotspots import Hotspot, Hotspots
from game.ui.kit.keys import usual_key
from game.ui.kit.pen import Pen, scale_for
from game.ui.kit.scrolling import Dropdown, Pick
from game.ui.kit.widgets import notice
from game.ui.kit.words import why_not
from game.ui.palette import TARGET

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ESCAPE = (pygame.K_ESCAPE,)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META

# Other keys act once however long they are held, so that no order is given unseen.
_REPEATING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; after a stall, animations resume rather than jump
_DOUBLE_CLICK = 0.4  # seconds
_READING_SPEED = 15  # letters a second
_PROBLEMS_SHOWN = 3


class Screen(ABC):
    """Hotspots get the pointer and the keys first; these methods get the rest. Points are in layout units."""

    # Whether what is opened over it comes back to it, and not to the main menu.
    is_home = False

    @abstractmethod
    def draw(self, pen: Pen) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        return False

    def handle(self, event: Event, point: Vector2 | None) -> None:
        """`point` is None while the pointer is on a panel and is not dragging."""
        return

    def drop(self, path: Path) -> None:
        return

    def enter(self) -> None:
        """Called before it is drawn, each time it comes to the top."""
        return

    def leave(self) -> None:
        return

    @property
    def holds_work(self) -> bool:
        """Whether something would be lost if it were left now."""
        return False

    def ask_before(self, act: Callable[[], object]) -> None:
        """Do what would lose its work, once that is saved or given up."""
        act()


class Annex(ABC):
    """A second window, which only shows."""

    window: pygame.Window

    @abstractmethod
    def frame(self, seconds: float) -> None: ...

    @abstractmethod
    def handle(self, event: Event) -> None: ...


class App:
    """`mind` is where the computer thinks. With none it thinks within the frame, as do batches with no `workers`."""

    def __init__(self, mind: Mind | None = None, workers: int = 0) -> None:
        self.mind, self.workers = mind or Mind(), workers
        self.annex: Annex | None = None
        self._dropdown: Dropdown | None = None
        self.screens: list[Screen] = []
        self.hotspots = Hotspots()
        self.fields = Fields()
        self.pointer = Vector2(-1, -1)
        self.message = ""
        self._message_lasts = 0.0
        self._pressed: Hotspot | None = None
        self._clicked: Hotspot | None = None
        self._clicked_at = Vector2()
        self._since_click = 0.0
        self._dragging = False
        self._stale = True
        self._shown: Screen | None = None
        self._keys_down: set[int] = set()

    @property
    def area(self) -> FRect:
        return Pen(_surface()).area

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def back(self) -> None:
        self.screens.pop().leave()

    def home(self) -> None:
        while len(self.screens) > 1 and not self.screens[-1].is_home:
            self.back()

    def ask_to_quit(self) -> None:
        if holder := next((screen for screen in self.screens if screen.holds_work), None):
            while self.screens[-1] is not holder:
                self.back()
            holder.ask_before(self.quit)
        else:
            self.quit()

    def drop_down(self, anchor: FRect, picks: Sequence[Pick]) -> None:
        self._dropdown = Dropdown(anchor, picks, self._roll_up) if picks else None

    def _roll_up(self) -> None:
        self._dropdown = None

    def close_annex(self) -> None:
        if self.annex:
            self.annex.window.destroy()
        self.annex = None

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A file that cannot be read or written, or a refusal, is told to the player and goes no further."""
        try:
            yield
        except BadFile as bad:
            self.say("\n".join(map(str, bad.problems[:_PROBLEMS_SHOWN])))
        except OSError as error:
            self.say(tr("cannot write {file}: {reason}", file=str(error.filename), reason=str(error.strerror)))
        except IllegalOrder as refusal:
            self.say(why_not(refusal))

    def quit(self) -> None:
        while self.screens:
            self.back()

    def say(self, message: str) -> None:
        self.message, self._message_lasts = message, 2.5 + len(message) / _READING_SPEED

    def run(self) -> None:
        clock = pygame.time.Clock()
        pygame.key.set_repeat(350, 40)
        try:
            while self.screens:
                self.frame(min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))
        finally:
            # Even after a crash or Ctrl+C, the battle gets its autosave.
            self.quit()

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            if self.annex and getattr(event, "window", None) is self.annex.window:
                self.annex.handle(event)
                self._stale = True
                continue
            # A click must meet the hotspots that the previous one left, even within a frame.
            if self.screens and self._stale and self._may_press(event):
                self._draw(0)
            if self.screens:
                self._handle(event)
                self._stale = True
        if not self.screens:
            return
        self._since_click += seconds
        self._message_lasts -= seconds
        if self.message and self._message_lasts < 0:
            self.message, self._stale = "", True
        if self.screens[-1].update(seconds) or self._stale or self.fields.typing:
            self._draw(seconds)
            pygame.display.flip()
        if self.annex:
            self.annex.frame(seconds)

    def _may_press(self, event: Event) -> bool:
        is_key = event.type == pygame.KEYDOWN and (not self.fields.typing or event.key in (*ENTER, *ESCAPE))
        return is_key or event.type == pygame.MOUSEBUTTONDOWN

    def _draw(self, seconds: float) -> None:
        if self._shown is not self.screens[-1]:
            self._shown = self.screens[-1]
            self._shown.enter()
        hovered = None if self._dragging else self.hotspots.at(self.pointer)
        pen = Pen(_surface(), hovered.name if hovered else "")
        self.screens[-1].draw(pen)
        self.fields.draw(pen, seconds)
        if self._dropdown:
            self._dropdown.draw(pen)
        self.hotspots, self._stale = pen.hotspots, False
        if hovered and (spot := self.hotspots.at(self.pointer)) and spot.tip:
            above = spot.area.bottom > pen.area.height - 140
            notice(pen, spot.tip, (spot.area.centerx, spot.area.top - 48 if above else spot.area.bottom + 8))
        if self.message:
            notice(pen, self.message, (pen.area.centerx, pen.area.height - 260), TARGET, 720)

    def _handle(self, event: Event) -> None:
        screen = self.screens[-1]
        if hasattr(event, "pos"):
            self.pointer = Vector2(event.pos) / scale_for(_surface().size)
        if self.fields.editing and self._ends_editing(event):
            self.fields.finish()
            self._draw(0)
        self.fields.handle(event)
        # With a second window open, closing this one is no longer a `QUIT` as well.
        if event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and self.annex):
            self.ask_to_quit()
        elif event.type == pygame.DROPFILE:
            screen.drop(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and self._is_stray_second_click():
            self._pressed = None
        elif self._dragging or not self._on_hotspot(event):
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button <= pygame.BUTTON_RIGHT:
                self._dragging, self._pressed = event.type == pygame.MOUSEBUTTONDOWN, None
            screen.handle(event, self.pointer)
        elif event.type == pygame.MOUSEMOTION:
            screen.handle(event, None)

    def _ends_editing(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return event.key == pygame.K_F5 or bool(event.key == pygame.K_s and event.mod & COMMAND)
        elsewhere = event.type == pygame.MOUSEBUTTONDOWN and not self.fields.is_under(event.pos)
        return elsewhere or event.type in (pygame.MOUSEWHEEL, pygame.QUIT, pygame.DROPFILE)

    def _type(self, key: int) -> None:
        """Enter, Esc or Tab, in a box that is being edited in place."""
        assert self.fields.editing
        name = self.fields.editing.name
        self.fields.finish(keep=key not in ESCAPE)
        if key == pygame.K_TAB:
            self._draw(0)
            boxes = [spot for spot in self.hotspots if spot.name.startswith(BOX) and spot.area]
            for _, spot in (pair for pair in pairwise(boxes) if pair[0].name == name):
                self._act(spot)

    def _is_stray_second_click(self) -> bool:
        """A double click must not also press whatever its first half brought under the pointer."""
        if not self._clicked or self._since_click > _DOUBLE_CLICK or self.pointer.distance_to(self._clicked_at) > 6:
            return False
        spot = self.hotspots.at(self.pointer)
        return not spot or (spot.name, spot.area) != (self._clicked.name, self._clicked.area)

    def _key(self, event: Event) -> None:
        held = event.key in self._keys_down
        self._keys_down.add(event.key)
        if not (self.fields.typing or event.mod & COMMAND):
            event = Event(event.type, event.dict | {"key": usual_key(event)})
        repeated = held and event.key not in _REPEATING
        if not repeated and self.fields.editing and event.key in (*ENTER, *ESCAPE, pygame.K_TAB):
            self._type(event.key)
            return
        if not repeated and self.fields.typing and event.key == pygame.K_TAB:
            self.fields.focus_next()
        if repeated or (self.fields.typing and event.key not in (*ENTER, *ESCAPE, pygame.K_F5)):
            return
        spot = None if event.mod & COMMAND else self.hotspots.for_key(event.key)
        if event.key == pygame.K_F11:
            pygame.display.toggle_fullscreen()
        elif spot and spot.act:
            self._act(spot)
        elif not self._dropdown:
            self.screens[-1].handle(event, None)

    def _on_hotspot(self, event: Event) -> bool:
        if (spot := self.hotspots.at(self.pointer)) is None:
            return False
        if event.type == pygame.MOUSEWHEEL and (under := self.hotspots.scrolling_at(self.pointer)) and under.scroll:
            under.scroll(event.precise_y)
        elif event.type == pygame.MOUSEMOTION and spot.slides and self._pressed and self._pressed.slides:
            self._pressed = spot
            self._act(spot)
        elif event.type == pygame.MOUSEMOTION and spot.touch:
            spot.touch()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = spot
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if self._pressed and self._pressed.name == spot.name:
                self._clicked, self._clicked_at, self._since_click = spot, self.pointer, 0
                self._act(spot)
            self._pressed = None
        return True

    def _act(self, spot: Hotspot) -> None:
        if spot.act:
            self.message = ""
            spot.act()
            # What is typed next must find its box, even within a frame.
            if self.screens and self.fields.editing:
                self._draw(0)


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface

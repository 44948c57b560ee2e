"""The loop: events in, one picture out, and the stack of screens."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
from pygame import Event, FRect, Vector2

from game.battle.mind import Mind
from game.collector import put_off_sweeping
from game.content.problems import BadFile
from game.settings import change_settings, settings
from game.text import Message, system_language, use_language
from game.text.failures import cannot_write
from game.turns.orders import IllegalOrder
from game.ui.allowance import allowance
from game.ui.display import fit_window, windowed_size
from game.ui.flipbook import Flicker, Flipbook
from game.ui.keyboard import Keyboard
from game.ui.kit.drawings import Drawings
from game.ui.kit.fields import Fields
from game.ui.kit.hotspots import Hotspot, Hotspots
from game.ui.kit.keys import COMMAND, ENTER, ESCAPE
from game.ui.kit.pen import Pen, scale_for
from game.ui.kit.scrolling import Dropdown, Pick
from game.ui.kit.tips import draw_notice, draw_tip
from game.ui.kit.words import why_not
from game.ui.mouse import Mouse
from game.ui.palette import TARGET
from game.ui.sound import Sound, play

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; after a stall, animations resume rather than jump
_PICTURE, _LEAST_ALLOWANCE = 0.009, 0.0005  # seconds; the rest of a frame is for showing it, and for bad luck
_TIP_DELAY = 0.3  # seconds, so that tips do not flash by as the pointer crosses a panel
_READING_SPEED = 15  # letters a second
_PROBLEMS_SHOWN = 3


class Screen(ABC):
    """Hotspots get the pointer and the keys first; these methods get the rest. Points are in layout units."""

    # Whether what is opened over it comes back to it, and not to the main menu.
    is_home = False
    # Which of Tab and the arrows it has a use for. The others light the focus ring.
    own_keys: tuple[int, ...] = ()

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

    def rescue(self) -> Message | None:
        """After an internal error, store its work and say where."""
        return None


class Annex(ABC):
    """A second window, which only shows."""

    window: pygame.Window

    @abstractmethod
    def frame(self, seconds: float) -> None: ...

    @abstractmethod
    def handle(self, event: Event) -> None: ...


class App:
    """`mind` is where the computer thinks. With none it thinks within the frame, as do batches with no `workers`.

    Unless it is `brisk`, each picture is finished however long that takes.
    """

    def __init__(self, mind: Mind | None = None, workers: int = 0) -> None:
        self.mind, self.workers = mind or Mind(), workers
        self.annex: Annex | None = None
        self.dropdown: Dropdown | None = None
        self.screens: list[Screen] = []
        self.hotspots = Hotspots()
        self.fields = Fields()
        self.pointer = Vector2(-1, -1)
        self.message = ""
        self._message_lasts = 0.0
        self.mouse, self.keyboard = Mouse(self), Keyboard(self)
        self.brisk = False
        self._drawings = Drawings()
        self._flipbook: Flipbook | None = None
        self._plain_work = 0.0  # seconds that the last picture took, but for its allowance
        self._stale, self._stirring, self._owing = True, False, False
        self._shown: Screen | None = None
        self._hovered, self._hovered_for = "", 0.0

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
        self.dropdown = Dropdown(anchor, picks, self._roll_up) if picks else None

    def _roll_up(self) -> None:
        self.dropdown = None

    def set(self, **changes: Any) -> None:
        """Change the settings, and whatever shows them."""
        with self.reporting():
            change_settings(**changes)
        if "language" in changes:
            use_language(settings().language or system_language())
        if "full_screen" in changes:
            fit_window()

    def toggle_full_screen(self) -> None:
        self.set(full_screen=not settings().full_screen, window=windowed_size())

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
            self.refuse("\n".join(problem.in_words for problem in bad.problems[:_PROBLEMS_SHOWN]))
        except OSError as error:
            self.refuse(str(cannot_write(error)))
        except IllegalOrder as refusal:
            self.refuse(why_not(refusal))

    def quit(self) -> None:
        while self.screens:
            self.back()

    def say(self, message: str) -> None:
        self.message, self._message_lasts = message, 2.5 + len(message) / _READING_SPEED

    def refuse(self, message: str) -> None:
        play(Sound.REFUSAL)
        self.say(message)

    def run(self) -> None:
        clock = pygame.time.Clock()
        pygame.key.set_repeat(350, 40)
        self.brisk = True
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
                self.redraw()
            if self.screens:
                self._handle(event)
                self._stale = True
        if not self.screens:
            return
        self._let_pass(seconds)
        put_off_sweeping(busy=self.mouse.dragging)
        self._stale |= self._shown is not self.screens[-1]
        self._stirring = self.screens[-1].update(seconds) or self._stale
        if self.fields.update(seconds) or self._stirring or self._owing:
            self.redraw()
            pygame.display.flip()
        elif self._flipbook and (areas := self._flipbook.turn(self._draw)):
            pygame.display.update(areas)
        if self.annex:
            self.annex.frame(seconds)

    def press(self, spot: Hotspot) -> None:
        if spot.act:
            self.message = ""
            if not spot.slides:
                play(Sound.CLICK)
            spot.act()
            # What is typed next must find its box, even within a frame.
            if self.screens and self.fields.editing:
                self.redraw()

    def redraw(self) -> None:
        flicker = self._draw()
        self._flipbook = flicker and Flipbook(_surface(), flicker)

    def _draw(self) -> Flicker | None:
        ring = self.keyboard.ring
        if self._shown is not self.screens[-1]:
            self._shown = self.screens[-1]
            self._drawings.forget()
            self.keyboard.let_go()
            self._shown.enter()
        hovered = ring.spot or (None if self.mouse.dragging else self.hotspots.at(self.pointer))
        self._drawings.suit(_surface().size)
        pen = Pen(_surface(), hovered.name if hovered else "", drawings=self._drawings)
        pen.by_keys, start = self.keyboard.in_use, time.perf_counter()
        with allowance.of(self._allowance if self.brisk else math.inf):
            self.screens[-1].draw(pen)
        self._plain_work = time.perf_counter() - start - allowance.spent
        self.fields.draw(pen)
        if self.dropdown:
            self.dropdown.draw(pen)
        self.hotspots = pen.hotspots
        self._stale, self._owing = self.keyboard.follow(), allowance.owing
        self.keyboard.draw(pen)
        self._explain(pen, None if self.mouse.dragging else ring.spot or self.hotspots.explaining(self.pointer))
        if self.message:
            draw_notice(pen, self.message, TARGET)
        return pen.flicker

    @property
    def _allowance(self) -> float:
        """What the rest of a picture leaves. Once nothing stirs, it is better to be done in fewer frames."""
        return max(_LEAST_ALLOWANCE, _PICTURE - self._plain_work) if self._stirring else _PICTURE

    def _explain(self, pen: Pen, spot: Hotspot | None) -> None:
        """A button says at once what it does, or why it cannot. A figure waits to be dwelt on."""
        if (name := spot.name if spot else "") != self._hovered:
            self._hovered, self._hovered_for = name, 0
        at_once = spot and ((spot.act and not spot.patient) or spot is self.keyboard.ring.spot)
        if spot and spot.tip and spot.area and (at_once or self._hovered_for >= _TIP_DELAY):
            draw_tip(pen, spot)

    def _let_pass(self, seconds: float) -> None:
        self.mouse.since_click += seconds
        self._stale |= self._hovered_for < _TIP_DELAY <= self._hovered_for + seconds
        self._hovered_for += seconds
        self._message_lasts -= seconds
        if self.message and self._message_lasts < 0:
            self.message, self._stale = "", True

    def _may_press(self, event: Event) -> bool:
        is_key = event.type == pygame.KEYDOWN and (not self.fields.typing or event.key in (*ENTER, *ESCAPE))
        return is_key or event.type == pygame.MOUSEBUTTONDOWN

    def _handle(self, event: Event) -> None:
        if hasattr(event, "pos"):
            self.pointer = Vector2(event.pos) / scale_for(_surface().size)
            self.keyboard.rest()
        if self.fields.editing and self._ends_editing(event):
            self.fields.finish()
            self.redraw()
        self.fields.handle(event)
        # With a second window open, closing this one is no longer a `QUIT` as well.
        if event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and self.annex):
            self.ask_to_quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawings.forget()
        elif event.type == pygame.DROPFILE:
            self.screens[-1].drop(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self.keyboard.press(event)
        elif event.type == pygame.KEYUP:
            self.keyboard.release(event.key)
        else:
            self.mouse.handle(event)

    def _ends_editing(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return event.key == pygame.K_F5 or bool(event.key == pygame.K_s and event.mod & COMMAND)
        elsewhere = event.type == pygame.MOUSEBUTTONDOWN and not self.fields.is_under(event.pos)
        return elsewhere or event.type in (pygame.MOUSEWHEEL, pygame.QUIT, pygame.DROPFILE)


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface

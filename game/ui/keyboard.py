"""The keys: they go to an entry, the focus ring, the key pointer, a hotspot or the screen, in that order."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Vector2

from game.text import tr
from game.ui.kit.fields import BOX, ENTRY
from game.ui.kit.keys import ARROWS, COMMAND, ENTER, ESCAPE, usual_key
from game.ui.kit.pen import Pen
from game.ui.kit.ring import Ring
from game.ui.palette import INK, TARGET, TEXT

if TYPE_CHECKING:
    from game.ui.app import App

RING, POINTER, FULL_SCREEN = pygame.K_F6, pygame.K_F7, pygame.K_F11

_PAGES = {pygame.K_PAGEUP: 8, pygame.K_PAGEDOWN: -8}  # turns of the wheel
_WAYS_OUT = (pygame.K_TAB, RING, pygame.K_UP, pygame.K_DOWN)  # of an entry
_STEP, _FINE_STEP = 16, 2  # of the key pointer, in layout units


class Keyboard:
    """While `pointing`, the arrows move the pointer, for what only a pointer can do, such as drawing a map.

    A screen that sets `listener` is given the next key just as it was pressed.
    """

    def __init__(self, app: App) -> None:
        self.ring = Ring()
        self.pointing = self.in_use = False
        self.listener: Callable[[Event], object] | None = None
        self._app = app
        self._down: set[int] = set()
        self._left_at: Vector2 | None = None  # the key pointer
        self._holding = False  # the key pointer's button

    def release(self, key: int) -> None:
        self._down.discard(key)

    def rest(self) -> None:
        """The mouse has taken over."""
        self.ring.put_out()
        self.pointing = self._holding = self.in_use = False

    def let_go(self) -> None:
        """Of a screen that is no longer on top."""
        self.listener, self.pointing, self._holding = None, False, False

    def follow(self) -> bool:
        """Bring the ring to a new picture, and say whether that has moved it to another hotspot."""
        app, before = self._app, self.ring.spot
        self.ring.follow(app.hotspots, app.screens[-1], intrudes=not (self._claimed or app.fields.typing))
        if (spot := self.ring.spot) or before:
            # Left where the ring was, the pointer would light whatever came under it.
            app.pointer = Vector2(spot.area.center if spot else (-1, -1))
        return (spot and spot.name) != (before and before.name)

    @property
    def _claimed(self) -> tuple[int, ...]:
        return () if self._app.hotspots.are_modal else self._app.screens[-1].own_keys

    def press(self, event: Event) -> None:
        fields, held = self._app.fields, event.key in self._down
        self._down.add(event.key)
        self.in_use = True
        if not held and (listener := self.listener):
            self.listener = None
            listener(event)
        elif fields.typing or event.mod & COMMAND:
            if not (held or (fields.typing and self._typed(event))):
                self._use(event)
        else:
            usual = Event(event.type, event.dict | {"key": usual_key(event)})
            # Only arrows repeat, so that no order is given unseen.
            taken = (not held or event.key in ARROWS) and self._gets_about(event)
            if not taken and (not held or usual.key in ARROWS):
                self._use(usual)

    def draw(self, pen: Pen) -> None:
        self.ring.draw(pen)
        if self.pointing:
            x, y = self._app.pointer
            for colour, length, width in ((INK, 30, 6), (TARGET if self._holding else TEXT, 26, 2)):
                pen.box((x - length / 2, y - width / 2, length, width), colour, radius=0)
                pen.box((x - width / 2, y - length / 2, width, length), colour, radius=0)
            if self._holding:
                pen.shape(0, (x, y), 6, TARGET)

    def _use(self, event: Event) -> None:
        app = self._app
        spot = None if event.mod & COMMAND else app.hotspots.for_key(event.key)
        if event.key == FULL_SCREEN:
            app.toggle_full_screen()
        elif spot and spot.act:
            app.press(spot)
        elif not app.dropdown:
            app.screens[-1].handle(event, None)

    def _typed(self, event: Event) -> bool:
        """Whether the key was an entry's."""
        fields = self._app.fields
        if fields.editing and event.key in (*ENTER, *ESCAPE, pygame.K_TAB):
            self._end_editing(event)
        elif not fields.editing and event.key in (*_WAYS_OUT, *ENTER * (not fields.prompting)):
            self._app.redraw()
            self.ring.spot = self._app.hotspots.named(fields.blur())
            if event.key in ENTER:
                self._app.redraw()
            else:
                self._step(event)
        else:
            return event.key not in (*ENTER, *ESCAPE, pygame.K_F5, FULL_SCREEN)
        return True

    def _end_editing(self, event: Event) -> None:
        app = self._app
        assert app.fields.editing
        name = app.fields.editing.name
        app.fields.finish(keep=event.key not in ESCAPE)
        if event.key != pygame.K_TAB:
            return
        app.redraw()
        if self.ring.spot:
            self._step(event)
            return
        boxes = [spot for spot in app.hotspots if spot.name.startswith(BOX) and spot.area]
        for _, spot in (pair for pair in pairwise(boxes) if pair[0].name == name):
            app.press(spot)

    def _gets_about(self, event: Event) -> bool:
        """Whether the key was the ring's or the key pointer's."""
        app, key = self._app, event.key
        if key == POINTER or (self.pointing and key in ESCAPE):
            self.toggle_pointer()
        elif key == RING and self.ring.spot:
            self._drop_the_ring()
        elif key == RING:
            self.let_go()
            self._step(event)
        elif key in _PAGES and not app.hotspots.for_key(key):
            return self._scroll(_PAGES[key])
        else:
            return self._point(event) if self.pointing else self._move_ring(event)
        return True

    def _move_ring(self, event: Event) -> bool:
        """Until it is lit, it leaves a screen the keys that the screen has a use for."""
        app, key, spot = self._app, event.key, self.ring.spot
        if not spot and (key in self._claimed or app.hotspots.for_key(key)):
            return False
        if key in (pygame.K_TAB, *ARROWS):
            self._step(event)
        elif spot and key in (*ENTER, pygame.K_SPACE):
            app.press(spot)
        elif spot and key in ESCAPE and pygame.K_TAB in self._claimed:
            self._drop_the_ring()
        else:
            return False
        return True

    def _step(self, event: Event) -> None:
        if event.key in ARROWS:
            self.ring.go(self._app.hotspots, Vector2(ARROWS[event.key]))
        else:
            self.ring.step(self._app.hotspots, -1 if event.mod & pygame.KMOD_SHIFT else 1)
        if (spot := self.ring.spot) and spot.name.startswith(ENTRY):
            self._app.press(spot)

    def _drop_the_ring(self) -> None:
        self.ring.put_out()
        self._app.pointer = Vector2(-1, -1)

    def _scroll(self, turn: float) -> bool:
        hotspots = self._app.hotspots
        under = hotspots.scrolling_at(self._app.pointer) or next((one for one in hotspots[::-1] if one.scroll), None)
        if under and under.scroll:
            under.scroll(turn)
        return bool(under)

    def toggle_pointer(self) -> None:
        app, pointing = self._app, not self.pointing
        if self._holding:
            app.mouse.handle(Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT))
        self._drop_the_ring()
        self.pointing, self._holding = pointing, False
        if pointing:
            self._move_pointer(self._left_at or Vector2(app.area.center))
            app.say(tr("The arrows move the pointer, finely with Shift. Space clicks, and Shift+Space starts a drag."))

    def _move_pointer(self, to: Vector2) -> None:
        self._app.pointer = self._left_at = Vector2(pygame.FRect(to, (1, 1)).clamp(self._app.area).topleft)
        self._app.mouse.handle(Event(pygame.MOUSEMOTION))

    def _point(self, event: Event) -> bool:
        app, shift = self._app, event.mod & pygame.KMOD_SHIFT
        if event.key in ARROWS:
            self._move_pointer(app.pointer + Vector2(ARROWS[event.key]) * (_FINE_STEP if shift else _STEP))
        elif event.key == pygame.K_SPACE:
            if not self._holding:
                app.mouse.handle(Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT))
            self._holding = bool(shift) and not self._holding
            if not self._holding:
                app.mouse.handle(Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT))
        return event.key in (*ARROWS, pygame.K_SPACE)

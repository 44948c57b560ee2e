"""The pointer: its clicks go to the hotspot under it, or else to the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Event, Vector2

from game.ui.kit.hotspots import Hotspot

if TYPE_CHECKING:
    from game.ui.app import App

_DOUBLE_CLICK = 0.4  # seconds
_WOBBLE = 6


class Mouse:
    """It is `dragging` from a press on the screen until the release, whatever it passes over."""

    def __init__(self, app: App) -> None:
        self.dragging = False
        self.since_click = 0.0
        self._app = app
        self._pressed: Hotspot | None = None
        self._clicked: Hotspot | None = None
        self._clicked_at = Vector2()

    def handle(self, event: Event) -> None:
        screen = self._app.screens[-1]
        if event.type == pygame.MOUSEBUTTONDOWN and self._is_stray_second_click():
            self._pressed = None
        elif self.dragging or not self._on_hotspot(event):
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button <= pygame.BUTTON_RIGHT:
                self.dragging, self._pressed = event.type == pygame.MOUSEBUTTONDOWN, None
            screen.handle(event, self._app.pointer)
        elif event.type == pygame.MOUSEMOTION:
            screen.handle(event, None)

    def _is_stray_second_click(self) -> bool:
        """A double click must not also press whatever its first half brought under the pointer."""
        pointer = self._app.pointer
        if not self._clicked or self.since_click > _DOUBLE_CLICK or pointer.distance_to(self._clicked_at) > _WOBBLE:
            return False
        spot = self._app.hotspots.at(pointer)
        return not spot or (spot.name, spot.area) != (self._clicked.name, self._clicked.area)

    def _on_hotspot(self, event: Event) -> bool:
        app = self._app
        spot, held = app.hotspots.at(app.pointer), self._pressed
        if event.type == pygame.MOUSEMOTION and held and held.slides:
            # A drag that strays from a slider keeps hold of it.
            self._pressed = spot if spot and spot.slides else app.hotspots.named(held.name)
            if self._pressed:
                app.press(self._pressed)
            return True
        if spot is None:
            return False
        if event.type == pygame.MOUSEWHEEL and (under := app.hotspots.scrolling_at(app.pointer)) and under.scroll:
            under.scroll(event.precise_y)
        elif event.type == pygame.MOUSEMOTION and spot.touch:
            spot.touch()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = spot
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if self._pressed and self._pressed.name == spot.name:
                self._clicked, self._clicked_at, self.since_click = spot, app.pointer, 0
                app.press(spot)
            self._pressed = None
        return True

"""Someone at the window, who has only a mouse and a keyboard: everything goes through pygame's event queue."""

from unittest.mock import patch

import pygame
from pygame import Vector2

from game.turns.state import unit_named
from game.ui.kit.pen import Pen, scale_for
from game.ui.kit.words import worded
from game.ui.menus.main import opening_on
from game.world.units import pose_of

SCROLLING = ("inspector", "desk", "list", "settings")


class Player:
    def __init__(self, match=None, size=(1280, 720), mind=None, opening=opening_on):
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode(size)
        pygame.event.clear()
        pygame.key.set_mods(0)
        self.app = opening(match, mind)
        self.gestures = self._waits = 0
        self.app.frame(0)

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def match(self):
        return self.screen.sitting.match

    @property
    def planner(self):
        return self.screen.sitting.planner

    def sees(self, name):
        return any(spot.name == name and spot.act for spot in self.app.hotspots)

    def reads(self):
        """Every word on the screen, in the order drawn."""
        with patch.object(Pen, "text", autospec=True, side_effect=Pen.text) as text:
            self.post(pygame.WINDOWEXPOSED)
            self.app.frame(0)
        return " ".join(call.args[1] for call in text.call_args_list)

    def picture(self):
        return pygame.display.get_surface().copy()

    def spot(self, name):
        return Vector2(next(spot for spot in reversed(self.app.hotspots) if spot.name == name).area.center)

    def on_screen(self, point):
        return self.screen.camera.lens.on_screen(point)

    def pose(self, name):
        return pose_of(self.match.state.world, unit_named(self.match.state.world, name))

    def unit(self, name):
        return self.on_screen(self.pose(name))

    @property
    def ghost(self):
        return self.on_screen(self.planner.path.end)

    @property
    def orders(self):
        """All that people have ordered so far."""
        return [str(chapter.order) for chapter in self.match.story[1:] if self.match.seats[chapter.side].is_human]

    def post(self, kind, at=None, **details):
        if at is not None:
            details["pos"] = tuple(round(side * scale_for(pygame.display.get_surface().size)) for side in at)
        pygame.event.post(pygame.Event(kind, details))

    def resize(self, size):
        pygame.display.set_mode(size)
        self.post(pygame.WINDOWRESIZED, x=size[0], y=size[1])
        self.app.frame(0)

    def point(self, at):
        self.post(pygame.MOUSEMOTION, at, rel=(0, 0), buttons=(0, 0, 0))
        self.app.frame(0)

    def click(self, at):
        """A hotspot by its name, or a point."""
        at = self.spot(at) if isinstance(at, str) else at
        self.drag(at, at)

    def choose(self, label):
        """One of the selected action's choices, and then let the camera come to rest."""
        labels = [worded(choice.label) for choice in self.planner.action.choices]
        self.click(f"choice {labels.index(label)}")
        self.app.frame(0)
        self.app.frame(1)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.gestures += 1
        self.post(pygame.MOUSEMOTION, start, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, start, button=button)
        for share in (0.5, 1):
            self.post(pygame.MOUSEMOTION, Vector2(start).lerp(end, share), rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, end, button=button)
        self.app.frame(0)

    def wheel(self, at, x=0.0, y=0.0):
        self.point(at)
        self.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y, flipped=False)
        self.app.frame(0)

    def press(self, *keys, mod=0):
        for key in keys:
            code = pygame.key.key_code(key)
            self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="")
            self.post(pygame.KEYUP, key=code, mod=mod, unicode="")
        self.app.frame(0)

    def type(self, text):
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()), mod=0, unicode=letter)
            self.post(pygame.TEXTINPUT, text=letter)
            self.post(pygame.KEYUP, key=ord(letter.lower()), mod=0, unicode=letter)
        self.app.frame(0)

    def reveal(self, name):
        """Turn the wheel over whatever scrolls, until a hotspot is wholly in sight."""
        for turn in (0, 99, *[-2] * 40):
            if turn:
                self.wheel(
                    next(one for one in reversed(self.app.hotspots) if one.name in SCROLLING).area.topleft + Vector2(1),
                    y=turn,
                )
            if any(spot.name == name and spot.area.height > 20 for spot in self.app.hotspots):
                break
        self.app.frame(1)
        return name

    def fill(self, box, text):
        self.click(self.reveal(f"field {box}"))
        self.type(text)
        self.press("return")

    def pick(self, box, word):
        self.click(self.reveal(box))
        self.click(self.reveal(f"pick {word}"))

    def wait(self, step=2.0):
        """Until there is something to decide and the camera is at rest, or the battle is over."""
        self._waits += 1
        assert self._waits < 300, "the test is going round in circles"
        for _ in range(2000):
            self.app.frame(step)
            if self.screen.dialog or self.screen.sitting.veiled or (self.planner and not self.screen.camera.gliding):
                return
        raise AssertionError("the screen never came back to the player")

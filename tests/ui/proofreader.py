"""Reads a picture as it is drawn, for text that is cut, overlaps, spills out of its box or is not translated."""

import re
import sys
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame import Rect

from game.rules import rule_system
from game.settings import change_settings
from game.text import LANGUAGES, Message, use_language
from game.ui.kit import pen as pens
from game.ui.kit import shapes
from game.ui.kit.pen import Pen
from game.world.units import Unit
from tools.messages import translations

# A window's size, and the interface scale. The last leaves the least room.
DISPLAYS = (((1280, 720), 0), ((2560, 1440), 0), ((2560, 1440), 200))
FRENCH = translations()
_OPAQUE = 0xE0
_WORD = re.compile(r"[^\W\d_]{3,}")


def _words_in(text):
    return {word.lower() for word in _WORD.findall(text)}


_FRENCH_WORDS = _words_in(re.sub(r"\{\w+\}", "", " ".join(FRENCH.values())))


class Line(NamedTuple):
    whole: str
    shown: str
    ink: Rect
    clip: Rect
    under: list  # the boxes drawn before it
    over: list  # and after it
    on_the_map: bool  # and so may slide under a panel or off the screen, as the map does
    typed: bool  # a value in a box, which is its author's, and is shown whole in a tip


class Reading:
    """One picture. What a dialog has dimmed is left out."""

    def __init__(self, player):
        self.lines, self.messages = [], set()
        self._boxes, self._pictures, self._whole = [], {}, ""
        self._screen = pygame.display.get_surface().get_rect()
        real = self._real = pens.shortened, pens.lettered, shapes.rounded, Pen._put, Message.__str__, Pen.veil
        with (
            patch.multiple(pens, shortened=self._shorten, lettered=self._letter),
            patch.object(shapes, "rounded", self._round),
            patch.object(Pen, "_put", lambda *args: self._put(*args)),
            patch.object(Pen, "veil", lambda *args: self._veil(*args)),
            patch.object(Message, "__str__", lambda message: self.messages.add(message.id) or real[4](message)),
        ):
            player.post(pygame.WINDOWEXPOSED)
            player.app.frame(0)

    def _shorten(self, text, *rest):
        self._whole = text
        return self._real[0](text, *rest)

    def _letter(self, text, *rest):
        picture, frame, callers = self._real[1](text, *rest).copy(), sys._getframe(), []
        while frame := frame.f_back:
            callers.append(f"{frame.f_globals['__name__']}.{frame.f_code.co_name}")
        on_the_map = any(caller.startswith("game.ui.board.") for caller in callers)
        self._pictures[id(picture)] = picture, (self._whole, text, on_the_map, "game.ui.inputs.text_box" in callers)
        return picture

    def _round(self, size, fill, *rest):
        picture = self._real[2](size, fill, *rest)
        self._pictures[id(picture)] = picture, pygame.Color(fill).a
        return picture

    def _put(self, pen, marks):
        self._real[3](pen, marks)
        for picture, at in marks if pen._held is None else ():
            if id(picture) in self._pictures:
                self._read(pen, picture, at)

    def _veil(self, pen, colour):
        self._real[5](pen, colour)
        self.lines, self._boxes = [], []

    def _read(self, pen, picture, at):
        what, offset = self._pictures[id(picture)][1], pen.surface.get_abs_offset()
        clip = pen.surface.get_clip().move(offset)
        if isinstance(what, tuple):
            if (ink := picture.get_bounding_rect(96).move(at).move(offset)) and ink.colliderect(clip):
                self.lines.append(Line(*what[:2], ink, clip, list(self._boxes), [], *what[2:]))
        elif what >= _OPAQUE:
            self._boxes.append(box := picture.get_rect(topleft=at).move(offset).clip(clip))
            for line in self.lines:
                line.over.append(box)

    def faults(self):
        seen = [line for line in self.lines if not any(box.contains(line.ink.clip(line.clip)) for box in line.over)]
        for line in seen:
            ink = line.ink.clip(line.clip)
            box = next((box for box in reversed(line.under) if box.collidepoint(ink.center)), None)
            if line.shown != line.whole and not line.typed:
                yield f"cut short: {line.whole!r}"
            if line.on_the_map:
                continue
            # What scrolls is cut at the top and the bottom, and nowhere else.
            if ink.width < line.ink.width - 1 or (line.clip == self._screen and ink != line.ink):
                yield f"clipped: {line.whole!r}"
            elif box and box.height >= ink.height and not box.inflate(2, 2).contains(ink):
                yield f"spills out of its box: {line.whole!r}"
            elif any(box.colliderect(ink.inflate(-2, -2)) for box in line.over):
                yield f"partly covered: {line.whole!r}"
        for one, other in combinations(seen, 2):
            both = one.ink.clip(one.clip).clip(other.ink.clip(other.clip))
            hidden = one.on_the_map and not other.on_the_map and any(box.contains(both) for box in one.over)
            if min(both.size) > 1 and not hidden:
                yield f"overlap: {one.whole!r} and {other.whole!r}"

    @property
    def words(self):
        return _words_in(" ".join(line.whole for line in self.lines if not line.typed))


def names_in(state):
    """Of its units and of those aboard, which stay as they are in French."""
    rules, units = rule_system(state.setup.ruleset), state.world.all(Unit)
    aboard = (station.name for unit, _ in units for station in rules.sheet(state, unit).stations)
    return " ".join((*(unit.name for _, unit in units), *aboard))


def proofread(stage, displays=DISPLAYS):
    """All that is wrong with a screen, in both languages and on each display.

    `stage` is called in each language. It returns a player at the screen, and the words that are rightly the same in
    French, such as the names of units and files.
    """
    faults, words, same = [], {}, _FRENCH_WORDS | _words_in(" ".join(LANGUAGES.values()))
    for language in LANGUAGES:
        use_language(language)
        player, names = stage()
        same |= _words_in(names)
        words[language] = set()
        for display, scale in displays:
            pygame.display.set_mode(display)
            change_settings(scale=scale)
            reading = Reading(player)
            assert reading.lines, "there is nothing to read"
            words[language] |= reading.words
            faults += (f"{language} {display[0]} {scale or 'auto'}: {fault}" for fault in reading.faults())
            faults += (f"no French for {text!r}" for text in reading.messages - FRENCH.keys() if _WORD.search(text))
        change_settings(scale=0)
    faults += (f"English left in: {word!r}" for word in (words["en"] & words["fr"]) - same)
    return list(dict.fromkeys(faults))

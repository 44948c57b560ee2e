"""Type styles, and text as pictures."""

import math
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art.sketch import faded


class Style(NamedTuple):
    weight: str
    size: int
    capitals: bool = False


BANNER = Style("Black", 72)
HEADLINE = Style("Black", 38)
CODE = Style("Black", 26)
TITLE = Style("Bold", 22)
CHIP = Style("Bold", 18)
STRONG = Style("Bold", 15)
NAME = Style("Semibold", 15)
BODY = Style("Regular", 15)
LABEL = Style("Semibold", 13)
NOTE = Style("Regular", 13)
KEY = Style("Bold", 12)
CAPTION = Style("Bold", 12, capitals=True)

_OVERSIZE = 3
_SMALLEST, _TIGHTEST = 12, 0.8
_LONGEST = 400  # letters
_TRACKING = 0.09  # of the size, between spaced capitals


def font_file(weight: str) -> str:
    return str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=64)
def _font(weight: str, pixels: int) -> pygame.Font:
    return pygame.Font(font_file(weight), pixels)


class _Setting(NamedTuple):
    """A line ready to be drawn: the runs of letters, and the oversize gap after each."""

    font: pygame.Font
    runs: list[str]
    gap: int
    width: int  # in pixels, once shrunk


@lru_cache(maxsize=2048)
def _set(text: str, style: Style, scale: float) -> _Setting:
    pixels = max(1, round(style.size * scale * _OVERSIZE))
    font = _font(style.weight, pixels)
    # A name from a file may hold anything, and a null character is fatal to the font.
    text = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST])
    gap = round(pixels * _TRACKING) if style.capitals else 0
    runs = [run for run in (text.upper() if gap else [text]) if font.size(run)[0]]
    return _Setting(font, runs, gap, math.ceil(sum(font.size(run)[0] + gap for run in runs) / _OVERSIZE))


@lru_cache(maxsize=1024)
def lettered(text: str, style: Style, colour: str, scale: float) -> Surface:
    """Set oversize and shrunk, since small type fitted to whole pixels is spaced unevenly."""
    font, runs, gap, width = _set(text, style, scale)
    height = math.ceil(font.get_height() / _OVERSIZE)
    line = Surface((width * _OVERSIZE, height * _OVERSIZE), pygame.SRCALPHA)
    line.fill(faded(colour, 0))
    x = 0
    for run in (font.render(run, True, colour) for run in runs):
        # On a whole pixel, so that the baseline stays sharp.
        line.blit(run, (x, -font.get_ascent() % _OVERSIZE))
        x += run.width + gap
    return pygame.transform.smoothscale(line, (width, height))


def width_of(text: str, style: Style, scale: float) -> float:
    return _set(text, style, scale).width / scale


@lru_cache(maxsize=2048)
def squeezed(text: str, style: Style, scale: float, width: float) -> Style:
    least = min(style.size, max(_SMALLEST, math.ceil(style.size * _TIGHTEST)))
    styles = (style._replace(size=size) for size in range(style.size, least - 1, -1))
    return next((one for one in styles if width_of(text, one, scale) <= width), style._replace(size=least))


@lru_cache(maxsize=1024)
def shortened(text: str, style: Style, scale: float, width: float) -> str:
    if width_of(text, style, scale) <= width:
        return text
    kept = min(len(text), int(width / 3))
    while kept > 0 and width_of(text[:kept] + "…", style, scale) > width:
        kept -= 1
    return text[: max(0, kept)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, style: Style, scale: float, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        first, *rest = paragraph.split(" ")
        lines.append(first)
        for word in rest:
            if width_of(f"{lines[-1]} {word}", style, scale) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)

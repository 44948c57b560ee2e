"""Type styles, and text as pictures."""

from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Surface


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

_TRACKING = 0.09  # of the size, between spaced capitals


def font_file(weight: str) -> str:
    return str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=64)
def _font(weight: str, pixels: int) -> pygame.Font:
    return pygame.Font(font_file(weight), pixels)


@lru_cache(maxsize=2048)
def lettered(text: str, style: Style, colour: str, scale: float) -> Surface:
    font = _font(style.weight, max(1, round(style.size * scale)))
    # A name from a file may hold anything, and a null character is fatal to the font.
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    if not font.size(text)[0]:
        return Surface((0, font.get_height()), pygame.SRCALPHA)
    if not style.capitals:
        return font.render(text, True, colour)
    letters = [lettered(letter, style._replace(capitals=False), colour, scale) for letter in text.upper()]
    gap = round(style.size * scale * _TRACKING)
    line = Surface((sum(letter.width + gap for letter in letters) - gap, font.get_height()), pygame.SRCALPHA)
    x = 0
    for letter in letters:
        line.blit(letter, (x, 0))
        x += letter.width + gap
    return line


def width_of(text: str, style: Style, scale: float) -> float:
    return lettered(text, style, "white", scale).width / scale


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

"""The lever at the left of the action bar: a figure between two buttons, or a gear lever in its gate."""

from functools import partial

import pygame
from pygame import FRect

from game.text import Message, tr
from game.turns.panels import Lever
from game.ui.kit.hotspots import Hotspot
from game.ui.kit.keys import cap
from game.ui.kit.lettering import CAPTION, CODE, KEY, NOTE
from game.ui.kit.pen import CENTRE, Pen
from game.ui.kit.tips import explain
from game.ui.kit.widgets import button_face, key_cap
from game.ui.kit.words import minus, worded
from game.ui.palette import ACCENT, FAINT, INK, RULE, SECONDARY, TARGET, TEXT
from game.ui.scene.planner import Planner

_STEPS = (("minus", "q", -1), ("plus", "e", 1))
_ROOMY = 780


def width_of(planner: Planner, room: float) -> float:
    """It is narrower in a bar that has little `room`."""
    usual, least = (264, 236) if planner.controls.lever and planner.controls.lever.gears else (196, 184)
    return usual if room >= _ROOMY else least


def draw_lever(pen: Pen, area: FRect, planner: Planner, meaning: Message | None) -> None:
    explain(pen, area, meaning if planner.controls.lever else None)
    if not (lever := planner.controls.lever):
        text = worded(planner.controls.no_lever or "")
        lines = pen.wrap(text, CAPTION, area.width - 12)
        for index, line in enumerate(lines):
            pen.text(
                line, (area.centerx, area.centery + 17 * (index - (len(lines) - 1) / 2)), CAPTION, SECONDARY, CENTRE
            )
    elif lever.gears:
        _draw_gears(pen, area, lever, planner)
    else:
        _draw_figure(pen, area, lever, planner)


def _draw_figure(pen: Pen, area: FRect, lever: Lever, planner: Planner) -> None:
    notch = lever.notches[planner.notch]
    pen.text(worded(lever.label), (area.centerx, area.y + 15), CAPTION, SECONDARY, CENTRE, area.width - 8)
    pen.text(minus(notch.label), (area.centerx, area.y + 40), CODE, TEXT, CENTRE)
    pen.text(str(notch.caption), (area.centerx, area.y + 64), NOTE, TARGET if notch.risky else SECONDARY, CENTRE)
    skips = planner.reach and len(planner.draggable_notches()) < len(lever.notches)
    tip = tr("With Shift: the speeds in between, which are flat out") if skips else ""
    for (name, key, step), x in zip(_STEPS, (area.x + 10, area.right - 46), strict=True):
        face, open_ = FRect(x, area.y + 27, 36, 44), 0 <= planner.notch + step < len(lever.notches)
        spot = Hotspot(f"lever {name}", face, partial(_shift, planner, step), (ord(key),), tip)
        pen.icon(name, (face.centerx, face.y + 13), 14, button_face(pen, spot, dim=not open_))
        key_cap(pen, cap(key), (face.centerx + 9.5, face.bottom - 12))


def _draw_gears(pen: Pen, area: FRect, lever: Lever, planner: Planner) -> None:
    """The stick is pinned in the gear that the vehicle is in, and leans to the one picked."""
    notch, labels = lever.notches[planner.notch], [one.label for one in lever.notches]
    caption = tr("{title}: {verdict}", title=worded(lever.label), verdict=notch.caption)
    pen.text(caption, (area.centerx, area.y + 13), NOTE, TARGET if notch.risky else SECONDARY, CENTRE, area.width - 12)
    gate, y = area.inflate(-20, 0), area.y + 50
    step = gate.width / len(lever.gears)
    places = {gear: gate.x + step * (index + 0.5) for index, gear in enumerate(lever.gears)}
    pen.box((gate.x + step / 2 - 5, y - 4, gate.width - step + 10, 9), INK, RULE, radius=4)
    for index, (gear, x) in enumerate(places.items()):
        hovered = False
        if gear in labels:
            cell, place = FRect(x - step / 2, area.y + 22, step, area.height - 24), labels.index(gear)
            shift = partial(setattr, planner, "notch", place)
            hovered = pen.hot(
                Hotspot(f"gear {index}", cell, shift, tip=worded(lever.notches[place].caption), slides=True)
            )
        pen.box((x - 4, y - 12, 9, 14), INK, ACCENT if hovered else SECONDARY if gear in labels else RULE, radius=4)
        colour = TARGET if gear == notch.label else TEXT if gear in labels else FAINT
        pen.text(worded(gear), (x, y + 18), KEY, colour, CENTRE, step + 2)
    was, now = places[labels[lever.current]], places[notch.label]
    pen.box((min(was, now) - 2, y - 2, abs(now - was) + 5, 5), ACCENT, radius=2)
    pen.box((now - 1.5, y - 14, 4, 16), "#c9d4e2", radius=1)
    pen.shape(0, (now + 0.5, y - 16), 9, TARGET if notch.risky else ACCENT)
    pen.shape(0, (now - 2.5, y - 19), 2.6, "#ffffffb0")
    for (name, key, way), x in zip(_STEPS, (area.x + 5, area.right - 22), strict=True):
        face = FRect(x, y - 11, 19, 22)
        pen.hot(Hotspot(f"lever {name}", face, partial(_shift, planner, way), (ord(key),)))
        key_cap(pen, cap(key), face.midright)


def _shift(planner: Planner, step: int) -> None:
    planner.shift(step, finely=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

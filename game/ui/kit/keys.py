"""Which key does what. The screens know only the usual keys, so a rebound one is turned back into its usual."""

from contextlib import suppress

import pygame
from pygame import Event

from game.settings import change_settings, settings
from game.text import msg, tr

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ESCAPE = (pygame.K_ESCAPE,)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}

# By pygame's name for the usual key: what it does in a battle, and in the editor.
USES = {
    "m": (msg("Move"), None),
    "f": (msg("Fire"), None),
    "r": (msg("Ram"), msg("Ruler")),
    "v": (msg("Manoeuvre"), msg("Select")),
    "a": (msg("Aim, or brace"), None),
    "c": (msg("Control, or crew"), msg("Route")),
    "d": (msg("Other, or dodge"), None),
    "b": (msg("Brake, boost or rewind"), msg("Balance")),
    "p": (msg("Torpedo, or repair"), None),
    "s": (msg("Smoke, or replay speed"), msg("Snap")),
    "w": (msg("Hold fire"), msg("Wall")),
    "x": (msg("Put out"), None),
    "g": (msg("GM’s desk, or escape"), msg("Grid")),
    "n": (msg("End the turn"), None),
    "q": (msg("Lever down"), msg("Turn left")),
    "e": (msg("Lever up"), msg("Turn right")),
    "left": (msg("Steer left"), None),
    "right": (msg("Steer right"), None),
    "up": (msg("Faster"), None),
    "down": (msg("Slower"), None),
    "tab": (msg("Next target"), None),
    "space": (msg("Skip"), None),
    "u": (msg("Undo"), msg("Unit")),
    "j": (msg("Timeline"), None),
    "i": (msg("Advise me"), None),
    "y": (msg("Why?"), None),
    "o": (msg("Briefing"), msg("Road")),
    "l": (msg("Combat log"), None),
    "t": (msg("Ruler"), msg("Terrain")),
    "h": (msg("How to play"), None),
    "home": (msg("Frame the battle"), None),
    "z": (msg("Next tip, or lesson again"), msg("Zone")),
    "k": (msg("Recap, or skip a lesson"), msg("Scale")),
}
_CAPS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "tab": msg("Tab"),
    "space": msg("Space bar"),
    "home": msg("Home"),
    "end": msg("End key"),
    "page up": msg("Page Up"),
    "page down": msg("Page Down"),
    "insert": msg("Insert"),
}
# By where they are, since an AZERTY keyboard has its digits on the upper case.
_DIGITS = {pygame.KSCAN_1 + place: ord(digit) for place, digit in enumerate("1234567890")}
_DIGITS |= {pygame.KSCAN_KP_1 + place: ord(digit) for place, digit in enumerate("1234567890")}
_ZOOM = {pygame.KSCAN_MINUS: pygame.K_MINUS, pygame.KSCAN_EQUALS: pygame.K_EQUALS}


def cap(usual: str) -> str:
    """What is printed on the key that now does what this one usually does."""
    name = settings().keys.get(usual, usual)
    return str(_CAPS.get(name, name.upper()))


def with_key(label: object, usual: str) -> str:
    return tr("{label} ({key})", label=str(label), key=cap(usual))


def usual_key(event: Event) -> int:
    name = _name(event.key)
    for usual, chosen in settings().keys.items():
        if chosen == name:
            with suppress(ValueError):
                return pygame.key.key_code(usual)
    place = getattr(event, "scancode", 0)
    # AZERTY has a bracket where QWERTY has its minus.
    return _DIGITS.get(place) or (_ZOOM.get(place) if name == ")" else None) or event.key


def can_be_bound(event: Event) -> bool:
    """Enter, Esc, the digits, the zoom and the function keys always mean the same."""
    name, place = _name(event.key), getattr(event, "scancode", 0)
    plain = len(name) == 1 and name.isprintable() and name not in "0123456789+=-)"
    return name in _CAPS or (plain and place not in _DIGITS)


def rebind(usual: str, key: int) -> None:
    """Whatever had that key gets the one given up. Raises `OSError`."""
    keys, name = dict(settings().keys), _name(key)
    other = next((one for one, chosen in keys.items() if chosen == name), name)
    keys[other], keys[usual] = keys.get(usual, usual), name
    change_settings(keys={one: chosen for one, chosen in keys.items() if one != chosen})


def _name(key: int) -> str:
    """pygame's older names leave out letters such as ù."""
    return pygame.key.name(key, use_compat=False).lower().replace("page", "page ")

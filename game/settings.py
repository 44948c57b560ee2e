"""What the player has set, kept in the config folder from one evening to the next."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from game.files import config_folder, set_aside, write_whole
from game.text import LANGUAGES, Message, msg
from game.text.failures import unknown_format

FORMAT = 1
SCALES = (100, 125, 150, 175, 200)
PACES = (1, 2, 4, 0)
SMALLEST_WINDOW, _LARGEST_WINDOW = (640, 360), 16384
_LARGEST_FILE = 100_000  # bytes


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""  # or else the system's
    scale: int = 0  # per cent, or else whatever suits the window
    full_screen: bool = False
    window: tuple[int, ...] = ()  # its size, once it has been resized
    volume: int = 70  # per cent
    pace: int = 1  # how many times faster animations run; at 0 they are skipped
    reduced_motion: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)  # from a usual key to the one in its place, by name
    learnt: tuple[str, ...] = ()  # the lessons and primers that have been seen


def _are_words(words: Any) -> bool:
    return all(isinstance(word, str) and word.isprintable() for word in words)


def _is_size(size: Any) -> bool:
    sides = zip(size, SMALLEST_WINDOW, strict=True)
    return all(type(side) is int and least <= side <= _LARGEST_WINDOW for side, least in sides)


# Each is given a value of the same type as the default.
_ALLOWED: dict[str, Callable[[Any], bool]] = {
    "language": lambda code: code in ("", *LANGUAGES),
    "scale": lambda scale: not scale or SCALES[0] <= scale <= SCALES[-1],
    "window": lambda size: not size or (len(size) == 2 and _is_size(size)),
    "volume": lambda volume: 0 <= volume <= 100,
    "pace": lambda pace: pace in PACES,
    # Keys only ever trade places, so that none has two meanings and no meaning is lost.
    "keys": lambda keys: _are_words(keys.values()) and sorted(keys) == sorted(keys.values()),
    "learnt": _are_words,
}

_current = Settings()


def settings() -> Settings:
    return _current


def settings_file() -> Path:
    return config_folder() / "settings.json"


def load_settings() -> Message | None:
    """Whatever can be used is, and the rest is left at its default. Returns what was wrong, if anything."""
    global _current
    _current, problem = _stored()
    return problem


def change_settings(**changes: Any) -> None:
    """They hold from now on, even if this raises `OSError`. A file that was not wholly understood is set aside."""
    global _current
    _current, path = replace(_current, **changes), settings_file()
    content = {"kind": "settings", "format": FORMAT} | asdict(_current)
    old = set_aside(path) if _stored()[1] and path.is_file() else None
    try:
        write_whole(path, json.dumps(content, indent=2, ensure_ascii=False).encode())
    except OSError:
        if old:
            old.rename(path)
        raise


def _stored() -> tuple[Settings, Message | None]:
    path = settings_file()
    try:
        with path.open("rb") as file:
            content = dict(json.loads(file.read(_LARGEST_FILE)).items())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except (OSError, ValueError, AttributeError, RecursionError):
        return Settings(), msg("{file} cannot be read, so the usual settings are used.", file=str(path))
    content.pop("kind", None)
    if (found := content.pop("format", FORMAT)) != FORMAT:
        return Settings(), msg("{title}: {verdict}", title=str(path), verdict=unknown_format(found, FORMAT))
    usual = asdict(Settings())
    given = {key: tuple(value) if isinstance(value, list) else value for key, value in content.items()}
    good: dict[str, Any] = {key: value for key, value in given.items() if _suits(key, value, usual)}
    if wrong := ", ".join(key for key in given if key not in good):
        return Settings(**good), msg("In {file}, these cannot be used: {keys}", file=str(path), keys=wrong)
    return Settings(**good), None


def _suits(key: str, value: Any, usual: Mapping[str, Any]) -> bool:
    return key in usual and type(value) is type(usual[key]) and (key not in _ALLOWED or _ALLOWED[key](value))

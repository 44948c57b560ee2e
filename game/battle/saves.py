"""Saves: versioned JSON with a snapshot and the whole story. A save reads no other file and runs no code."""

import errno
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.battle.custom import Custom
from game.battle.match import CONTROLS, Match, Seat
from game.battle.patches import BLANK, Patch, difference, from_json, is_too_heavy, patched, to_json
from game.battle.values import Absurd
from game.battle.vetting import vet
from game.content.document import decoded, read_bytes
from game.content.problems import BadFile, bad_file
from game.files import write_whole
from game.rules import MODULES, rule_system
from game.text import msg
from game.text.failures import unknown_format
from game.turns.draft import Beat
from game.turns.events import Event
from game.turns.manager import Chapter
from game.turns.orders import Order

FORMAT = 1
DAMAGED = "damaged_save"
LARGEST_SAVE = 200_000_000  # bytes
MOST_VALUES = 10_000_000  # a stock battle has about 50,000

_BEGINNING = '{"kind":"save"'
_HEAD = 4_000_000  # bytes, which hold any scenario whole


def save(match: Match, path: Path) -> None:
    """Raises OSError if it cannot be written, and leaves any old file whole."""
    state, story = match.opening, []
    for chapter in match.story:
        events = []
        for beat in chapter.beats:
            events.append({"event": to_json(beat.event), "patch": difference(state, beat.after)})
            state = beat.after
        order = str(chapter.order) if chapter.order else None
        story.append(
            {"side": chapter.side, "order": order, "events": events, "patch": difference(state, chapter.after)}
        )
        state = chapter.after
    content = {
        "kind": "save",
        "format": FORMAT,
        "ruleset": state.setup.ruleset,
        "summary": {"title": state.setup.title, "round": state.turn.round, "over": bool(state.turn.result)},
        "seed": match.seed,
        "seats": {side: to_json(seat) for side, seat in match.seats.items()},
        "custom": to_json(match.custom),
        "snapshot": difference(BLANK, state),
        "opening": difference(BLANK, match.opening),
        "story": story,
    }
    raw = _encoded(content | {"checksum": _checksum(content)})
    # One that could not be opened again must not replace one that can.
    if len(raw) > LARGEST_SAVE or _values_in(raw) > MOST_VALUES or is_too_heavy(_patches_in(content)):
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG), str(path))
    write_whole(path, raw)


def _encoded(content: dict[str, Any]) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode()


def _checksum(content: dict[str, Any]) -> int:
    """Damage that still reads as JSON would otherwise surface mid-battle. Layout and encoding do not count."""
    return zlib.crc32(_encoded({key: value for key, value in content.items() if key != "checksum"}))


def _values_in(raw: bytes) -> int:
    """Near enough, and before any has been made."""
    return len(raw) - len(raw.translate(None, b",[{"))


def _patches_in(content: dict[str, Any]) -> Iterator[Patch]:
    yield content["opening"]
    for chapter in content["story"]:
        yield from (entry["patch"] for entry in chapter["events"])
        yield chapter["patch"]


def _head(path: Path) -> str | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return decoded(file.read(_HEAD)).strip()
    return None


def is_save(path: Path) -> bool:
    """By content, since a save may be given any name. A power cut can leave one empty, or full of zeros."""
    if (text := _head(path)) is None:
        return False
    if path.suffix.lower() == ".json" and (text.startswith("\0") or _BEGINNING.startswith(text)):
        return True
    return text.startswith("{") and re.search(r'"kind"\s*:\s*"save"', text) is not None


def seed_in(path: Path) -> str | None:
    """It may still be legible in a damaged save."""
    found = re.search(r'"seed"\s*:\s*(-?\d+)', _head(path) or "")
    return found[1] if found else None


def content_of(path: Path) -> Any:
    """Its JSON, unchecked. Raises `BadFile`."""
    if _values_in(raw := read_bytes(path, LARGEST_SAVE)) > MOST_VALUES:
        raise _too_long(path)
    try:
        return json.loads(raw)
    except (ValueError, RecursionError) as error:
        raise _damaged(path) from error


def load(path: Path) -> Match:
    """Raises `BadFile`."""
    content = content_of(path)
    try:
        if content["kind"] != "save":
            raise bad_file(path, "wrong_kind", msg("this is not a saved battle"))
        if content["format"] != FORMAT:
            raise bad_file(path, "bad_format", unknown_format(content["format"], FORMAT))
        if content["ruleset"] not in MODULES:
            problem = msg("there is no rule system '{name}'", name=str(content["ruleset"])[:40])
            raise bad_file(path, "unknown_ruleset", problem)
        if content["checksum"] != _checksum(content):
            raise ValueError("the checksum does not match")
        if is_too_heavy(_patches_in(content)):
            raise _too_long(path)
        rule_system(content["ruleset"])
        vet(match := _resumed(content))
    except BadFile:
        raise
    except Absurd as absurd:
        raise bad_file(path, DAMAGED, msg("this save is damaged: {reason}", reason=absurd.reason)) from absurd
    except Exception as error:  # anyone can mend a checksum, so anything may be in it
        raise _damaged(path) from error
    return match


def _damaged(path: Path) -> BadFile:
    return bad_file(path, DAMAGED, msg("this save is damaged, or is not a saved battle"))


def _too_long(path: Path) -> BadFile:
    return bad_file(path, "too_large", msg("this save holds more than any battle could"))


def _resumed(content: dict[str, Any]) -> Match:
    state = opening = patched(BLANK, content["opening"])
    story = []
    for chapter in content["story"]:
        beats = []
        for entry in chapter["events"]:
            state = patched(state, entry["patch"])
            beats.append(Beat(from_json(Event, entry["event"]), state))
        state = patched(state, chapter["patch"])
        story.append(
            Chapter(chapter["side"], Order.parse(chapter["order"]) if chapter["order"] else None, tuple(beats), state)
        )
    seats = {side: from_json(Seat, content["seats"][side]) for side in opening.setup.sides}
    if not story or state != patched(BLANK, content["snapshot"]):
        raise ValueError("the story does not lead to the snapshot")
    if any(seat.control not in CONTROLS for seat in seats.values()):
        raise ValueError("a seat has an unknown level")
    match = Match(opening, seats, int(content["seed"]), story)
    match.custom = from_json(Custom, content.get("custom", {}))
    return match

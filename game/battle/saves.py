"""Saves: versioned JSON with a snapshot and the whole story. A save reads no other file and runs no code."""

import json
import re
import zlib
from pathlib import Path
from typing import Any

from game.battle.custom import Custom
from game.battle.match import CONTROLS, Match, Seat
from game.battle.patches import BLANK, difference, from_json, patched, to_json
from game.content.document import decoded, read_bytes
from game.content.problems import BadFile, bad_file
from game.files import write_whole
from game.rules import MODULES, rule_system
from game.text import msg
from game.text.failures import unknown_format
from game.turns.draft import Beat
from game.turns.events import Event
from game.turns.manager import Chapter
from game.turns.orders import IllegalOrder, Order

FORMAT = 1
LARGEST_SAVE = 200_000_000  # bytes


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
    write_whole(path, _encoded(content | {"checksum": _checksum(content)}))


def _encoded(content: dict[str, Any]) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode()


def _checksum(content: dict[str, Any]) -> int:
    """Damage that still reads as JSON would otherwise surface mid-battle. Layout and encoding do not count."""
    return zlib.crc32(_encoded({key: value for key, value in content.items() if key != "checksum"}))


def is_save(path: Path) -> bool:
    """By content, since a save may be given any name."""
    try:
        text = decoded(read_bytes(path, LARGEST_SAVE))
    except BadFile:
        return False
    return text.lstrip().startswith("{") and re.search(r'"kind"\s*:\s*"save"', text) is not None


def load(path: Path) -> Match:
    """Raises `BadFile`."""
    raw = read_bytes(path, LARGEST_SAVE)
    try:
        content = json.loads(raw)
        if content["kind"] != "save":
            raise bad_file(path, "wrong_kind", msg("this is not a saved battle"))
        if content["format"] != FORMAT:
            raise bad_file(path, "bad_format", unknown_format(content["format"], FORMAT))
        if content["ruleset"] not in MODULES:
            raise bad_file(
                path, "unknown_ruleset", msg("there is no rule system '{name}'", name=str(content["ruleset"]))
            )
        if content["checksum"] != _checksum(content):
            raise ValueError("the checksum does not match")
        rule_system(content["ruleset"])
        return _resumed(content)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, IllegalOrder) as error:
        raise bad_file(path, "damaged_save", msg("this save is damaged, or is not a saved battle")) from error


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

"""Maps and sprites as files: finding one, and telling its size without decoding it."""

import base64
import os
import struct
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game.content.document import read_bytes
from game.content.problems import BadFile, bad_file
from game.files import library_folder
from game.text import msg
from game.turns.spec import Mistake
from game.world.units import Picture

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
LARGEST_MAP, LARGEST_SPRITE = 30_000_000, 1_000_000  # bytes
MOST_PIXELS = 100_000_000

_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class Header(NamedTuple):
    suffix: str
    width: int
    height: int


def header_of(raw: bytes) -> Header | None:
    """None unless it begins as a PNG, a JPEG or a WebP does."""
    try:
        if raw.startswith(b"\x89PNG\r\n\x1a\n"):
            return Header(".png", *struct.unpack_from(">II", raw, 16))
        if raw.startswith(b"\xff\xd8"):
            return Header(".jpg", *_jpeg_size(raw))
        if raw.startswith(b"RIFF") and raw[8:12] == b"WEBP":
            return Header(".webp", *_webp_size(raw))
    except struct.error:
        pass
    return None


def _jpeg_size(raw: bytes) -> tuple[int, int]:
    at = 2
    while True:
        marker, length = struct.unpack_from(">xBH", raw, at)
        if marker in _FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", raw, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length


def _webp_size(raw: bytes) -> tuple[int, int]:
    if raw[12:16] == b"VP8X":
        return int.from_bytes(raw[24:27], "little") + 1, int.from_bytes(raw[27:30], "little") + 1
    if raw[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", raw, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", raw, 26)
    return width & 0x3FFF, height & 0x3FFF


def checked(raw: bytes, source: Path) -> Header:
    """Raises `BadFile`."""
    if not (header := header_of(raw)) or not (header.width and header.height):
        raise bad_file(source, "bad_picture", msg("this is not a PNG, JPEG or WebP picture"))
    if header.width * header.height > MOST_PIXELS or len(raw) > LARGEST_MAP:
        problem = msg(
            "a picture has at most {pixels} megapixels and {size} MB",
            pixels=MOST_PIXELS // 10**6,
            size=LARGEST_MAP // 10**6,
        )
        raise bad_file(source, "too_large", problem)
    return header


def linked(holder: Path, text: str) -> Path:
    """The file that another names: from that one's folder, or else from the player's library. Raises `Mistake`."""
    relative = text.strip().replace("\\", "/")
    if PureWindowsPath(relative).anchor:
        raise Mistake("bad_path", msg("give '{file}' as a path from this file’s folder", file=text))
    if os.path.isfile(path := holder.parent / relative):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return path
    if ".." not in Path(relative).parts and os.path.isfile(path := library_folder() / relative):  # noqa: PTH113
        return path
    raise Mistake("bad_path", msg("there is no file '{file}' beside this one, or in your library", file=text))


def picture_named(holder: Path, text: str, largest: int) -> Picture:
    """Raises `Mistake`."""
    path = linked(holder, text)
    try:
        return _picture(path, path.stat().st_mtime_ns, largest)
    except BadFile as bad:
        reason = msg("{title}: {verdict}", title=text, verdict=bad.problems[0].message)
        raise Mistake("bad_picture", reason) from None


@lru_cache(maxsize=8)
def _picture(path: Path, modified: int, largest: int) -> Picture:
    """Cached because the editor reads its scenario anew after every change."""
    checked(raw := read_bytes(path, largest), path)
    return Picture(base64.b64encode(raw).decode())


def bytes_of(picture: Picture) -> bytes:
    """Empty if a save has spoilt it."""
    try:
        return base64.b64decode(picture.data)
    except ValueError:
        return b""

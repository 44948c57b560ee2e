"""Maps and sprites as files: reading one, and telling its size without decoding it."""

import base64
import os
import struct
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.content.document import read_bytes
from game.content.links import linked
from game.content.problems import BadFile, bad_file
from game.text import Message, msg
from game.turns.spec import Mistake
from game.world.units import Picture

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
LARGEST_MAP, LARGEST_SPRITE, ALL_SPRITES = 30_000_000, 1_000_000, 50_000_000  # bytes
MOST_PIXELS, MOST_SPRITE_PIXELS = 100_000_000, 25_000_000
MOST_SEGMENTS = 10_000  # before a JPEG's frame

_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class Header(NamedTuple):
    suffix: str
    width: int
    height: int


def header_of(raw: bytes) -> Header | None:
    """None unless it begins as a PNG, a JPEG or a WebP does."""
    header = None
    with suppress(struct.error):
        if raw.startswith(b"\x89PNG\r\n\x1a\n") and raw[12:16] == b"IHDR":
            header = Header(".png", *struct.unpack_from(">II", raw, 16))
        elif raw.startswith(b"\xff\xd8"):
            header = Header(".jpg", *_jpeg_size(raw))
        elif raw.startswith(b"RIFF") and raw[8:12] == b"WEBP":
            header = Header(".webp", *_webp_size(raw))
    return header if header and header.width and header.height else None


def _jpeg_size(raw: bytes) -> tuple[int, int]:
    """Nothing, unless the segments lead straight to the frame: past a stray byte, a decoder might find another."""
    at = 2
    for _ in range(MOST_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", raw, at)
        if lead != 0xFF or marker < 0xC0 or 0xD0 <= marker <= 0xDA:
            break
        if marker in _FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", raw, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _webp_size(raw: bytes) -> tuple[int, int]:
    if raw[12:16] == b"VP8X":
        return int.from_bytes(raw[24:27], "little") + 1, int.from_bytes(raw[27:30], "little") + 1
    if raw[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", raw, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", raw, 26)
    return width & 0x3FFF, height & 0x3FFF


class Limit(NamedTuple):
    pixels: int
    size: int

    def allows(self, raw: bytes) -> bool:
        header = header_of(raw)
        return len(raw) <= self.size and not (header and header.width * header.height > self.pixels)

    @property
    def wording(self) -> Message:
        pixels, size = self.pixels // 10**6, self.size // 10**6
        return msg("a picture has at most {pixels} megapixels and {size} MB", pixels=pixels, size=size)


MAPS, SPRITES = Limit(MOST_PIXELS, LARGEST_MAP), Limit(MOST_SPRITE_PIXELS, LARGEST_SPRITE)


def checked(raw: bytes, source: Path, *, is_sprite: bool = False) -> Header:
    """Raises `BadFile`."""
    if not (header := header_of(raw)):
        raise bad_file(source, "bad_picture", msg("this is not a PNG, JPEG or WebP picture"))
    if not (limit := SPRITES if is_sprite else MAPS).allows(raw):
        raise bad_file(source, "too_large", limit.wording)
    return header


class Album:
    """The sprites of a scenario and its catalogues, each read once."""

    def __init__(self) -> None:
        self._sprites: dict[str, Picture] = {}
        self._size = 0

    def sprite(self, holder: Path, text: str) -> Picture:
        """Raises `Mistake`."""
        if (real := os.path.realpath(path := linked(holder, text))) not in self._sprites:
            if self._size > ALL_SPRITES:
                raise Mistake("bad_picture", msg("the sprites come to more than {size} MB", size=ALL_SPRITES // 10**6))
            self._sprites[real] = _loaded(path, text, is_sprite=True)
            self._size += len(self._sprites[real].data) * 3 // 4
        return self._sprites[real]


def map_picture(holder: Path, text: str) -> Picture:
    """Raises `Mistake`."""
    return _loaded(linked(holder, text), text, is_sprite=False)


def _loaded(path: Path, text: str, *, is_sprite: bool) -> Picture:
    try:
        return _picture(path, path.stat().st_mtime_ns, is_sprite)
    except BadFile as bad:
        reason = msg("{title}: {verdict}", title=text, verdict=bad.problems[0].message)
        raise Mistake("bad_picture", reason) from None


@lru_cache(maxsize=8)
def _picture(path: Path, modified: int, is_sprite: bool) -> Picture:
    """Cached because the editor reads its scenario anew after every change."""
    checked(raw := read_bytes(path, LARGEST_SPRITE if is_sprite else LARGEST_MAP), path, is_sprite=is_sprite)
    return Picture(base64.b64encode(raw).decode())


def bytes_of(picture: Picture) -> bytes:
    """Empty if a save has spoilt it."""
    try:
        return base64.b64decode(picture.data)
    except ValueError:
        return b""

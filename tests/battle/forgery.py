"""Saves as a stranger could make them: changed at will, and then given the right checksum."""

import json
import zlib


def forge(path, *edits, **changes):
    """Each edit is (old, new), in the text of the whole file."""
    text = path.read_text()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    content = json.loads(text) | changes
    del content["checksum"]
    content["checksum"] = zlib.crc32(json.dumps(content, separators=(",", ":")).encode())
    path.write_text(json.dumps(content))
    return path

"""Text from a stranger's file, made safe to show."""

import re

# Controls other than a tab and a new line, whatever reverses the direction of writing, and halves of a character.
_ACTIVE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """With a space for each character that a terminal would act on."""
    return _ACTIVE.sub(" ", text)

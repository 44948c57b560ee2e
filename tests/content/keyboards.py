"""Ways in which other editors and keyboards would write the same scenario."""

import re
import unicodedata

_PROSE = re.compile(
    r"(?m)^(?:#.*|(?:briefing|title):.*(?:\n  .*)*)|#.*|\"[^\"\n]*\"|(?:message|hint|role|name): [^,}\n]*"
)


def outside_prose(pattern, replacement):
    """A change to all but comments and free text."""

    def change(text):
        both = re.compile(f"{_PROSE.pattern}|(?P<hit>{pattern})")
        return both.sub(lambda found: re.sub(pattern, replacement, found[0]) if found["hit"] else found[0], text)

    return change


# Names stay as they are typed, so these are compared without regard to case.
CASES = {"capitals": str.upper, "title case": str.title}
TYPINGS = {
    "french colons": outside_prose(r":[ \n]", lambda found: "\u202f" + found[0].replace(" ", "\u00a0")),
    "tabs": outside_prose(r"[:,] ", lambda found: found[0][0] + "\t"),
    "minus signs": outside_prose(r"[ \[]-\d", lambda found: found[0].replace("-", "−")),
    "en dashes": outside_prose(r"[ \[]-\d", lambda found: found[0].replace("-", "–")),
    "hyphens that do not break": outside_prose(r"(?:vehicle|like): [\w-]+", lambda one: one[0].replace("-", "\u2011")),
    "4d6": outside_prose(r"\dD\b", lambda found: found[0][0] + "d6"),
    "american": outside_prose(r"armour(?:ed)?:", lambda found: found[0].replace("ou", "o")),
    "decimal commas": outside_prose(r"[ \[]-?\d+\.\d+", lambda one: f'{one[0][0]}"{one[0][1:].replace(".", ",")}"'),
    "quoted numbers": outside_prose(
        r"[ \[]-?\d+(?:\.\d+)?[,\]}\n]", lambda one: f"{one[0][0]}'{one[0][1:-1]}'{one[0][-1]}"
    ),
    "curly quotes": outside_prose(
        r"(?:vehicle|kind|heading|speed|damage): [\w+%-]+", lambda one: one[0].replace(" ", " “") + "”"
    ),
    "degrees": outside_prose(r"(?:heading|arc|bearing): \d+", lambda found: found[0] + "°"),
    "4 D + 2": outside_prose(r"\dD\d*(?:[+-]\d+)?", lambda found: re.sub(r"(D\d*|[+-])", r" \1 ", found[0]).strip()),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
}
ENCODINGS = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
}

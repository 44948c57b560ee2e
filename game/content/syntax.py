"""Parsing YAML, and saying what slip stopped it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import yaml

from game.collector import uncollected
from game.content.limits import LARGEST_FILE
from game.content.quirks import events_despite_quirks, has_quirks
from game.text import Message, msg

T = TypeVar("T")

MOST_SLIPS = 20
_MISALIGNED = msg("this is not valid YAML; check that it lines up with the lines above")
_UNEXPLAINED = msg("this is not valid YAML; check its indentation and punctuation")
_NO_TEXT = msg("this is not a text file, or it holds control characters")
# By a few words of PyYAML's own complaint, which is in English only.
_CLUES = {
    "escape": msg("a backslash has a meaning inside double quotes; use single quotes, or /"),
    "cannot start any token": msg("a value cannot start with this sign; put it in quotes"),
    "while scanning a": msg("a value cannot start with this sign; put it in quotes"),
    "while parsing a block": _MISALIGNED,
}
# By what a word processor has left on the line.
_AUTOCORRECTIONS = {
    r"^ *[–—−•] ": msg("a list item starts with a plain hyphen (-), not a dash or a bullet"),
    r"[:,\[] *[“«‘„]": msg("curly quotes do not count as quotes; use straight ones"),
}


class Slip(NamedTuple):
    """Lines and columns count from 1."""

    reason: Message
    line: int = 1
    column: int = 1


@uncollected()
def parsed(text: str, build: Callable[[Iterator[Any]], T], *, whole_marks: bool = False) -> T:
    """What `build` makes of a text's events. Raises `yaml.YAMLError`.

    libyaml is fifty times quicker, but refuses a little more, so PyYAML's own parser has the last word.
    Without `whole_marks`, only the line and column where a node starts can be relied on.
    """
    if yaml.__with_libyaml__:
        if not whole_marks and has_quirks(text):
            with suppress(yaml.YAMLError, UnicodeError):
                return build(events_despite_quirks(text))
        with suppress(yaml.YAMLError, UnicodeError):
            return build(yaml.parse(text, yaml.CBaseLoader))
    try:
        return build(yaml.parse(text, yaml.BaseLoader))
    except (ValueError, OverflowError) as error:
        # An escape that is past the last character there is.
        raise yaml.YAMLError from error


def slips_in(text: str, error: yaml.YAMLError) -> Iterator[Slip]:
    """The slip behind an error, and then each that shows once the entry which holds it is blanked out."""
    lines, reached = re.split("\r\n|[\r\n\x85\u2028\u2029]", text), 0
    # Each is another reading of the text, so a long one gets fewer.
    for left in reversed(range(max(1, min(MOST_SLIPS, LARGEST_FILE // 5 // len(text))))):
        slip = _slip(error, text, lines)
        # Which of two lines is out of step cannot be told, so all that follow might seem to be.
        is_vague = slip.reason in (_MISALIGNED, _UNEXPLAINED, _NO_TEXT)
        if slip.line <= reached or (reached and is_vague):
            return
        yield slip
        if is_vague or not left:
            return
        _blank_out(lines, (reached := slip.line) - 1)
        try:
            parsed(text := "\n".join(lines), list)
        except yaml.YAMLError as later:
            error = later
        else:
            return


def _blank_out(lines: list[str], first: int) -> None:
    """A line, and those that stand under it."""

    def indent(line: str) -> int:
        return len(line.expandtabs()) - len(line.expandtabs().lstrip())

    for index, line in enumerate(rest := lines[first:]):
        if index and line.strip() and indent(line) <= indent(rest[0]):
            return
        lines[first + index] = ""


def _slip(error: yaml.YAMLError, text: str, lines: list[str]) -> Slip:
    if not isinstance(error, yaml.MarkedYAMLError):
        before = text[: getattr(error, "position", 0)].split("\n")
        return Slip(_NO_TEXT, len(before), len(before[-1]) + 1)
    reason, mark = _reason(str(error.problem), str(error.context), error)
    line, column = (mark.line, mark.column) if mark else (0, 0)
    typed = "".join(lines[line : line + 1])
    blamed = (cause for clue, cause in _AUTOCORRECTIONS.items() if "\t" not in typed and re.search(clue, typed))
    return Slip(next(blamed, reason), line + 1, column + 1)


def _reason(problem: str, context: str, error: yaml.MarkedYAMLError) -> tuple[Message, yaml.Mark | None]:
    """PyYAML stops where it can go no further, which is often lines after the slip."""
    if "'\\t'" in problem:
        return msg("YAML does not allow a tab here; use spaces"), error.problem_mark
    if "'`'" in problem:
        return msg("remove the backticks; they are not part of a YAML file"), error.problem_mark
    if "mapping values are not allowed" in problem:
        reason = msg("unexpected colon; check this line and the one above, and put text that holds a colon in quotes")
        return reason, error.problem_mark
    if "simple key" in context:
        return msg("expected 'key: value', with a space after the colon"), error.context_mark
    if "flow sequence" in context or "flow mapping" in context:
        return msg("this bracket is not closed, or a comma is missing inside it"), error.context_mark
    if "quoted scalar" in context and ("end of stream" in problem or "separator" in problem):
        return msg("this quote is not closed"), error.context_mark
    told = (reason for clue, reason in _CLUES.items() if clue in f"{context} {problem}")
    return next(told, _UNEXPLAINED), error.problem_mark

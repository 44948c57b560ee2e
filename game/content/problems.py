"""What is wrong with a file, and where."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.limits import MOST_PROBLEMS, too_many
from game.text import Message, msg, tr
from game.turns.orders import suggesting
from game.turns.spec import LONGEST_NAME, Finding, Mistake, Place, Stray, split_figure

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Problem:
    """`code` is stable. `str()` gives `file:line:column: severity: message`, in the player's language."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: Message

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"

    @property
    def in_words(self) -> str:
        """For a player, where `str()` is for the tools that read a compiler's messages."""
        if (self.line, self.column) == (1, 1):
            return tr("{title}: {verdict}", title=self.file, verdict=self.message)
        return tr("{file}, line {line}: {problem}", file=self.file, line=self.line, problem=self.message)


class BadFile(Exception):
    """A scenario, catalogue or save cannot be used. `problems` holds all that was found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def bad_file(file: object, code: str, message: Message, line: int = 1, column: int = 1) -> BadFile:
    return BadFile([Problem(str(file), line, column, "error", code, message)])


def unless_errors(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Raises `BadFile` if any of them is an error."""
    found = tuple(problems)
    if any(problem.severity == "error" for problem in found):
        raise BadFile(found)
    return found


def capped(findings: Iterable[Finding]) -> Iterator[Finding]:
    """It stops asking once there are more errors than are ever listed, and passes over as many warnings."""
    counts = Counter[bool]()
    for finding in findings:
        counts[finding.warning] += 1
        if counts[finding.warning] <= MOST_PROBLEMS + 1:
            yield finding
        if counts[False] > MOST_PROBLEMS:
            return


def findings_in(error: ValidationError, within: Place = ()) -> Iterator[Finding]:
    """Pydantic's errors, in the players' words."""
    return (Finding(within + place, *explained(detail, within + place)) for place, detail in faults_in(error))


def faults_in(error: ValidationError) -> Iterator[tuple[Place, ErrorDetails]]:
    for detail in error.errors(include_url=False):
        place = tuple(part for part in detail["loc"] if part != "[key]")
        if isinstance(stray := detail["input"], Stray):
            yield (*place[:-1], stray.key), detail
        # A list that lost a faulty item is reported as too short as well.
        elif detail["type"] != "too_short" or len(detail["input"]) < detail["ctx"]["min_length"]:
            yield place, detail


def explained(detail: ErrorDetails, place: Place) -> tuple[str, Message]:
    kind, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    if isinstance(mistake := given.mistake if isinstance(given, Stray) else context.get("error"), Mistake):
        return mistake.code, mistake.message
    key = next((part for part in reversed(place) if isinstance(part, str)), "")[:LONGEST_NAME]
    text = given[:LONGEST_NAME] if isinstance(given, str) else "…"
    if given is None and (split := split_figure(key)):
        return "bad_number", split
    if kind == "float_parsing" and ";" in text:
        return "bad_number", msg("'{key}' takes two numbers, such as [12.5, 40]; decimals take a point", key=key)
    if kind.startswith(("greater", "less")) and not math.isfinite(float(given)):
        kind = "finite_number"
    match kind:
        case "missing" if isinstance(place[-1], str):
            return "missing_key", msg("'{key}' is missing", key=key)
        case "missing" | "too_long" if context.get("field_type", "Tuple") == "Tuple":
            return "bad_value", msg("'{key}' takes two numbers, such as [12.5, 40]; decimals take a point", key=key)
        case "too_short" if key == "units":
            return "bad_value", msg("this side has no units yet")
        case "too_short":
            return "bad_value", msg("'{key}' needs at least {count} entries", key=key, count=context["min_length"])
        case "too_long":
            return "too_large", too_many(key, context["max_length"])
        case "string_too_long":
            return "too_large", msg("'{key}' has at most {count} characters", key=key, count=context["max_length"])
        case "enum":
            words = [word.strip(" '") for word in context["expected"].replace(" or ", ",").split(",")]
            return "bad_keyword", suggesting(msg("'{key}' cannot be '{text}'", key=key, text=text), text, words)
        case "greater_than":
            return "bad_number", msg("'{key}' must be above {limit}", key=key, limit=float(context["gt"]))
        case "greater_than_equal":
            return "bad_number", msg("'{key}' must be at least {limit}", key=key, limit=float(context["ge"]))
        case "less_than":
            return "bad_number", msg("'{key}' must be below {limit}", key=key, limit=float(context["lt"]))
        case "less_than_equal":
            return "bad_number", msg("'{key}' must be at most {limit}", key=key, limit=float(context["le"]))
    return _wrong_type(kind.partition("_")[0], key, text)


def _wrong_type(wanted: str, key: str, text: str) -> tuple[str, Message]:
    match wanted:
        case "int":
            return "bad_number", msg("'{key}' should be a whole number, not '{text}'", key=key, text=text)
        case "float" | "finite":
            return "bad_number", msg("'{key}' should be a number, not '{text}'", key=key, text=text)
        case "bool":
            return "bad_value", msg("'{key}' should be true or false, not '{text}'", key=key, text=text)
        case "tuple" | "list":
            return "bad_value", msg("'{key}' should be a list, such as [a, b]", key=key)
        case "dict" | "model":
            return "bad_value", msg("'{key}' should hold keys, each with its value (key: value)", key=key)
    return "bad_value", msg("'{key}' should be a single value", key=key)

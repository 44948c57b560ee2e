"""People as files describe them: one taking another's figures, and what can be wrong with either (D3)."""

from collections.abc import Iterator

from game.common.characters import CHARACTERS
from game.dice import Code
from game.rules.dicecode.models import BASIC_SKILLS, Character
from game.text import Message, msg
from game.turns.library import Library, Shelf
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding

LONGEST_LINEAGE = 30


def in_full(name: str, given: Character, library: Library) -> Character:
    """Over the figures of the character it is `like`, or of the scenario's character of the same name."""
    shelf = library[CHARACTERS]
    for base in _lineage(given.like or look_up(name, shelf.own), shelf).values():
        own = {key: getattr(given, key) for key in given.model_fields_set}
        own |= {key: getattr(base, key) | getattr(given, key) for key in ("skills", "personal_weapons")}
        given = base.model_copy(update=own)
    return given


def _lineage(word: str | None, shelf: Shelf) -> dict[str, Character]:
    """A character, the one it is like, and so on, each once."""
    line: dict[str, Character] = {}
    while word and (found := shelf.find(word)) and found[0] not in line and len(line) <= LONGEST_LINEAGE:
        line[found[0]], word = found[1], found[1].like
    return line


def vet(library: Library) -> Iterator[Finding]:
    shelf = library[CHARACTERS]
    for name, one in shelf.own.items():
        findings = list(faults_in(one, library))
        if name in (line := _lineage(one.like, shelf)):
            findings.append(Finding(("like",), "bad_value", msg("'{name}' ends up like itself", name=name)))
        elif len(line) > LONGEST_LINEAGE:
            problem = msg("at most {count} characters can each be like the next", count=LONGEST_LINEAGE)
            findings.append(Finding(("like",), "too_large", problem))
        yield from (finding._replace(place=(CHARACTERS, name, *finding.place)) for finding in findings)


def faults_in(given: Character, library: Library) -> Iterator[Finding]:
    """Among the figures as they were typed, so that each is told once and where it stands."""
    shelf = library[CHARACTERS]
    if given.like and not shelf.find(given.like):
        problem = suggesting(msg("there is no character '{name}'", name=given.like), given.like, shelf.names)
        yield Finding(("like",), "unknown_character", problem)
    for skill in BASIC_SKILLS:
        if (code := getattr(given, skill)) and not code.dice:
            yield Finding((skill,), "no_dice", _flat(code), warning=True)
    for skill, code in given.skills.items():
        if code and not code.dice and any(look_up(skill, [arm.skill]) for arm in given.personal_weapons.values()):
            yield Finding(("skills", skill), "no_dice", _flat(code), warning=True)


def _flat(code: Code) -> Message:
    return msg("{pips} is a flat number; for dice write {pips}D", pips=code.pips)

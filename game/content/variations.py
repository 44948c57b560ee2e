"""A scenario with one value changed, for comparing it with itself."""

from pathlib import Path
from typing import Any

from game.content.catalogues import included, read, shelf_keys, stock_catalogue
from game.content.deployment import body_of
from game.content.document import Document
from game.content.problems import bad_file
from game.content.scenario import Scenario, scenario_in
from game.content.stock import locate
from game.text import msg
from game.turns.orders import look_up, suggesting
from game.turns.spec import plain_key
from game.world.units import Unit


def load_variation(source: str | Path, key: str, value: str) -> Scenario:
    """`key` is a path of keys, such as `vehicles.buggy.hull`. It may reach into a stock or included entry."""
    document = Document(locate(source))
    scenario = scenario_in(document)
    *parents, last = (part.strip() for part in key.split("."))
    if len(parents) > 1 and (shelf := plain_key(parents[0])) in shelf_keys(scenario.ruleset):
        word = _in_play(document, scenario, parents[1]) if shelf == "vehicles" else parents[1]
        parents[1] = _adopt(document, scenario.ruleset, shelf, word)
    holder = document.data
    for part in parents:
        holder = _inside(document, holder, part)
    holder[_key_in(holder, last)] = value
    return scenario_in(document)


def _in_play(document: Document, scenario: Scenario, word: str) -> str:
    """Varying a design that is not in play would change nothing."""
    world = scenario.opening.world
    in_play = dict.fromkeys(unit.design for entity, unit in world.all(Unit) if not body_of(world, entity).on_foot)
    if (name := look_up(word, in_play)) is None:
        problem = suggesting(msg("no unit is a '{name}'", name=word), word, in_play)
        raise bad_file(document.path, "unknown_vehicle", problem)
    return name


def _adopt(document: Document, ruleset: str, key: str, word: str) -> str:
    """Copy a stock or included entry into the scenario, so that it keeps its other values."""
    sources = [source for source, _ in included(document, read(document, "scenario"))]
    shelves = [source.top(key) or {} for source in (document, *sources[::-1], Document(stock_catalogue(ruleset)))]
    for shelf in shelves:
        if name := look_up(word, shelf):
            _inside(document, document.data, key)[name] = shelf[name]
            return name
    problem = msg("'{key}' has no '{name}'", key=key, name=word)
    raise bad_file(document.path, "unknown_key", suggesting(problem, word, (name for one in shelves for name in one)))


def _inside(document: Document, holder: dict[str, Any], word: str) -> dict[str, Any]:
    key = _key_in(holder, word)
    inner = holder[key] = holder.get(key) or {}
    if not isinstance(inner, dict):
        raise bad_file(document.path, "unknown_key", msg("'{key}' holds no keys", key=word))
    return inner


def _key_in(holder: dict[str, Any], word: str) -> str:
    return word if word in holder else next((key for key in holder if plain_key(key) == plain_key(word)), word)

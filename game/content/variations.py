"""A scenario with one value changed, for comparing it with itself."""

from pathlib import Path

from game.content.catalogues import shelf_keys, stock_catalogue
from game.content.designs import LIKE, VEHICLES
from game.content.document import Document
from game.content.includes import Includes
from game.content.keys import at, with_value
from game.content.problems import bad_file
from game.content.scenario import Scenario, scenario_in
from game.content.stock import locate
from game.text import msg
from game.turns.orders import look_up, suggesting
from game.turns.spec import Place, plain_key
from game.turns.state import body_of
from game.world.units import Unit


def load_variation(source: str | Path, key: str, value: str) -> Scenario:
    return varied(Document(locate(source)), key, value)


def varied(document: Document, key: str, value: str) -> Scenario:
    """`key` is a path of keys, such as `vehicles.buggy.hull`. It may reach into a stock or included entry.

    The document is changed. Raises `BadFile`.
    """
    scenario = scenario_in(document)
    parts = [part.strip() for part in key.split(".")]
    if len(parts) > 2 and (shelf := plain_key(parts[0])) in shelf_keys(scenario.ruleset):
        word = _in_play(document, scenario, parts[1]) if shelf == VEHICLES else parts[1]
        parts[1] = _adopt(document, scenario.ruleset, shelf, word)
    place: Place = ()
    for part in parts:
        holder = at(document.data, *place)
        if isinstance(holder, list) and part.isdecimal() and 0 < int(part) <= len(holder):
            place += (int(part) - 1,)
        elif holder is None or isinstance(holder, dict):
            place += (part,)
        else:
            raise bad_file(document.path, "unknown_key", msg("'{key}' holds no keys", key=str(place[-1])))
    document.data = with_value(document.data, place, value)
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
    sources = Includes(document).catalogues
    shelves = [source.top(key) or {} for source in (document, *sources[::-1], Document(stock_catalogue(ruleset)))]
    for shelf in shelves:
        if name := look_up(word, shelf):
            # A design may have a picture or a base that only its own file can find.
            entry = {LIKE: name} if key == VEHICLES and shelf is not shelves[0] else shelf[name]
            document.data = with_value(document.data, (key, name), entry)
            return name
    problem = msg("'{key}' has no '{name}'", key=key, name=word)
    raise bad_file(document.path, "unknown_key", suggesting(problem, word, (name for one in shelves for name in one)))

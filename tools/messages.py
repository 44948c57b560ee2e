"""Bring `assets/locale/fr.po` level with the source: new messages are added blank, and unused ones dropped.

python -m tools.messages
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

import game
from game.content.catalogues import model_for
from game.content.scenario import load_scenario
from game.content.stock import stock_scenarios
from game.files import ASSETS
from game.rules import MODULES, rule_system
from game.rules.dicecode.components import Repertoire
from game.rules.windship.models import COMPASS
from game.rules.windship.steward import SKILLS as WINDSHIP_SKILLS
from game.turns.objectives import Zone
from game.turns.state import State
from game.turns.triggers import Trigger
from game.workshop.questions import question_for, vocabulary
from game.world.terrain import Feature
from game.world.units import Unit

FRENCH = ASSETS / "locale" / "fr.po"
# What orders call people who were given no name.
POSTS = ("helm", "pilot", "gunner", "driver", "rider", "autopilot", *WINDSHIP_SKILLS)


def in_source() -> dict[str, str]:
    """Each English message, with the first file that has it."""
    package = Path(game.__file__).parent
    found: dict[str, str] = {}
    for name, path in stock_scenarios().items():
        found |= {text: f"scenarios/{name}.yaml" for text in _words_of(load_scenario(path).opening) if text}
        found |= dict.fromkeys(
            _stretches_in(yaml.safe_load(path.read_text("utf-8")).get("route")), f"scenarios/{name}.yaml"
        )
    for path in sorted((ASSETS / "tutorial").glob("*.yaml")):
        found |= {text: f"assets/tutorial/{path.name}" for text in _words_of(load_scenario(path).opening) if text}
    found |= dict.fromkeys((*POSTS, *COMPASS), "game/rules")
    found |= dict.fromkeys(_words_of_catalogue(), "assets/catalogues")
    found |= dict.fromkeys(_words_of_forms(), "game/workshop/questions.py")
    for path in sorted(package.rglob("*.py")):
        for template in _templates(ast.parse(path.read_text("utf-8"))):
            found.setdefault(template, path.relative_to(package.parent).as_posix())
    return found


def _words_of(opening: State) -> Iterator[str]:
    setup, world = opening.setup, opening.world
    yield from (setup.title, setup.briefing)
    yield from (effect.text for _, trigger in world.all(Trigger) for effect in trigger.effects)
    effects = (effect for _, trigger in world.all(Trigger) for effect in trigger.effects)
    yield from (dict(effect.weather).get("name", "") for effect in effects)
    things = [*setup.sides, *(feature.name for _, feature in world.all(Feature))]
    things += (zone.name for _, zone in world.all(Zone))
    for entity, unit in world.all(Unit):
        figures = rule_system(setup.ruleset).sheet(opening, entity).figures
        things += [unit.design, *(label for label, _ in figures if isinstance(label, str))]
    for _, repertoire in world.all(Repertoire):
        things += (name for name, _ in repertoire.manoeuvres)
        yield from (manoeuvre.hint for _, manoeuvre in repertoire.manoeuvres)
    yield from (name.replace("-", " ") for name in things)


def _stretches_in(route: Any) -> Iterator[str]:
    for stretch in route["stretches"] if route else ():
        yield from (one["name"] for one in (stretch, *stretch.get("fork", ())) if "name" in one)


def _words_of_catalogue() -> Iterator[str]:
    """The names of designs, characters, weapons and skills, as a scenario may use any of them, and designs' roles."""
    for path in sorted((ASSETS / "catalogues").glob("*.yaml")):
        catalogue = yaml.safe_load(path.read_text("utf-8"))
        for name, entry in (*catalogue["vehicles"].items(), *catalogue.get("characters", {}).items()):
            parts = (word for key in ("weapons", "personal_weapons", "skills") for word in entry.get(key, ()))
            yield from (word.replace("-", " ") for word in (name, *parts))
        yield from (entry["role"] for entry in catalogue["vehicles"].values())


def _words_of_forms() -> Iterator[str]:
    for ruleset in MODULES:
        yield from vocabulary(question_for(model_for(ruleset, "scenario")))


def _templates(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id="msg" | "tr"), args=[ast.Constant(value=str(template)), *_]):
                yield template


def translations() -> dict[str, str]:
    with FRENCH.open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id}


def main() -> None:
    known, catalogue = translations(), Catalog()
    for english, place in in_source().items():
        catalogue.add(english, known.get(english, ""), [(place, 0)]).flags.clear()
    with FRENCH.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nLanguage: fr\\n"\n\n')
        write_po(file, catalogue, width=120, omit_header=True, include_lineno=False)
    print(sum(not entry.string for entry in catalogue if entry.id), "to translate")


if __name__ == "__main__":
    main()

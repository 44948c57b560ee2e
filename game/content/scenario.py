"""From a scenario file to the opening position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.content.catalogues import library_for, read, ruleset_of
from game.content.deployment import deploy, lay_terrain
from game.content.document import Document, whole_text
from game.content.duties import assign
from game.content.mission import brief
from game.content.models import AnyScenario, Control
from game.content.problems import BadFile, Problem
from game.content.stock import locate
from game.rules import rule_system
from game.text.language import translate
from game.turns.library import Library
from game.turns.spec import Finding, plain_key
from game.turns.state import BATTLE, Setup, State
from game.world.world import World


@dataclass(frozen=True)
class Scenario:
    """A checked scenario. Its properties are public; its fields are internal."""

    opening: State = field(repr=False)
    controls: Mapping[str, str]
    warnings: tuple[Problem, ...] = ()

    @property
    def title(self) -> str:
        return translate(self.opening.setup.title)

    @property
    def briefing(self) -> str:
        return translate(self.opening.setup.briefing)

    @property
    def ruleset(self) -> str:
        return self.opening.setup.ruleset

    @property
    def sides(self) -> tuple[str, ...]:
        return self.opening.setup.sides


def load_scenario(source: str | Path) -> Scenario:
    """Read a scenario from a path or a stock name. Raises `BadFile` with all that is wrong."""
    return scenario_in(Document(locate(source)))


def check(path: Path) -> tuple[Problem, ...]:
    """The errors and warnings of a scenario or a catalogue."""
    try:
        document = Document(path)
        if plain_key(document.top("kind")) == "catalogue":
            return library_for(document, read(document, "catalogue"))[1]
        return scenario_in(document).warnings
    except BadFile as bad:
        return bad.problems


def set_up(ruleset: str, title: str, spec: AnyScenario, library: Library) -> tuple[World, list[Finding]]:
    """The opening position, and what is wrong with it."""
    rules, world, briefing = rule_system(ruleset), World(), spec.briefing.strip()
    area, sides = spec.map, tuple(spec.sides)
    setup = Setup(ruleset, title, briefing, area.board, sides, spec.rounds, spec.strict, area.medium, area.measure)
    world.put(BATTLE, setup, spec.house)
    rules.furnish(world, library)
    if (findings := list(rules.set_scene(world, spec))) and not all(finding.warning for finding in findings):
        return world, findings
    findings += (*lay_terrain(world, rules, spec), *deploy(world, rules, spec, library), *brief(world, spec))
    if all(finding.warning for finding in findings):
        findings += rules.finish_scene(world, spec)
    return world, findings + assign(world, rules, spec)


def scenario_in(document: Document) -> Scenario:
    ruleset = ruleset_of(document, "scenario")
    spec: AnyScenario = read(document, "scenario")
    library, doubts = library_for(document, spec)
    world, findings = set_up(ruleset, spec.title.strip() or whole_text(document.path.stem), spec, library)
    controls = {
        name: (side.control or (Control.ROOKIE if index else Control.HUMAN)).value
        for index, (name, side) in enumerate(spec.sides.items())
    }
    return Scenario(State(world), controls, (*doubts, *document.warnings(findings)))

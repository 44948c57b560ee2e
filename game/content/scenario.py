"""From a scenario file to the opening position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.content.alliances import ally
from game.content.catalogues import library_for, read, ruleset_of
from game.content.deployment import deploy, lay_terrain
from game.content.document import Document, whole_text
from game.content.duties import assign
from game.content.mission import brief
from game.content.models import AnyScenario, Control
from game.content.pictures import LARGEST_MAP, picture_named
from game.content.problems import BadFile, Problem
from game.content.reach import out_of_reach
from game.content.stock import locate, stock_scenarios
from game.rules import rule_system
from game.text.language import translate
from game.turns.library import Library
from game.turns.spec import Finding, Mistake, plain_key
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


@cache
def stock_scenario(name: str) -> Scenario:
    """Whatever files of that name lie about."""
    return load_scenario(stock_scenarios()[name])


def check(path: Path) -> tuple[Problem, ...]:
    """The errors and warnings of a scenario or a catalogue."""
    try:
        document = Document(path)
        if plain_key(document.top("kind")) == "catalogue":
            return library_for(document, read(document, "catalogue"))[1]
        return scenario_in(document, thorough=True).warnings
    except BadFile as bad:
        return bad.problems


def lay_table(ruleset: str, title: str, spec: AnyScenario, library: Library) -> tuple[World, list[Finding]]:
    """All that comes before the terrain and the units. An error leaves it unfit for them."""
    rules, area, world = rule_system(ruleset), spec.map, World()
    particulars = area.board, tuple(spec.sides), spec.rounds, spec.strict, area.medium, area.measure
    world.put(BATTLE, Setup(ruleset, title, spec.briefing.strip(), *particulars), spec.house)
    rules.furnish(world, library)
    return world, [*ally(world, spec), *rules.set_scene(world, spec)]


def spread_picture(world: World, document: Document, spec: AnyScenario) -> Iterator[Finding]:
    try:
        if spec.map.picture:
            world.put(BATTLE, picture_named(document.path, spec.map.picture, LARGEST_MAP))
    except Mistake as mistake:
        yield Finding(("map", "picture"), mistake.code, mistake.message)


def set_up(ruleset: str, title: str, spec: AnyScenario, library: Library) -> tuple[World, list[Finding]]:
    """The opening position, and what is wrong with it."""
    world, findings = lay_table(ruleset, title, spec, library)
    rules = rule_system(ruleset)
    if not all(finding.warning for finding in findings):
        return world, findings
    findings += (*lay_terrain(world, rules, spec), *deploy(world, rules, spec, library), *brief(world, rules, spec))
    if all(finding.warning for finding in findings):
        findings += rules.finish_scene(world, spec)
    return world, findings + assign(world, rules, spec)


def scenario_in(document: Document, *, thorough: bool = False) -> Scenario:
    """If `thorough`, it also looks for objectives that are out of reach, which takes a little longer."""
    ruleset = ruleset_of(document, "scenario")
    spec: AnyScenario = read(document, "scenario")
    library, doubts = library_for(document, spec)
    world, findings = set_up(ruleset, spec.title.strip() or whole_text(document.path.stem), spec, library)
    findings += spread_picture(world, document, spec)
    if thorough and all(finding.warning for finding in findings):
        findings += out_of_reach(world, rule_system(ruleset))
    controls = {
        name: (side.control or (Control.ROOKIE if index else Control.HUMAN)).value
        for index, (name, side) in enumerate(spec.sides.items())
    }
    return Scenario(State(world), controls, (*doubts, *document.warnings(findings)))

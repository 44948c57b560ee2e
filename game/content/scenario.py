"""From a scenario file to the opening position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.content.alliances import ally
from game.content.composing import whole_text
from game.content.deployment import deploy, lay_terrain
from game.content.document import Document
from game.content.dossier import Dossier
from game.content.doubts import OF_NAMES
from game.content.duties import assign
from game.content.mission import brief
from game.content.models import AnyScenario, Control
from game.content.pictures import map_picture
from game.content.problems import BadFile, Problem, capped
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
            return Dossier(document, "catalogue").verdict()
        return scenario_in(document, thorough=True).warnings
    except BadFile as bad:
        return bad.problems


def _lay_table(ruleset: str, title: str, spec: AnyScenario, library: Library) -> tuple[World, list[Finding]]:
    """All that comes before the terrain and the units."""
    rules, area, world = rule_system(ruleset), spec.map, World()
    particulars = area.board, tuple(spec.sides), spec.rounds, spec.strict, area.medium, area.measure
    world.put(BATTLE, Setup(ruleset, title, spec.briefing.strip(), *particulars), spec.house)
    rules.furnish(world, library)
    return world, [*ally(world, spec), *rules.set_scene(world, spec)]


def _spread_picture(world: World, document: Document, spec: AnyScenario) -> Iterator[Finding]:
    try:
        if spec.map.picture:
            world.put(BATTLE, map_picture(document.path, spec.map.picture))
    except Mistake as mistake:
        yield Finding(("map", "picture"), mistake.code, mistake.message)


def set_up(ruleset: str, title: str, spec: AnyScenario, library: Library) -> tuple[World, list[Finding]]:
    """The opening position, or as much of it as can be made, and what is wrong with it."""
    rules, (world, findings) = rule_system(ruleset), _lay_table(ruleset, title, spec, library)
    usual = rules.setting_model()
    unsound = {str(one.place[0]) for one in findings if not one.warning} & rules.setting_model.model_fields.keys()
    if unsound:
        # The rest is tried in the usual setting, where only its names can be judged.
        spec = spec.model_copy(update={key: getattr(usual, key) for key in unsound})
        world, faults = _lay_table(ruleset, title, spec, library)
        if any(str(one.place[0]) != "sides" and not one.warning for one in faults):
            return world, [*findings, *lay_terrain(world, rules, spec)]
    later = [*lay_terrain(world, rules, spec), *capped(deploy(world, rules, spec, library))]
    later += (*brief(world, rules, spec), *capped(rules.finish_scene(world, spec)), *assign(world, rules, spec))
    return world, findings + [one for one in later if not unsound or one.code.startswith(OF_NAMES)]


def staged(dossier: Dossier) -> tuple[World, list[Finding]]:
    """Of a scenario that has a `spec`."""
    spec, document = dossier.spec, dossier.document
    world, findings = set_up(
        dossier.ruleset, spec.title.strip() or whole_text(document.path.stem), spec, dossier.library
    )
    return world, [*findings, *_spread_picture(world, document, spec)]


def judged(dossier: Dossier, world: World, findings: list[Finding], *, thorough: bool) -> Scenario:
    """If `thorough`, it also looks for objectives that are out of reach, which takes longer. Raises `BadFile`."""
    warnings = dossier.verdict(findings)
    if thorough and (doubts := list(out_of_reach(world, rule_system(dossier.ruleset)))):
        warnings = dossier.verdict(findings + doubts)
    controls = {
        name: (side.control or (Control.ROOKIE if index else Control.HUMAN)).value
        for index, (name, side) in enumerate(dossier.spec.sides.items())
    }
    return Scenario(State(world), controls, warnings)


def scenario_in(document: Document, *, thorough: bool = False) -> Scenario:
    """Raises `BadFile`."""
    dossier = Dossier(document, "scenario")
    return judged(dossier, *(staged(dossier) if dossier.spec else (World(), [])), thorough=thorough)

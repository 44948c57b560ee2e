"""From a scenario file to the opening position."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from game.content.document import Document, whole_text
from game.content.models import FORMAT, CatalogueSpec, Control, ScenarioSpec
from game.content.problems import BadFile, Problem, findings_in
from game.content.stock import locate
from game.files import ASSETS
from game.rules import DEFAULT, MODULES, rule_system
from game.text import msg
from game.text.language import translate
from game.turns.contract import Rules
from game.turns.orders import folded, look_up, suggesting
from game.turns.spec import DesignSpec, Finding, Place, Spec, plain_key
from game.turns.state import BATTLE, Setup, State, setup_of
from game.world.geometry import Pose
from game.world.sweep import overlapping
from game.world.units import Body, Unit, describe, name_of, pose_of
from game.world.world import World

S = TypeVar("S", bound=Spec)
PLAYABLE = (Control.HUMAN, Control.RANDOM, Control.ROOKIE)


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
            _designs_in(document)
            return ()
        return scenario_in(document).warnings
    except BadFile as bad:
        return bad.problems


def scenario_in(document: Document) -> Scenario:
    ruleset = _ruleset(document, "scenario")
    rules = rule_system(ruleset)
    model: Any = ScenarioSpec
    spec = _validated(document, model[rules.design_model, rules.unit_model, rules.house_model])

    world = World()
    title = spec.title.strip() or whole_text(document.path.stem)
    setup = Setup(ruleset, title, spec.briefing.strip(), spec.map.size, tuple(spec.sides), spec.rounds, spec.strict)
    world.put(BATTLE, setup, spec.house)
    for feature in spec.map.terrain:
        world.spawn(feature.feature())
    findings = list(_deploy(world, rules, spec))

    controls = {}
    for index, (name, side) in enumerate(spec.sides.items()):
        control = side.control or (Control.ROOKIE if index else Control.HUMAN)
        if control not in PLAYABLE:
            stand_in = msg("there is no {level} player in this version; a rookie plays instead", level=control.value)
            findings.append(Finding(("sides", name, "control"), "level_unavailable", stand_in, warning=True))
        controls[name] = (control if control in PLAYABLE else Control.ROOKIE).value
    return Scenario(State(world), controls, _only_warnings(document, findings))


def stock_catalogue(ruleset: str) -> Path:
    return ASSETS / "catalogues" / f"{ruleset}.yaml"


@cache
def stock_designs(ruleset: str) -> dict[str, DesignSpec]:
    path = stock_catalogue(ruleset)
    return _designs_in(Document(path)) if path.is_file() else {}


def _designs_in(document: Document) -> dict[str, DesignSpec]:
    model: Any = CatalogueSpec
    spec = _validated(document, model[rule_system(_ruleset(document, "catalogue")).design_model])
    _only_warnings(document, [])
    return dict(spec.vehicles)


def _ruleset(document: Document, kind: str) -> str:
    """Check the three keys that say how to read the rest."""
    findings = []
    if (version := str(document.top("format") or FORMAT).strip()) not in (str(FORMAT), f"{FORMAT}.0"):
        problem = msg("this file is in format {found}; this version reads format {known}", found=version, known=FORMAT)
        findings.append(Finding(("format",), "bad_format", problem))
    if (found := plain_key(document.top("kind") or "scenario")) != kind:
        findings.append(
            Finding(("kind",), "wrong_kind", msg("expected 'kind: {kind}', not '{found}'", kind=kind, found=found))
        )
    if (ruleset := plain_key(document.top("ruleset") or DEFAULT)) not in MODULES:
        problem = suggesting(msg("there is no rule system '{name}'", name=ruleset), ruleset, MODULES)
        findings.append(Finding(("ruleset",), "unknown_ruleset", problem))
    if findings:
        raise BadFile(document.problems(findings))
    return ruleset


def _validated(document: Document, model: type[S]) -> S:
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        raise BadFile(document.problems(findings_in(error))) from None


def _only_warnings(document: Document, findings: list[Finding]) -> tuple[Problem, ...]:
    problems = tuple(document.problems(findings))
    if any(problem.severity == "error" for problem in problems):
        raise BadFile(problems)
    return problems


def _deploy(world: World, rules: Rules, spec: ScenarioSpec[Any, Any, Any]) -> Iterator[Finding]:
    taken: set[str] = set()
    for side, forces in spec.sides.items():
        for name, entry in forces.units.items():
            place: Place = ("sides", side, "units", name)
            if folded(name) in taken:
                yield Finding(place, "duplicate_unit", msg("there is already a unit called '{name}'", name=name))
            taken.add(folded(name))
            own = look_up(entry.vehicle, spec.vehicles)
            designs = spec.vehicles if own else stock_designs(setup_of(world).ruleset) | spec.vehicles
            if (model := look_up(entry.vehicle, designs)) is None:
                problem = suggesting(msg("there is no vehicle '{name}'", name=entry.vehicle), entry.vehicle, designs)
                yield Finding((*place, "vehicle"), "unknown_vehicle", problem)
                continue
            design = designs[model]
            body = Body(Pose(entry.at[0], entry.at[1], entry.heading % 360), *design.footprint)
            unit = world.spawn(Unit(name, side, model, design.sprite or model), body)
            for finding in (*rules.spawn(world, unit, design, entry), *_misplacement(world, unit)):
                yield finding._replace(place=place + finding.place)


def _misplacement(world: World, unit: int) -> Iterator[Finding]:
    name = name_of(world, unit)
    if not setup_of(world).on_map(pose_of(world, unit)):
        yield Finding(("at",), "off_map", msg("{unit} is off the map", unit=name))
    elif (other := overlapping(world, unit)) is not None:
        yield Finding(("at",), "overlap", msg("{unit} overlaps {other}", unit=name, other=describe(world, other)))

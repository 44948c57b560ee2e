"""What a scenario's text comes to: its problems, and as much of its opening position as can be made out."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from game.content.catalogues import gathered, included, model_for, ruleset_of, unit_model, without_variants
from game.content.deployment import deploy, lay_terrain
from game.content.document import Document
from game.content.keys import at, key_in, listed, named_at, with_value
from game.content.models import AnyScenario, SideSpec
from game.content.problems import BadFile, Problem
from game.content.scenario import Scenario, lay_table, scenario_in, spread_picture
from game.rules import DEFAULT, rule_system
from game.turns.contract import Rules
from game.turns.library import Library
from game.turns.spec import Place
from game.turns.state import State

Model = TypeVar("Model", bound=BaseModel)

MOST_PRUNINGS = 12
_ANY_SIDES = {side: {"units": {side: {"vehicle": side, "at": ["0", "0"]}}} for side in ("blue", "red")}


@dataclass(frozen=True)
class Proof:
    """With no `document` the text is not even YAML, or is for no known rule system, and cannot be edited."""

    document: Document | None
    problems: tuple[Problem, ...]
    scenario: Scenario | None
    state: State
    library: Library

    @property
    def data(self) -> dict[str, Any]:
        return self.document.data if self.document else {}

    @property
    def rules(self) -> Rules:
        return rule_system(self.state.setup.ruleset)

    @staticmethod
    def of(path: Path, text: str) -> "Proof":
        try:
            ruleset_of(document := Document(path, text), "scenario")
        except BadFile as bad:
            return Proof(None, bad.problems, None, *_roughly(Document(path, f"ruleset: {DEFAULT}")))
        try:
            scenario = scenario_in(document, thorough=True)
        except BadFile as bad:
            return Proof(document, bad.problems, None, *_roughly(document))
        return Proof(document, scenario.warnings, scenario, scenario.opening, _library(document, _spec(document)))

    @cached_property
    def located(self) -> list[tuple[Place, Problem]]:
        return [(self.place_of(problem), problem) for problem in self.problems]

    def place_of(self, problem: Problem) -> Place:
        """Empty if it is in another file."""
        if not self.document or problem.file != str(self.document.path):
            return ()
        return self.document.place_at(problem.line, problem.column)


def _roughly(document: Document) -> tuple[State, Library]:
    """The terrain and the units, less whatever is at fault."""
    ruleset, spec = ruleset_of(document, "scenario"), _spec(document)
    rules, library = rule_system(ruleset), _library(document, spec)
    world, findings = lay_table(ruleset, spec.title, spec, library)
    if unsound := {str(finding.place[0]) for finding in findings if not finding.warning}:
        defaults = {
            key: rules.setting_model.model_fields[key].get_default(call_default_factory=True)
            for key in unsound & rules.setting_model.model_fields.keys()
        }
        spec = spec.model_copy(update=defaults)
        world, findings = lay_table(ruleset, spec.title, spec, library)
    # Each of these does its work as it is read, and what it finds has been reported.
    list(lay_terrain(world, rules, spec))
    list(spread_picture(world, document, spec))
    if all(finding.warning for finding in findings):
        list(deploy(world, rules, spec, library))
    return State(world), library


def _spec(document: Document) -> AnyScenario:
    """Its sides may be fewer, and emptier, than a scenario's can be."""
    ruleset = ruleset_of(document, "scenario")
    model: Any = model_for(ruleset, "scenario")
    spec = salvaged(model, with_value(without_variants(document), ("sides",), _ANY_SIDES))
    sides = {}
    for side in named_at(document.data, "sides") or _ANY_SIDES:
        entries = named_at(document.data, "sides", side, "units")
        units = {name: one for name, keys in entries.items() if (one := salvaged(unit_model(ruleset), keys))}
        sides[side] = SideSpec[Any].model_construct(units=units)
    whole: AnyScenario = (spec or model.model_validate({"sides": _ANY_SIDES})).model_copy(update={"sides": sides})
    return whole


def _library(document: Document, spec: AnyScenario) -> Library:
    others = []
    with suppress(BadFile):
        others = included(document, spec)
    return gathered(document, spec, others)[0]


def salvaged(model: type[Model], data: Any) -> Model | None:
    """Read with each faulty part left out, and then each part that cannot do without it."""
    for _ in range(MOST_PRUNINGS):
        try:
            return model.model_validate(data)
        except ValidationError as error:
            places = {_typed_part(data, detail["loc"]) for detail in error.errors()}
        if () in places:
            break
        for place in sorted(places, key=lambda place: [str(part).zfill(9) for part in place], reverse=True):
            data = with_value(data, place, None)
    return None


def _typed_part(data: Any, place: Place) -> Place:
    for depth, part in enumerate(place):
        if isinstance(part, int):
            is_there = part < len(listed(data))
        else:
            is_there = isinstance(data, dict) and key_in(data, part) in data
        if not is_there:
            return place[:depth]
        data = at(data, part)
    return place

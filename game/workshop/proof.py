"""What a scenario's text comes to: its problems, and as much of its opening position as can be made out."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.catalogues import ruleset_of
from game.content.document import Document
from game.content.dossier import Dossier
from game.content.keys import as_typed, named_at
from game.content.problems import BadFile, Problem
from game.content.salvage import NOWHERE
from game.content.scenario import Scenario, judged, staged
from game.rules import DEFAULT, rule_system
from game.turns.contract import Rules
from game.turns.duties import Duty
from game.turns.library import Library
from game.turns.objectives import Objective
from game.turns.spec import Place
from game.turns.state import BATTLE, Setup, State
from game.turns.triggers import Trigger
from game.world.units import Unit
from game.world.world import World

USUAL_SIDES = ("blue", "red")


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
            ruleset = ruleset_of(document := Document(path, text), "scenario")
        except BadFile as bad:
            return Proof(None, bad.problems, None, *_bare_table(path, DEFAULT))
        try:
            dossier = Dossier(document, "scenario")
        except BadFile as bad:
            return Proof(document, bad.problems, None, *_bare_table(path, ruleset))
        world, findings = staged(dossier) if dossier.spec else (World(), [])
        try:
            scenario = judged(dossier, world, findings, thorough=True)
        except BadFile as bad:
            table = _roughly(dossier, world) if dossier.spec else _bare_table(path, ruleset)
            return Proof(document, bad.problems, None, *table)
        return Proof(document, scenario.warnings, scenario, scenario.opening, dossier.library)

    @cached_property
    def located(self) -> list[tuple[Place, Problem]]:
        return [(self.place_of(problem), problem) for problem in self.problems]

    def place_of(self, problem: Problem) -> Place:
        """Empty if it is in another file."""
        if not self.document or problem.file != str(self.document.path):
            return ()
        return self.document.place_at(problem.line, problem.column)


def _roughly(dossier: Dossier, world: World) -> tuple[State, Library]:
    """Without the sides and units that only stand in for what is missing, or the mission that may name them."""
    data = dossier.document.data
    for kind in (Objective, Trigger, Duty):
        for entity, _ in world.all(kind):
            world.erase(entity)
    for entity, unit in world.all(Unit):
        entry = dossier.spec.sides[unit.side].units[unit.name]
        if as_typed(entry.at) == NOWHERE:
            world.erase(entity)
    world.change(BATTLE, Setup, sides=tuple(named_at(data, "sides")) or USUAL_SIDES)
    return State(world), dossier.library


def _bare_table(path: Path, ruleset: str) -> tuple[State, Library]:
    dossier = Dossier(Document(path, f"ruleset: {ruleset}"), "scenario")
    return _roughly(dossier, staged(dossier)[0])

"""The model that each rule system reads a file with, and its stock catalogue."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, create_model

from game.content.conduct import Conduct
from game.content.document import Document
from game.content.models import FORMAT, CatalogueSpec, MapSpec, ScenarioSpec
from game.content.problems import BadFile
from game.files import ASSETS
from game.rules import DEFAULT, MODULES, rule_system
from game.text import Message, msg
from game.text.failures import unknown_format
from game.text.typed import plain_figure
from game.turns.contract import Rules
from game.turns.library import Library, Shelf
from game.turns.orders import suggesting
from game.turns.spec import LONGEST_NAME, Finding, MediumWord, Name, Spec, plain_key


def needs_kind(kind: str) -> Message:
    return msg("this file needs the line 'kind: {kind}'", kind=kind)


def ruleset_of(document: Document, kind: str) -> str:
    """Check the three keys that say how to read the rest."""
    findings = []
    if (version := plain_figure(str(document.top("format") or FORMAT))) not in (str(FORMAT), f"{FORMAT}.0"):
        problem = unknown_format(version[:LONGEST_NAME], FORMAT)
        findings.append(Finding(("format",), "bad_format", problem))
    if (found := plain_key(document.top("kind") or "scenario")) != kind:
        wrong = msg("expected 'kind: {kind}', not '{found}'", kind=kind, found=found[:LONGEST_NAME])
        problem = wrong if document.top("kind") else needs_kind(kind)
        findings.append(Finding(("kind",), "wrong_kind", problem))
    if (ruleset := named_ruleset(document)) not in MODULES:
        problem = suggesting(msg("there is no rule system '{name}'", name=ruleset[:LONGEST_NAME]), ruleset, MODULES)
        findings.append(Finding(("ruleset",), "unknown_ruleset", problem))
    if findings:
        raise BadFile(document.problems(findings))
    return ruleset


@cache
def model_for(ruleset: str, kind: str) -> type[Spec]:
    rules = rule_system(ruleset)
    generic: Any = ScenarioSpec if kind == "scenario" else CatalogueSpec
    parts = rules.design_model, unit_model(ruleset), rules.house_model, rules.weather_model
    by_name: Any = dict
    shelves: dict[str, Any] = {
        key: (by_name[Name, model], Field(default_factory=dict)) for key, model in rules.shelf_models.items()
    }
    bases = [generic[parts if kind == "scenario" else parts[0]]]
    if kind == "scenario":
        bases.append(rules.setting_model)
        shelves["map"] = (area := _map_model(rules)), Field(default_factory=area)
    model: type[Spec] = create_model(kind.title(), __base__=tuple(bases), **shelves)
    return model


@cache
def unit_model(ruleset: str) -> type[Spec]:
    return create_model("Unit", __base__=(rule_system(ruleset).unit_model, Conduct))


def _map_model(rules: Rules) -> type[MapSpec]:
    class Map(MapSpec):
        measure, media = rules.measure, rules.media
        medium: MediumWord = rules.media[0]

    return Map


def stock_catalogue(ruleset: str) -> Path:
    return ASSETS / "catalogues" / f"{ruleset}.yaml"


@cache
def _stock(ruleset: str) -> Spec | None:
    path, model = stock_catalogue(ruleset), model_for(ruleset, "catalogue")
    return model.model_validate(Document(path).data) if path.is_file() else None


def stock_designs(ruleset: str) -> dict[str, Any]:
    return dict(getattr(_stock(ruleset), "vehicles", {}))


def stock_library(ruleset: str) -> Library:
    return Library({key: Shelf({}, getattr(_stock(ruleset), key, {})) for key in shelf_keys(ruleset)})


def shelf_keys(ruleset: str) -> tuple[str, ...]:
    return ("vehicles", *rule_system(ruleset).shelf_models)


def named_ruleset(document: Document) -> str:
    return plain_key(document.top("ruleset") or DEFAULT)

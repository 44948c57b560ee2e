"""Reading a file with its rule system's models, and gathering the catalogues that it includes."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError, create_model

from game.content.conduct import Conduct
from game.content.designs import SPRITES, VEHICLES, Assembly, variants_in
from game.content.document import Document
from game.content.keys import named_at, with_value
from game.content.models import FORMAT, MOST_INCLUDES, CatalogueSpec, MapSpec, ScenarioSpec
from game.content.pictures import linked
from game.content.problems import BadFile, Problem, findings_in
from game.files import ASSETS
from game.rules import DEFAULT, MODULES, rule_system
from game.text import msg
from game.text.failures import unknown_format
from game.turns.contract import Rules
from game.turns.library import Library, Shelf
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding, MediumWord, Mistake, Name, Place, Spec, plain_key
from game.world.units import Picture

Catalogue = CatalogueSpec[Any]


def ruleset_of(document: Document, kind: str) -> str:
    """Check the three keys that say how to read the rest."""
    findings = []
    if (version := str(document.top("format") or FORMAT).strip()) not in (str(FORMAT), f"{FORMAT}.0"):
        problem = unknown_format(version, FORMAT)
        findings.append(Finding(("format",), "bad_format", problem))
    if (found := plain_key(document.top("kind") or "scenario")) != kind:
        wrong = msg("expected 'kind: {kind}', not '{found}'", kind=kind, found=found)
        problem = wrong if document.top("kind") else msg("this file needs the line 'kind: {kind}'", kind=kind)
        findings.append(Finding(("kind",), "wrong_kind", problem))
    if (ruleset := _named_ruleset(document)) not in MODULES:
        problem = suggesting(msg("there is no rule system '{name}'", name=ruleset), ruleset, MODULES)
        findings.append(Finding(("ruleset",), "unknown_ruleset", problem))
    if findings:
        raise BadFile(document.problems(findings))
    return ruleset


def read(document: Document, kind: str) -> Any:
    """A scenario or a catalogue, as a model. Raises `BadFile`."""
    try:
        spec = model_for(ruleset_of(document, kind), kind).model_validate(without_variants(document))
    except ValidationError as error:
        raise BadFile(document.problems(findings_in(error))) from None
    if kind == "catalogue":
        document.warnings()
    return spec


def without_variants(document: Document) -> dict[str, Any]:
    if not (variants := variants_in(document)):
        return document.data
    whole = {name: keys for name, keys in named_at(document.data, VEHICLES).items() if name not in variants}
    data: dict[str, Any] = with_value(document.data, (VEHICLES,), whole)
    return data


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
def _stock(ruleset: str) -> Catalogue | None:
    path = stock_catalogue(ruleset)
    return read(Document(path), "catalogue") if path.is_file() else None


def stock_designs(ruleset: str) -> dict[str, Any]:
    return dict(getattr(_stock(ruleset), "vehicles", {}))


def stock_library(ruleset: str) -> Library:
    return Library({key: Shelf({}, getattr(_stock(ruleset), key, {})) for key in shelf_keys(ruleset)})


def shelf_keys(ruleset: str) -> tuple[str, ...]:
    return ("vehicles", *rule_system(ruleset).shelf_models)


def library_for(document: Document, spec: Catalogue) -> tuple[Library, tuple[Problem, ...]]:
    """With its warnings, each in the file that holds the entry. Raises `BadFile`.

    A file's own entries come before those it includes, a later include before an earlier, and stock last.
    """
    library, faults = gathered(document, spec, included(document, spec))
    return library, tuple(warning for source, found in faults if found for warning in source.warnings(found))


def gathered(
    document: Document, spec: Catalogue, others: list[tuple[Document, Catalogue]]
) -> tuple[Library, list[tuple[Document, list[Finding]]]]:
    """The entries that can be read, and what is wrong in each file."""
    rules, library = rule_system(ruleset := _named_ruleset(document)), stock_library(ruleset)
    sprites: dict[str, Picture | None] = {}
    homes: dict[Place, list[Finding]] = {}
    faults = []
    for source, catalogue in (*others, (document, spec)):
        assembly = Assembly(source, rules.design_model, catalogue.vehicles, library[VEHICLES], sprites)
        faults.append((source, assembly.findings))
        for key in shelf_keys(ruleset):
            entries, shelf = assembly.designs if key == VEHICLES else getattr(catalogue, key), library[key]
            kept = {name: entry for name, entry in shelf.own.items() if not look_up(name, entries)}
            library[key] = Shelf(kept | entries, shelf.stock)
            homes |= {(key, name): assembly.findings for name in entries}
    library[SPRITES] = Shelf(sprites)
    for finding in rules.vet(library):
        homes[finding.place[:2]].append(finding)
    return library, faults


def included(document: Document, spec: Catalogue) -> list[tuple[Document, Catalogue]]:
    """Each catalogue once, after those that it includes itself."""
    found: dict[str, tuple[Document, Catalogue]] = {}

    def gather(holder: Document, paths: list[str], chain: tuple[str, ...]) -> None:
        for index, text in enumerate(paths):
            try:
                path = _reached(holder, text, chain, len(found))
            except Mistake as mistake:
                raise BadFile(holder.problems([Finding(("include", index), "bad_include", mistake.message)])) from None
            if (real := os.path.realpath(path)) not in found:
                source = Document(path)
                catalogue = read(source, "catalogue")
                if (theirs := _named_ruleset(source)) != _named_ruleset(holder):
                    problem = msg("'{file}' is for {ruleset}", file=text, ruleset=theirs)
                    holder.warnings([Finding(("include", index), "bad_include", problem)])
                gather(source, catalogue.include, (*chain, real))
                found[real] = source, catalogue

    gather(document, spec.include, (os.path.realpath(document.path),))
    return list(found.values())


def _reached(holder: Document, text: str, chain: tuple[str, ...], so_far: int) -> Path:
    if os.path.realpath(path := linked(holder.path, text)) in chain:
        raise Mistake("bad_include", msg("'{file}' ends up including itself", file=text))
    if so_far + len(chain) > MOST_INCLUDES:
        raise Mistake("bad_include", msg("more than {count} catalogues are included", count=MOST_INCLUDES))
    return path


def _named_ruleset(document: Document) -> str:
    return plain_key(document.top("ruleset") or DEFAULT)

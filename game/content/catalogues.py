"""Reading a file with its rule system's models, and gathering the catalogues that it includes."""

import os
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

from pydantic import Field, ValidationError, create_model

from game.content.conduct import Conduct
from game.content.document import Document
from game.content.models import FORMAT, MOST_INCLUDES, CatalogueSpec, MapSpec, ScenarioSpec
from game.content.problems import BadFile, Problem, findings_in
from game.files import ASSETS
from game.rules import DEFAULT, MODULES, rule_system
from game.text import Message, msg
from game.turns.contract import Rules
from game.turns.library import Library, Shelf
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding, MediumWord, Name, Place, Spec, plain_key

Catalogue = CatalogueSpec[Any]


def ruleset_of(document: Document, kind: str) -> str:
    """Check the three keys that say how to read the rest."""
    findings = []
    if (version := str(document.top("format") or FORMAT).strip()) not in (str(FORMAT), f"{FORMAT}.0"):
        problem = msg("this file is in format {found}; this version reads format {known}", found=version, known=FORMAT)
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
        spec = model_for(ruleset_of(document, kind), kind).model_validate(document.data)
    except ValidationError as error:
        raise BadFile(document.problems(findings_in(error))) from None
    if kind == "catalogue":
        document.warnings()
    return spec


@cache
def model_for(ruleset: str, kind: str) -> type[Spec]:
    rules = rule_system(ruleset)
    generic: Any = ScenarioSpec if kind == "scenario" else CatalogueSpec
    parts = (rules.design_model, _unit_model(rules), rules.house_model) if kind == "scenario" else rules.design_model
    by_name: Any = dict
    shelves: dict[str, Any] = {
        key: (by_name[Name, model], Field(default_factory=dict)) for key, model in rules.shelf_models.items()
    }
    bases = [generic[parts]]
    if kind == "scenario":
        bases.append(rules.setting_model)
        shelves["map"] = (area := _map_model(rules)), Field(default_factory=area)
    model: type[Spec] = create_model(kind.title(), __base__=tuple(bases), **shelves)
    return model


def _unit_model(rules: Rules) -> type[Spec]:
    return create_model("Unit", __base__=(rules.unit_model, Conduct))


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


def shelf_keys(ruleset: str) -> tuple[str, ...]:
    return ("vehicles", *rule_system(ruleset).shelf_models)


def library_for(document: Document, spec: Catalogue) -> tuple[Library, tuple[Problem, ...]]:
    """With its warnings, each in the file that holds the entry. Raises `BadFile`.

    A file's own entries come before those it includes, a later include before an earlier, and stock last.
    """
    ruleset, library = _named_ruleset(document), Library()
    sources = [*included(document, spec), (document, spec)]
    homes: dict[Place, Document] = {}
    for key in shelf_keys(ruleset):
        own: dict[str, Any] = {}
        for source, catalogue in sources:
            entries = getattr(catalogue, key)
            own = {name: entry for name, entry in own.items() if not look_up(name, entries)} | entries
            homes |= {(key, name): source for name in entries}
        library[key] = Shelf(own, getattr(_stock(ruleset), key, {}))
    findings = list(rule_system(ruleset).vet(library))
    faults = ((source, [one for one in findings if homes[one.place[:2]] is source]) for source, _ in sources)
    return library, tuple(warning for source, found in faults if found for warning in source.warnings(found))


def included(document: Document, spec: Catalogue) -> list[tuple[Document, Catalogue]]:
    """Each catalogue once, after those that it includes itself."""
    found: dict[str, tuple[Document, Catalogue]] = {}

    def gather(holder: Document, paths: list[str], chain: tuple[str, ...]) -> None:
        for index, text in enumerate(paths):
            path = holder.path.parent / text.strip().replace("\\", "/")
            if problem := _unreachable(text, path, chain, len(found)):
                holder.warnings([Finding(("include", index), "bad_include", problem)])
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


def _unreachable(text: str, path: Path, chain: tuple[str, ...], so_far: int) -> Message | None:
    if PureWindowsPath(text.strip()).anchor:
        return msg("give '{file}' as a path from this file’s folder", file=text)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return msg("there is no file '{file}' beside this one", file=text)
    if os.path.realpath(path) in chain:
        return msg("'{file}' ends up including itself", file=text)
    if so_far + len(chain) > MOST_INCLUDES:
        return msg("more than {count} catalogues are included", count=MOST_INCLUDES)
    return None


def _named_ruleset(document: Document) -> str:
    return plain_key(document.top("ruleset") or DEFAULT)

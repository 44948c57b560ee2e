"""A GM's hand on the units: moving, adding, removing and changing them."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pydantic import ValidationError

from game.battle.gm.desk import aside
from game.common.characters import CHARACTERS
from game.content.catalogues import stock_library
from game.content.deployment import deploy_one
from game.content.designs import SPRITES, VEHICLES
from game.content.keys import as_typed, free_name, named_at
from game.content.problems import findings_in
from game.content.transcript import damage_of, design_keys, unit_keys
from game.text import Message, msg
from game.turns import hiding, triggers
from game.turns.contract import Rules
from game.turns.deploying import set_down
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.library import Library, Shelf
from game.turns.orders import IllegalOrder
from game.turns.spec import Finding
from game.turns.state import Reserve, State, setup_of
from game.turns.steward import Keys
from game.world.geometry import Pose
from game.world.units import Body, Fate, Hidden, Out, Picture, Unit, is_extra, is_fighting, name_of, names_in, pose_of
from game.world.world import World

UNIT, DESIGN = "unit", "design"


def move(rules: Rules, unit: int, pose: Pose, draft: Draft) -> None:
    set_down(rules, draft.world, unit, pose)
    _ask_again(rules, draft)
    (x, y, heading), setup = pose_of(draft.world, unit), setup_of(draft.world)
    place = {"x": round(setup.metres(x)), "y": round(setup.metres(y)), "heading": round(heading)}
    draft.tell(aside(msg("moves {unit} to {x}, {y}, heading {heading}", unit=name_of(draft.world, unit), **place)))


def remove(rules: Rules, unit: int, draft: Draft) -> None:
    """A unit counts as withdrawn. A wreck is only cleared away."""
    world, name = draft.world, name_of(draft.world, unit)
    draft.tell(aside(msg("removes {unit}", unit=name)))
    fighting = is_fighting(world, unit)
    if fighting or world.has(unit, Reserve):
        world.put(unit, Out(Fate.WITHDRAWN))
    world.drop(unit, Body)
    world.drop(unit, Reserve)
    if fighting:
        draft.tell(Event(Kind.WITHDRAWN, msg("{unit} withdraws", unit=name), "G7", unit))
    _ask_again(rules, draft)


def bring_on(rules: Rules, unit: int, draft: Draft) -> None:
    draft.tell(aside(msg("brings on {unit}", unit=name_of(draft.world, unit))))
    triggers.arrive(rules, draft, unit)


def set_hull(rules: Rules, unit: int, points: int, draft: Draft) -> None:
    full = rules.token(State(draft.world), unit).full_hull
    if not 1 <= points <= full:
        raise IllegalOrder("bad_number", msg("its hull is from 1 to {full}", full=full))
    rules.steward.set_hull(draft.world, unit, points)
    draft.tell(aside(msg("sets the hull of {unit} to {points}", unit=name_of(draft.world, unit), points=points)))


def garage(rules: Rules, world: World) -> Library:
    """The designs in this battle, and the stock."""
    library = stock_library(setup_of(world).ruleset)
    built = {
        unit.design: entity
        for entity, unit in world.all(Unit)
        if world.has(entity, rules.design_model) and not is_extra(world, entity) and not _is_a_person(world, entity)
    }
    designs = {name: world.get(entity, rules.design_model) for name, entity in built.items()}
    library[VEHICLES] = Shelf(designs, library[VEHICLES].stock)
    library[SPRITES] = Shelf({name: world.find(entity, Picture) for name, entity in built.items()})
    return library


def _is_a_person(world: World, unit: int) -> bool:
    body = world.find(unit, Body)
    return body.on_foot if body else world.get(unit, Unit).design == "person"


def add(rules: Rules, side: str, design: str, pose: Pose, draft: Draft, *, hidden: bool = False) -> None:
    """With a standard crew. It takes its place in the order of play as a reserve would."""
    world, scale, library = draft.world, setup_of(draft.world).scale, garage(rules, draft.world)
    name, found = free_name(design, (*names_in(world), *setup_of(world).sides)), library[VEHICLES].find(design)
    keys = rules.steward.under_way(found[1]) if found else {}
    keys |= {"vehicle": design, "at": [pose.x * scale, pose.y * scale], "heading": pose.heading, "hidden": hidden}
    if faults := _spawn(rules, world, name, side, keys, library):
        raise IllegalOrder(faults[0].code, faults[0].message)
    unit = names_in(world)[name]
    draft.tell(aside(msg("adds {unit} to {side}", unit=name, side=side)))
    if not hidden:
        draft.tell(Event(Kind.REVEAL, msg("{unit} arrives", unit=name), "", unit))
    if draft.turn.round:
        rules.join(draft, unit)


def sheet_of(rules: Rules, world: World, unit: int) -> Keys:
    """What `edit` takes: the unit's keys and its design's, as a scenario would give them."""
    sheet: Keys = as_typed({UNIT: unit_keys(rules, world, unit), DESIGN: design_keys(rules, world, unit)})
    return sheet


def edit(rules: Rules, unit: int, sheet: Keys, draft: Draft) -> None:
    """The unit is built afresh from its old sheet and from its new one, and only what differs is changed.

    So it keeps its damage, its wounds and what it has done this turn, of which a sheet says nothing.
    """
    world, old = draft.world, sheet_of(rules, draft.world, unit)
    (before, known), (after, faults) = (_afresh(rules, world, unit, keys) for keys in (old, sheet))
    if new := [fault for fault in faults if fault.code not in {one.code for one in known} or not after]:
        raise IllegalOrder(new[0].code, new[0].message)
    draft.tell(aside(msg("changes {unit}", unit=name_of(world, unit)), *_differences(old, sheet, ())))
    damage, pose = damage_of(rules, world, unit), pose_of(world, unit)
    if Hidden not in after:
        hiding.reveal(draft, unit)
    for kind in {**before, **after}:
        if kind not in after:
            world.drop(unit, kind)
        elif before.get(kind) != after[kind]:
            world.put(unit, _merged(world.find(unit, kind), before.get(kind), after[kind]))
    world.change(unit, Body, pose=pose)
    rules.steward.refit(world, unit)
    rules.steward.set_hull(world, unit, max(1, rules.token(State(world), unit).full_hull - damage))
    _ask_again(rules, draft, unit)


def _afresh(rules: Rules, world: World, unit: int, sheet: Keys) -> tuple[dict[type, Any], list[Finding]]:
    """Its components, if it can be built at all, and its errors."""
    trial, library, own = world.copy(), stock_library(setup_of(world).ruleset), world.get(unit, Unit)
    trial.drop(unit, Body)
    keys = dict(sheet[UNIT])
    try:
        if sheet.get(DESIGN) is not None:
            library[VEHICLES] = Shelf({own.design: (design := rules.design_model.model_validate(sheet[DESIGN]))})
            keys["vehicle"] = own.design
            if rules.steward.posts(design):
                # Their figures are on the sheet, so any name will do.
                anyone = rules.shelf_models[CHARACTERS]()
                library[CHARACTERS] = Shelf(dict.fromkeys(map(str, named_at(keys, "crew").values()), anyone))
    except ValidationError as error:
        return {}, list(findings_in(error))
    faults = _spawn(rules, trial, own.name, own.side, keys, library)
    built = [entity for entity, _ in trial.all(Unit) if not world.has(entity, Unit)]
    return trial.components(built[0]) if built else {}, faults


def _spawn(rules: Rules, world: World, name: str, side: str, keys: Keys, library: Library) -> list[Finding]:
    try:
        entry = rules.unit_model.model_validate(as_typed(keys))
    except ValidationError as error:
        return list(findings_in(error))
    rules.steward.expect(world)
    return [finding for finding in deploy_one(world, rules, name, side, entry, library) if not finding.warning]


def _merged(live: Any, before: Any, after: Any) -> Any:
    if before == after:
        return live
    if not type(live) is type(before) is type(after):
        return after
    if is_dataclass(live) and not isinstance(live, type):
        names = (field.name for field in fields(live))
        return replace(
            live, **{name: _merged(*(getattr(one, name) for one in (live, before, after))) for name in names}
        )
    if type(live) is tuple and all(hasattr(one, "name") for one in (*live, *before, *after)):
        lives, befores = ({one.name: one for one in items} for items in (live, before))
        return tuple(_merged(lives.get(one.name), befores.get(one.name), one) for one in after)
    return after


def _differences(old: Any, new: Any, place: tuple[str, ...]) -> Iterator[Message]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*place, key))
    elif old != new:
        was, now = (
            "…" if isinstance(one, dict) else ", ".join(map(str, one)) if isinstance(one, list) else one or "–"
            for one in (old, new)
        )
        yield msg("{key}: {old} to {new}", key=".".join(place[1:]), old=was, new=now)


def _ask_again(rules: Rules, draft: Draft, changed: int | None = None) -> None:
    """Sealed orders were given for a position that is no more. A `changed` unit may have other stations, too."""
    turn = draft.turn
    owed = (*(decision for decision, _ in turn.sealed), *turn.pending)
    afresh = any(decision.sealed and decision.unit == changed for decision in owed)
    draft.turn = replace(turn, sealed=(), pending=tuple(one for one in owed if not (afresh and one.unit == changed)))
    if afresh and changed is not None:
        rules.join(draft, changed)

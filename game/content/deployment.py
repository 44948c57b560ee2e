"""Putting a scenario's terrain and units on the board."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from game.content.designs import SPRITES
from game.content.models import AnyScenario, on_board
from game.text import msg
from game.turns.contract import Rules
from game.turns.library import Library
from game.turns.naming import describe
from game.turns.orders import folded, suggesting
from game.turns.spec import DesignSpec, Finding, Place, Sturdiness, UnitSpec
from game.turns.state import Reserve, State, setup_of
from game.world.geometry import Pose
from game.world.shapes import centre_of
from game.world.sweep import overlapping
from game.world.terrain import Ground
from game.world.units import Body, Fate, Hidden, Landmark, Out, Unit, name_of, pose_of
from game.world.world import World


def _can_be_attacked(kind: Ground, sturdiness: Sturdiness) -> bool:
    """Every building and object, and a wall that is given a hull (G4)."""
    return kind in (Ground.BUILDING, Ground.OBJECT) or (kind is Ground.WALL and sturdiness.hull is not None)


def lay_terrain(world: World, rules: Rules, spec: AnyScenario) -> Iterator[Finding]:
    """A target needs a name of its own for orders, so one that lacks it is numbered."""
    taken = {folded(name) for side in spec.sides.values() for name in side.units}
    numbers = defaultdict[str, Iterator[int]](lambda: count(1))
    for index, entry in enumerate(spec.map.terrain):
        feature = entry.feature(spec.map.scale)
        entity = world.spawn(feature)
        if _can_be_attacked(feature.kind, entry) and rules.fortify(world, entity, entry):
            stem = feature.name or feature.kind.value
            names = (f"{stem}-{number}" if number > 1 or not feature.name else stem for number in numbers[stem])
            name = next(name for name in names if folded(name) not in taken)
            taken.add(folded(name))
            world.put(entity, Landmark(name, centre_of(feature.shape)))
        elif keys := sorted(entry.model_fields_set & Sturdiness.model_fields.keys()):
            problem = msg("'{key}' is for a building, an object, or a wall with a hull", key=keys[0])
            yield Finding(("map", "terrain", index, keys[0]), "bad_value", problem)


def deploy(world: World, rules: Rules, spec: AnyScenario, library: Library) -> Iterator[Finding]:
    taken: set[str] = set()
    for side, forces in spec.sides.items():
        for name, entry in forces.units.items():
            place: Place = ("sides", side, "units", name)
            if folded(name) in taken:
                yield Finding(place, "duplicate_unit", msg("there is already a unit called '{name}'", name=name))
            taken.add(folded(name))
            for finding in deploy_one(world, rules, name, side, entry, library):
                yield finding._replace(place=place + finding.place)


def deploy_one(
    world: World, rules: Rules, name: str, side: str, entry: UnitSpec, library: Library
) -> Iterator[Finding]:
    vehicles, medium = library["vehicles"], setup_of(world).medium
    if not (found := rules.own_design(world, name, entry, library) or vehicles.find(entry.vehicle)):
        problem = suggesting(msg("there is no vehicle '{name}'", name=entry.vehicle), entry.vehicle, vehicles.names)
        yield Finding(("vehicle",), "unknown_vehicle", problem)
        if rules.steered and not setup_of(world).on_map(on_board(entry.at, setup_of(world).scale)):
            yield _off_map(world, name)
        return
    model: str = found[0]
    design: DesignSpec = found[1]
    if design.medium not in (None, medium):
        problem = msg("'{name}' needs a map with 'medium: {medium}'", name=model, medium=str(design.medium))
        yield Finding(("vehicle",), "wrong_medium", problem)
    pose = Pose(*on_board(entry.at, setup_of(world).scale), entry.heading % 360)
    body = Body(pose, *design.footprint, aloft=medium.aloft, on_foot=design.on_foot)
    unit = world.spawn(Unit(name, side, model, design.sprite or model, design.points), body)
    world.put(unit, *[Hidden()] * entry.hidden, *filter(None, [library[SPRITES].own.get(model)]))
    yield from (faults := list(rules.spawn(world, unit, design, entry, library)))
    if entry.damage.figure and all(fault.warning for fault in faults):
        yield from _batter(world, rules, unit, entry)
    yield from _misplacement(world, unit, entry.reserve)
    if entry.reserve:
        world.put(unit, Reserve(world.get(unit, Body)), Out(Fate.RESERVE))
        world.drop(unit, Body)


def _batter(world: World, rules: Rules, unit: int, entry: UnitSpec) -> Iterator[Finding]:
    full = rules.token(State(world), unit).full_hull
    if (left := full - entry.damage.of(full)) < 1:
        yield Finding(("damage",), "bad_number", msg("this would wreck it: its hull is {hull}", hull=full))
    else:
        rules.steward.set_hull(world, unit, left)


def _off_map(world: World, name: str) -> Finding:
    width, height = (side * setup_of(world).scale for side in setup_of(world).size)
    problem = msg("{unit} is off the map, which runs from [0, 0] to [{x}, {y}]", unit=name, x=int(width), y=int(height))
    return Finding(("at",), "off_map", problem)


def _misplacement(world: World, unit: int, reserve: bool) -> Iterator[Finding]:
    """A reserve may share its place with a unit, which will have moved by then."""
    name = name_of(world, unit)
    if not setup_of(world).on_map(pose_of(world, unit)):
        yield _off_map(world, name)
    elif (other := overlapping(world, unit)) is not None and not (reserve and world.has(other, Unit)):
        yield Finding(("at",), "overlap", msg("{unit} overlaps {other}", unit=name, other=describe(world, other)))

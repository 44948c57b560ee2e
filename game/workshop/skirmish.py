"""A battle made on the spot: two forces bought with the same points, on a generated map."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from game.content.catalogues import stock_designs
from game.content.document import Document
from game.content.keys import free_name
from game.content.models import FORMAT
from game.content.scenario import Scenario, scenario_in
from game.files import scenario_folder
from game.rules import rule_system
from game.text import msg
from game.turns.steward import Arena, Keys
from game.workshop import typing_out
from game.workshop.garage.bays import Kept
from game.workshop.landscapes import STYLES, Disc, landscape
from game.workshop.shapes import shape_keys, spot
from game.world.geometry import Point

Force = tuple[str, ...]

TITLE = msg("Quick skirmish").id
SIDES = ("blue", "red")
MOST_UNITS = 10
ROUNDS = 30
SPENT = 0.97  # of the budget, at which a drawn force is good enough
TRIES = 300
START = 0.14  # of the map's width


class Skirmish(NamedTuple):
    """The same always gives the same scenario. A force that is None is drawn."""

    ruleset: str
    arena: Arena
    style: str
    budget: int
    seed: int
    picked: tuple[Force | None, Force | None] = (None, None)
    own: tuple[Kept, ...] = ()  # the garage's designs, which can be picked but are never drawn
    title: str = TITLE
    callsigns: tuple[str, ...] = ()  # for the units of stock designs, which are otherwise named after those

    @property
    def designs(self) -> dict[str, Any]:
        own = {one.name: one.design for one in self.own if one.design.medium in (None, self.arena.medium)}
        return own | designs_for(self.ruleset, self.arena)

    @property
    def prices(self) -> dict[str, int]:
        return {name: design.points for name, design in self.designs.items()}

    @property
    def forces(self) -> list[Force]:
        armed = {name: one.points for name, one in designs_for(self.ruleset, self.arena).items() if one.weapons}
        drawn = (drawn_force(armed, self.budget, Random(f"{side} {self.seed}")) for side in SIDES)
        return [force if own is None else own for own, force in zip(self.picked, drawn, strict=True)]

    def cost(self, force: Force) -> int:
        prices = self.prices
        return sum(prices[name] for name in force)

    @property
    def text(self) -> str:
        names, picked = list(SIDES), self.forces
        forces = [standard_units(self.ruleset, force, names, self.designs, self.callsigns) for force in picked]
        keys = battle_between(self.ruleset, self.arena, self.style, self.seed, forces) | {"title": self.title}
        copies = {one.name: one.whole for one in self.own if any(one.name in force for force in picked)}
        return typing_out.document(keys | ({"vehicles": copies} if copies else {}))

    def scenario(self) -> Scenario:
        """Raises `BadFile` if a force is empty."""
        return scenario_in(Document(scenario_folder() / "skirmish.yaml", self.text))


def standard_units(
    ruleset: str, force: Force, names: list[str], designs: Mapping[str, Any], callsigns: Sequence[str] = ()
) -> Keys:
    """With standard crews. Each takes a name that is not among `names`, and adds it to them.

    That is its design's, unless the design is a stock one and a callsign is free.
    """
    steward, units = rule_system(ruleset).steward, {}
    for design in force:
        free = (one for one in callsigns if one not in names and design in stock_designs(ruleset))
        names.append(name := free_name(next(free, design), names))
        units[name] = {"vehicle": design, **steward.under_way(designs[design])}
    return units


def battle_between(
    ruleset: str,
    arena: Arena,
    style: str | None,
    seed: int,
    forces: Sequence[Keys],
    room: Sequence[int] = (),
    runners: str | None = None,
) -> Keys:
    """A scenario in which two sides' units face each other. With no `style` the map is bare.

    `room` has the lengths of line to keep clear for, if the map must not depend on the forces.
    `runners` is for `Steward.stage`.
    """
    rules, random, room = rule_system(ruleset), Random(f"map {seed}"), room or [len(force) for force in forces]
    size = Point(arena.size[0], max(arena.size[1], arena.spacing * (max(room) + 3)))
    scale = rules.measure.scale(arena.medium)
    # Each line has a clear start, and half a round's run.
    starts = (at for units in room for at in _line(size, arena.spacing, units, east=False))
    clear = [Disc(Point(x + run, y), 0.7 * arena.spacing) for x, y in starts for run in (0, arena.move / 2)]
    terrain = landscape(STYLES[arena.medium][style][1], size, arena.spacing, clear, random) if style else []
    area = {"medium": arena.medium, "size": spot(size, scale)}
    area["terrain"] = [{"kind": kind, **shape_keys(shape, scale)} for kind, shape in terrain]
    sides: Keys = {}
    for side, heading, force in zip(SIDES, (90, 270), forces, strict=True):
        line = _line(size, arena.spacing, len(force), east=bool(sides))
        units = {
            name: {"vehicle": keys["vehicle"], "at": spot(at, scale), "heading": heading} | keys
            for (name, keys), at in zip(force.items(), line, strict=True)
        }
        sides[side] = {"units": units}
    head = {"format": FORMAT, "title": TITLE, "ruleset": ruleset, "rounds": ROUNDS}
    return rules.steward.stage(head | {"map": area, "sides": sides}, random, runners)


def designs_for(ruleset: str, arena: Arena) -> dict[str, Any]:
    return {name: one for name, one in stock_designs(ruleset).items() if one.medium in (None, arena.medium)}


def drawn_force(prices: Mapping[str, int], budget: int, random: Random, most: int = MOST_UNITS) -> Force:
    """As near the budget as it can come without going over. If nothing is that cheap, it is the cheapest design."""
    best: Force = ()
    for _ in range(TRIES):
        force: list[str] = []
        left = budget
        while len(force) < most and (within := [name for name in sorted(prices) if prices[name] <= left]):
            force.append(random.choice(within))
            left -= prices[force[-1]]
        if budget - left > sum(prices[name] for name in best):
            best = tuple(force)
        if budget - left >= SPENT * budget:
            break
    return best or (min(prices, key=prices.__getitem__),)


def _line(size: Point, spacing: float, units: int, *, east: bool) -> Sequence[Point]:
    ys = (size.y / 2 + spacing * (place - (units - 1) / 2) for place in range(units))
    return [Point(size.x - START * size.x, size.y - y) if east else Point(START * size.x, y) for y in ys]

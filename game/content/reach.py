"""Objectives and enemies that are walled off.

These are only warnings, since a wall can be jumped, or brought down by a blast, or moved by the GM.
"""

from collections.abc import Iterator
from functools import cache

from game.text import msg
from game.turns.contract import Rules
from game.turns.edges import Edge
from game.turns.objectives import Goal, Objective, Zone, objectives_of, wording
from game.turns.spec import Finding, Place
from game.turns.state import State, body_of, setup_of
from game.world.floor import Cells, Floor
from game.world.shapes import Shape, centre_of, pieces_of
from game.world.terrain import SOLID, TALL, Feature, Ground
from game.world.units import Landmark, Unit, allies_of, side_of
from game.world.world import World

# Of half a unit's width, so that a gap which the grid makes seem too tight still counts as open.
LENIENCE = 0.8
# Rows of cells to be laid out in all, and what a flood counts for. Past that, any way is taken to be open.
BUDGET, FLOOD = 4_000_000, 200_000


def out_of_reach(world: World, rules: Rules) -> Iterator[Finding]:
    if not rules.steered or not any(feature.kind in SOLID for _, feature in world.all(Feature)):
        return
    survey = _Survey(world, rules)
    for side in setup_of(world).sides:
        objectives = objectives_of(world, side)
        for index, objective in enumerate(objectives):
            if not survey.can_meet(objective):
                place: Place = ("sides", side, "objectives", index)
                doubt = msg("there is no way through for this objective: {aim}", aim=wording(world, objective))
                yield Finding(place, "unreachable", doubt, warning=True)
        enemies = [entity for entity, unit in world.all(Unit) if unit.side not in allies_of(world, side)]
        if not objectives and not any(survey.is_exposed(enemy, side) for enemy in enemies):
            doubt = msg("{side} is walled off from every enemy", side=side)
            yield Finding(("sides", side), "unreachable", doubt, warning=True)


class _Survey:
    def __init__(self, world: World, rules: Rules) -> None:
        self._world, self._state, self._rules = world, State(world), rules
        self._floor, self._range = cache(self._floor_for), cache(self._range_of)
        self._budget = BUDGET
        self._open_ground = Floor(setup_of(world).size, (), 0)
        self._regions: dict[Floor, list[Cells]] = {}

    def can_meet(self, objective: Objective) -> bool:
        match objective.goal:
            case Goal.DESTROY:
                able = [self.is_exposed(subject, objective.side) for subject in objective.subjects]
            case Goal.REACH | Goal.ESCAPE:
                able = [self._gets_there(unit, objective) for unit in objective.subjects]
            case Goal.HOLD:
                return any(self._gets_there(unit, objective) for unit in self._camp(objective.side))
            case _:
                return True
        return sum(able) >= objective.need

    def is_exposed(self, target: int, side: str) -> bool:
        """Whether nothing tall shuts it off from all of a camp. A shot passes where a vehicle cannot."""
        world, floor = self._world, self._floor(TALL, 0)
        if feature := world.find(target, Feature):
            there = floor.under([feature.shape], 2 * floor.cell)
        else:
            there = floor.around(body_of(world, target).pose)
        return any(self._range(unit, floor) & there for unit in self._camp(side))

    def _camp(self, side: str) -> list[int]:
        allies = allies_of(self._world, side)
        return [entity for entity, _ in self._world.all(Unit) if side_of(self._world, entity) in allies]

    def _gets_there(self, unit: int, objective: Objective) -> bool:
        floor = self._floor(SOLID, round(body_of(self._world, unit).width / 2 * LENIENCE, 1))
        return bool(self._range(unit, floor) & self._goal(floor, objective))

    def _goal(self, floor: Floor, objective: Objective) -> Cells:
        if objective.zone is not None:
            shape = self._world.get(objective.zone, Zone).shape
            return floor.under([shape]) or floor.around(centre_of(shape))
        width, height = setup_of(self._world).size
        edges = {
            Edge.NORTH: (0, 0, width, 0),
            Edge.SOUTH: (0, height, width, height),
            Edge.WEST: (0, 0, 0, height),
            Edge.EAST: (width, 0, width, height),
        }
        cells = 0
        for edge, box in edges.items():
            cells |= floor.within(*box) if objective.edge in (edge, Edge.ANY) else 0
        return cells

    def _range_of(self, unit: int, floor: Floor) -> Cells:
        start, known = floor.around(body_of(self._world, unit).pose), self._regions.setdefault(floor, [])
        if not (region := next((region for region in known if region & start), 0)):
            known.append(region := floor.reached_from(start))
        return region

    def _floor_for(self, kinds: frozenset[Ground], clearance: float) -> Floor:
        features = self._world.all(Feature)
        solids = [one.shape for entity, one in features if one.kind in kinds and not self._gives_way(entity, one)]
        self._budget -= FLOOD + sum(self._work_for(shape) for shape in solids if self._budget > 0)
        return Floor(setup_of(self._world).size, solids, clearance) if self._budget > 0 else self._open_ground

    def _work_for(self, shape: Shape) -> int:
        grid = self._open_ground
        return sum(len(one.faces) * min(grid.rows, int(2 * one.radius / grid.cell) + 1) for one in pieces_of(shape))

    def _gives_way(self, entity: int, feature: Feature) -> bool:
        """Any target does but a building, unless the scenario means that to be attacked."""
        if not self._world.has(entity, Landmark):
            return False
        return feature.kind is not Ground.BUILDING or not self._rules.token(self._state, entity).minor

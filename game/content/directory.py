"""The zones, units and landmarks that a scenario's names stand for."""

from collections.abc import Iterable

from game.content.models import AnyScenario
from game.text import Message, msg
from game.turns.objectives import Zone
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding, Place
from game.world.units import Landmark, Unit
from game.world.world import World


class Directory:
    """Made once the zones and units are in the world. What it cannot find goes into `findings`."""

    def __init__(self, world: World, spec: AnyScenario) -> None:
        self.world, self.spec = world, spec
        self.findings: list[Finding] = []
        self.zones = {zone.name: entity for entity, zone in world.all(Zone)}
        units = {unit.name: (entity,) for entity, unit in world.all(Unit)}
        # A unit that failed to deploy has been reported, and is not unknown here as well.
        failed = {name: () for forces in spec.sides.values() for name in forces.units}
        sides = {side: self._of(side) for side in spec.sides}
        self.units: dict[str, tuple[int, ...]] = {**sides, **failed, **units}
        self.targets = {**{landmark.name: (entity,) for entity, landmark in world.all(Landmark)}, **self.units}

    def _of(self, side: str) -> tuple[int, ...]:
        return tuple(entity for entity, unit in self.world.all(Unit) if unit.side == side)

    def _named(self, words: Iterable[str], known: dict[str, tuple[int, ...]], place: Place) -> tuple[int, ...]:
        """A side's name stands for all its units."""
        found: list[int] = []
        for word in words:
            if (name := look_up(word, known)) is None:
                problem = suggesting(msg("there is no unit '{name}'", name=word), word, known)
                self.findings.append(Finding(place, "unknown_unit", problem))
            else:
                found += known[name]
        return tuple(dict.fromkeys(found))

    def _zone(self, word: str, place: Place) -> int | None:
        if (name := look_up(word, self.zones)) is None:
            problem = suggesting(msg("there is no zone '{name}'", name=word), word, self.zones)
            self.findings.append(Finding(place, "unknown_zone", problem))
        return None if name is None else self.zones[name]

    def _error(self, place: Place, problem: Message) -> None:
        self.findings.append(Finding(place, "bad_value", problem))

"""The zones, units and landmarks that a scenario's names stand for."""

from collections.abc import Collection, Iterable

from game.content.limits import MOST_PROBLEMS
from game.content.models import AnyScenario
from game.text import Message, msg
from game.turns.objectives import Zone
from game.turns.orders import folded, look_up, suggesting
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

    def _named(self, words: Collection[str], known: dict[str, tuple[int, ...]], place: Place) -> tuple[int, ...]:
        """A side's name stands for all its units."""
        found: list[int] = []
        loosely = {} if known.keys() >= set(words) else {folded(name): name for name in reversed(known)}
        for word in dict.fromkeys(words):
            if (name := word if word in known else loosely.get(folded(word))) is None:
                self._unknown(Finding(place, "unknown_unit", msg("there is no unit '{name}'", name=word)), word, known)
            else:
                found += known[name]
        return tuple(dict.fromkeys(found))

    def _zone(self, word: str, place: Place) -> int | None:
        if (name := look_up(word, self.zones)) is None:
            self._unknown(Finding(place, "unknown_zone", msg("there is no zone '{name}'", name=word)), word, self.zones)
        return None if name is None else self.zones[name]

    def _unknown(self, finding: Finding, word: str, names: Iterable[str]) -> None:
        """A suggestion takes time, so none is sought for what will never be listed."""
        is_listed = len(self.findings) <= MOST_PROBLEMS
        self.findings.append(
            finding._replace(message=suggesting(finding.message, word, names)) if is_listed else finding
        )

    def _error(self, place: Place, problem: Message) -> None:
        self.findings.append(Finding(place, "bad_value", problem))

"""Standing modifiers to fire and to piloting, which a GM or a scenario's weather lays down."""

from collections.abc import Iterator
from typing import Literal

from game.dice import NOTHING, Code, Modifier
from game.frozen import frozen
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.spec import Name, Signed, Spec
from game.world.records import record
from game.world.world import BATTLE, World

RULE = "G11"


class RulingSpec(Spec):
    """The figures are in the rule system's own terms."""

    name: Name = ""
    fire: Signed = 0
    piloting: Signed = 0


@frozen
class Ruling:
    name: str
    fire: Code = NOTHING
    piloting: Code = NOTHING
    weather: bool = False  # the next change of weather takes its place

    @staticmethod
    def of(spec: RulingSpec, *, weather: bool = False) -> "Ruling":
        return Ruling(spec.name, Code.parse(str(spec.fire)), Code.parse(str(spec.piloting)), weather)

    @property
    def label(self) -> Message:
        if self.name:
            return Message(self.name)
        return msg("Weather") if self.weather else msg("GM’s modifier")

    @property
    def wording(self) -> Message:
        fire, piloting = (code.signed.replace("-", "−") for code in (self.fire, self.piloting))
        if self.fire and self.piloting:
            return msg("{title}: fire {fire}, piloting {piloting}", title=self.label, fire=fire, piloting=piloting)
        if self.fire:
            return msg("{title}: fire {fire}", title=self.label, fire=fire)
        return msg("{title}: piloting {piloting}", title=self.label, piloting=piloting) if self.piloting else self.label


@record("rulings")
class Rulings:
    """On a unit, or on the battle for everyone."""

    rulings: tuple[Ruling, ...]


def rulings_on(world: World, entity: int) -> tuple[Ruling, ...]:
    found = world.find(entity, Rulings)
    return found.rulings if found else ()


def lay_down(world: World, entity: int, ruling: Ruling) -> None:
    kept = tuple(one for one in rulings_on(world, entity) if not (one.weather and ruling.weather))
    world.put(entity, Rulings((*kept, ruling) if ruling.name or ruling.fire or ruling.piloting else kept))


def ruled(world: World, unit: int, test: Literal["fire", "piloting"]) -> tuple[Modifier, ...]:
    """What they add to one of a unit's rolls."""
    if not (world.has(BATTLE, Rulings) or world.has(unit, Rulings)):
        return ()
    rulings = rulings_on(world, BATTLE) + rulings_on(world, unit)
    return tuple(Modifier(one.label, getattr(one, test), RULE) for one in rulings if getattr(one, test))


def in_force(world: World, unit: int | None) -> Iterator[Verdict]:
    for one in rulings_on(world, BATTLE) + (rulings_on(world, unit) if unit else ()):
        effect = one.fire.mean + one.piloting.mean
        yield Verdict(one.wording, Tone.BAD if effect < 0 else Tone.GOOD if effect else Tone.PLAIN)

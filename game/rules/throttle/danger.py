"""A GM's modifier to the integrity roll and to the tests that follow it, for a scenario or a zone (T9)."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from game.dice import Modifier, itemised
from game.frozen import frozen
from game.rules.throttle.skills import term
from game.text import msg
from game.turns.objectives import Zone
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding, Name, Setting, Signed, Spec
from game.turns.state import BATTLE
from game.world.records import record
from game.world.shapes import Shape, covers
from game.world.units import pose_of
from game.world.world import World

Degree = Annotated[Signed, Field(ge=-10, le=10)]


class DangerSpec(Spec):
    everywhere: Degree = 0
    zones: Annotated[dict[Name, Degree], Field(max_length=100)] = Field(default_factory=dict)

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"everywhere": value}


class Scene(Setting):
    danger: DangerSpec = Field(default_factory=DangerSpec)


@frozen
class Spot:
    name: str
    shape: Shape
    modifier: int


@record("throttle.danger")
class Danger:
    everywhere: int = 0
    spots: tuple[Spot, ...] = ()


def set_danger(world: World, danger: DangerSpec) -> Iterator[Finding]:
    shapes, spots = {zone.name: zone.shape for _, zone in world.all(Zone)}, {}
    for word, modifier in danger.zones.items():
        if (name := look_up(word, shapes)) is None:
            problem = suggesting(msg("there is no zone '{name}'", name=word), word, shapes)
            yield Finding(("danger", "zones", word), "unknown_zone", problem)
        elif name in spots:
            yield Finding(("danger", "zones", word), "duplicate_key", msg("duplicate key '{key}'", key=word))
        else:
            spots[name] = Spot(name, shapes[name], modifier)
    world.put(BATTLE, Danger(danger.everywhere, tuple(spot for spot in spots.values() if spot.modifier)))


def dangers(world: World, unit: int) -> tuple[Modifier, ...]:
    """The scenario's, and that of each zone which the vehicle's centre is in."""
    danger, here = world.get(BATTLE, Danger), pose_of(world, unit)
    local = (
        term(msg("{name}", name=spot.name), spot.modifier, "T9") for spot in danger.spots if covers(spot.shape, here)
    )
    return itemised(term(msg("Danger"), danger.everywhere, "T9"), *local)

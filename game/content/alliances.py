"""Which sides fight together."""

from collections.abc import Iterator

from game.content.models import AnyScenario
from game.text import msg
from game.turns.orders import look_up, suggesting
from game.turns.spec import Finding, Place
from game.world.units import Alliances
from game.world.world import BATTLE, World


def ally(world: World, spec: AnyScenario) -> Iterator[Finding]:
    """It is enough for one of two sides to name the other, and an ally's ally is an ally."""
    camps = {side: {side} for side in spec.sides}
    for side, forces in spec.sides.items():
        for word in forces.allies:
            place = ("sides", side, "allies")
            if not (other := look_up(word, spec.sides)):
                yield no_such_side(word, spec, place)
            elif len(camp := camps[side] | camps[other]) == len(spec.sides):
                yield Finding(place, "bad_value", msg("this leaves nobody to fight"))
            else:
                camps |= dict.fromkeys(camp, camp)
    ordered = (tuple(side for side in spec.sides if side in camp) for camp in camps.values() if len(camp) > 1)
    if alliances := tuple(dict.fromkeys(ordered)):
        world.put(BATTLE, Alliances(alliances))


def no_such_side(word: str, spec: AnyScenario, place: Place) -> Finding:
    return Finding(place, "unknown_side", suggesting(msg("there is no side '{name}'", name=word), word, spec.sides))

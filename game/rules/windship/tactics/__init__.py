"""What the computer makes of each order. Values are in hull points, of which a middling vessel has 100."""

from collections.abc import Iterator

from game.common.errands import flees
from game.rules.windship.components import Activation
from game.rules.windship.tactics.boarding import closings, melee
from game.rules.windship.tactics.chores import chores
from game.rules.windship.tactics.gunnery import broadsides
from game.rules.windship.tactics.helm import Helmsman
from game.rules.windship.turn import quarry_of
from game.rules.windship.vessel import grappled_with
from game.turns.forecast import Plan
from game.turns.orders import Order
from game.world.units import name_of
from game.world.world import World

FIRST = 1000.0  # for what must come before the move
PATIENCE = 1.25  # how much better a shot after the move must be, to be waited for
FLEEING = 500.0
COLLIDING = 20.0
RISKING = 5.0


def estimates(world: World, unit: int, round_now: int) -> Iterator[tuple[float, Order]]:
    if chore := next(chores(world, unit), None):
        yield FIRST, chore
        return
    shots = list(broadsides(world, unit, quarry_of(world, unit)))
    if world.get(unit, Activation).moved:
        yield from shots
        yield 0, Order(name_of(world, unit), "end")
    elif (enemy := grappled_with(world, unit)) is not None:
        yield from ((FIRST + value, order) for value, order in shots)
        yield from melee(world, unit, enemy)
    else:
        helmsman = Helmsman(world, unit, round_now)
        moves = [*helmsman.moves(), *closings(helmsman)]
        yield from moves
        if shots and PATIENCE * helmsman.shot_from_here >= helmsman.best_shot_after:
            yield from ((FIRST + value, order) for value, order in shots)
        yield -FLEEING, Order(name_of(world, unit), "end")


def hazard(world: World, unit: int, plan: Plan) -> float:
    return FLEEING * flees(world, unit, plan) + COLLIDING * plan.collides + RISKING * plan.unsafe_on_failure

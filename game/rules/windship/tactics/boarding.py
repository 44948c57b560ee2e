"""When to lay alongside, ram, board, fight on or cut free."""

from collections.abc import Iterator

from game.rules.windship.closing import BLOWS
from game.rules.windship.components import Activation
from game.rules.windship.damage import points_left
from game.rules.windship.melee import Cut
from game.rules.windship.piloting import Manoeuvre
from game.rules.windship.sailing import is_alongside
from game.rules.windship.tactics.gunnery import SINKING, is_runner
from game.rules.windship.tactics.helm import Helmsman, would_board
from game.rules.windship.vessel import able_hands
from game.turns.orders import Order
from game.world.units import enemies_of, name_of
from game.world.world import World

PRIZE = 0.6  # of the hull that a boarding would spare the guns from shooting away
PROMISE = 0.5  # of that, for drawing level
HEADING_OFF = 3.0
WORTH_CUTTING = 0.25  # the least chance


def closings(helmsman: Helmsman) -> Iterator[tuple[float, Order]]:
    """Each is reckoned as holding its course, plus what it may win."""
    for manoeuvre, enemy, gain in prizes(helmsman):
        order = Order(name_of(helmsman.world, helmsman.unit), manoeuvre.value, (name_of(helmsman.world, enemy),))
        yield helmsman.attempt(manoeuvre, helmsman.pace, helmsman.holding + gain, target=enemy), order


def prizes(helmsman: Helmsman) -> Iterator[tuple[Manoeuvre, int, float]]:
    """What closing with each enemy may win."""
    world, unit = helmsman.world, helmsman.unit
    for enemy in enemies_of(world, unit) if helmsman.can_manoeuvre else ():
        hull, (taken, dealt) = points_left(world, enemy), BLOWS[Manoeuvre.RAM]
        gains = {
            Manoeuvre.BOARD: (PRIZE * hull + SINKING) * would_board(world, unit, enemy),
            Manoeuvre.RAM: (dealt - taken + SINKING * (hull <= dealt)) * (points_left(world, unit) > 2 * taken),
        }
        if world.get(unit, Activation).level_with != enemy:
            gains = {}
        if would_board(world, unit, enemy):
            gains[Manoeuvre.LEVEL] = PROMISE * (PRIZE * hull + SINKING)
        elif is_runner(world, enemy) and is_alongside(world, unit, helmsman.here, enemy):
            gains[Manoeuvre.OVERTAKE] = HEADING_OFF
        yield from ((manoeuvre, enemy, gain) for manoeuvre, gain in gains.items() if gain)


def melee(world: World, unit: int, enemy: int) -> Iterator[tuple[float, Order]]:
    wants_out = able_hands(world, unit) < able_hands(world, enemy) or is_runner(world, unit)
    cuts = wants_out and Cut(unit, enemy).test(world).chance >= WORTH_CUTTING
    yield 0, Order(name_of(world, unit), "cut" if cuts else "fight")

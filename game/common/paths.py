"""Which paths may be plotted (G5, G7)."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from game.text import msg
from game.turns.forecast import Plan
from game.turns.naming import describe
from game.turns.objectives import escapes_for
from game.turns.orders import IllegalOrder, Order, Sketch
from game.world.geometry import HAIR, Path
from game.world.sweep import Contact
from game.world.units import is_target, name_of
from game.world.world import World

SHORTENED = msg("Shortened, so as not to end on another craft")
SEARCH_STEP = 5  # degrees


@lru_cache(maxsize=64)
def turns_within(limit: float, step: int = SEARCH_STEP, around: float = 0) -> tuple[float, ...]:
    """Turns up to a limit either way, the nearest to `around` first."""
    turns = {max(-limit, min(limit, turn * step)) for turn in range(-int(limit) // step, int(limit) // step + 2)}
    return tuple(sorted(turns, key=lambda turn: (abs(turn - around), turn)))


def require_turn(path: Path, limit: float, rule: str) -> None:
    if abs(path.turn) > limit + HAIR:
        reason = msg("{excess}° more than the {limit}° it can turn", excess=abs(path.turn) - limit, limit=float(limit))
        raise IllegalOrder("turn_too_sharp", reason, rule, Sketch((path,)))


def in_the_way(world: World, path: Path, contact: Contact, *before: Path) -> IllegalOrder:
    reason = msg("{obstacle} is in the way", obstacle=describe(world, contact.obstacle))
    return IllegalOrder("path_blocked", reason, "G5", Sketch((*before, path), contact.obstacle, contact.at))


def offer_ram(refusal: IllegalOrder, world: World, ram: Order, plan: Callable[[Order], Plan]) -> None:
    """A path plotted into something is offered as a ram, where one is legal (G5). `ram` lacks its target."""

    def legal_ram(obstacle: int) -> Order | None:
        with suppress(IllegalOrder):
            plan(order := ram.having(name_of(world, obstacle)))
            return order
        return None

    obstacle = refusal.sketch.obstacle
    if refusal.code == "path_blocked" and obstacle is not None and is_target(world, obstacle):
        refusal.find_offer = partial(legal_ram, obstacle)


def with_escape(world: World, unit: int, plan: Plan) -> Plan:
    """Leaving the map is no flight where an objective asks for it (G7)."""
    if plan.leaves_map and escapes_for(world, unit, plan.paths[-1].end):
        note = msg("It leaves the map, and so escapes")
        return replace(plan, leaves_map=False, escapes=True, notes=(*plan.notes, note))
    return plan

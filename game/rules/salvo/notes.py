"""What the player should know before sealing an order."""

from collections.abc import Iterator

from game.common.paths import SHORTENED
from game.rules.salvo.attacks import Attack, Blow, is_dud, is_launch
from game.rules.salvo.damage import cold_hit, run_after_hit
from game.rules.salvo.movement import Move, runs_into, stopping_point
from game.rules.salvo.orders import declared_in
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.rounds import might_attack
from game.rules.salvo.ships import Torpedo, thrust_of, torpedoes_in
from game.rules.salvo.torpedoes import run_of, solid_ahead
from game.text import Message, msg
from game.turns.naming import describe
from game.turns.objectives import escapes_for
from game.turns.orders import IllegalOrder
from game.turns.state import State, setup_of
from game.world.shapes import gap
from game.world.units import Body, name_of
from game.world.world import World

OVERSHOOTS = msg("Too fast: it could not stop before the edge of the map")
_BOUND_TO_DODGE = msg("It has nothing to attack, so it will dodge")
_ESCAPES = {
    "out_of_arc": msg("It can thrust out of the arc"),
    "out_of_range": msg("It can thrust out of range"),
    "no_sight": msg("It can thrust out of sight"),
    "out_of_reach": msg("It can thrust clear of the ram"),
    "path_blocked": msg("It can thrust clear of the ram"),
    "unit_out": msg("It can leave the map"),
}


def on_move(view: State, unit: int, move: Move) -> Iterator[Message]:
    world, end = view.world, move.flown.end
    stop = stopping_point(move.path, thrust_of(world, unit))
    if move.contact:
        yield msg("It will hit {obstacle}, and stop there", obstacle=describe(world, move.contact.obstacle))
    elif view.setup.on_map(end) and not view.setup.on_map(stop) and not escapes_for(world, unit, stop):
        yield OVERSHOOTS
    if not might_attack(world, unit):
        yield _BOUND_TO_DODGE
    plotted = declared_in(world, view.turn.sealed).moves
    berths = [world.get(one, Body).footprint(theirs.flown.end) for one, theirs in plotted.items() if one != unit]
    if any(gap(world.get(unit, Body).footprint(end), berth) < 0 for berth in berths):
        yield SHORTENED


def on_torpedoes(world: World, unit: int, move: Move) -> Iterator[tuple[Message, bool]]:
    """What becomes of each that is aimed at a ship if it makes this move, and whether it gets there."""
    after = world.copy()
    after.change(unit, Body, pose=move.flown.end)
    for torpedo in torpedoes_in(after):
        if (flight := after.get(torpedo, Torpedo)).target != unit or is_dud(after, torpedo):
            continue
        if contact := run_of(after, torpedo).contact:
            yield runs_into(after, torpedo, contact), False
        else:
            name, score = name_of(after, torpedo), flight.score
            yield (
                msg("{name} strikes this round with {score}: dodge it, or shoot it down", name=name, score=score),
                True,
            )


def on_attack(outlook: Outlook, attack: Attack, blow: Blow | IllegalOrder) -> Iterator[Message]:
    """What the odds assume, and what could spoil them."""
    world, (unit, target, name) = outlook.world, attack
    if outlook.is_unplotted(unit):
        yield msg("With no move plotted, {unit} is taken to coast and turn to bear", unit=name_of(world, unit))
    if isinstance(blow, IllegalOrder):
        yield msg("Lost unless a ship changes course")
        return
    if outlook.is_unplotted(target):
        yield msg("If it coasts: {range}", range=setup_of(world).at_range(blow.gap))
    others = (outlook.blow(attack, swerve) for swerve in outlook.swerves(target))
    yield from dict.fromkeys(_ESCAPES[other.code] for other in others if isinstance(other, IllegalOrder))
    if name and not blow.payload and not world.has(target, Torpedo):
        yield cold_hit(*run_after_hit(world, unit, name, target))
    if is_launch(world, attack):
        yield _fate_of_launch(world, attack)
    elif target in outlook.moves and not might_attack(outlook.before, target):
        yield _BOUND_TO_DODGE


def _fate_of_launch(world: World, attack: Attack) -> Message:
    if (solid := solid_ahead(world, attack)) is not None:
        return msg("{obstacle} is in the way", obstacle=describe(world, solid))
    return msg("It strikes next round, unless it is shot down or meets a solid (S7)")

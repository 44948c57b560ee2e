"""A round: every station commits in secret, then all move, and then all fire (S1, S5, S9)."""

import math

from game.rules.salvo.damage import clear_wrecks
from game.rules.salvo.house import house_of
from game.rules.salvo.movement import fly
from game.rules.salvo.orders import decisions_of, declared_in
from game.rules.salvo.ramming import crash, rebound
from game.rules.salvo.ships import Ship, Torpedo, ready_weapons, ships_in, thrust_of
from game.rules.salvo.torpedoes import fly_torpedoes, homing, make_room, tidy_torpedoes
from game.rules.salvo.volley import Volley
from game.rules.salvo.weapons import reach_of
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.objectives import leave_if_off_map
from game.world.geometry import HAIR, distance
from game.world.records import record
from game.world.units import enemies_of, landmarks, pose_of
from game.world.world import World


def open_round(draft: Draft) -> None:
    for unit in ships_in(draft.world):
        _ask(draft, unit)
    draft.push(Resolve())


def join(draft: Draft, unit: int) -> None:
    """A ship that arrives while orders are being sealed gives its own."""
    if Resolve() in draft.stack:
        _ask(draft, unit)


def _ask(draft: Draft, unit: int) -> None:
    helm, *fighters = decisions_of(draft.world, unit)
    draft.ask(helm, *(fighters if might_attack(draft.world, unit) else ()))


def might_attack(world: World, unit: int) -> bool:
    """Whether anything in plain view could come within its reach. If not, only its helm is asked, and it dodges."""
    reach = max((reach_of(house_of(world), weapon) for weapon in ready_weapons(world, unit).values()), default=0)

    def stride(one: int) -> float:
        return math.hypot(*world.get(one, Ship).velocity) + thrust_of(world, one) if world.has(one, Ship) else 0

    def is_near(target: int) -> bool:
        gap = distance(pose_of(world, unit), pose_of(world, target)) - stride(unit) - stride(target) - HAIR
        if world.has(target, Ship):
            return gap <= max(reach, thrust_of(world, unit))
        return reach > 0 and (gap <= reach or world.has(target, Torpedo))

    return any(map(is_near, (*enemies_of(world, unit), *landmarks(world))))


@record("salvo.resolve")
class Resolve:
    """All in one step, since the battle is judged after each, and must not end between two ships' shots (S5)."""

    def run(self, draft: Draft) -> None:
        world = draft.world
        declared = declared_in(world, draft.unseal())
        tidy_torpedoes(draft)
        for unit in declared.moves:
            draft.tell(Event(Kind.ACTIVATION, unit=unit, together=True))
        crashes = fly(draft, declared.moves)
        fly_torpedoes(draft, due := homing(world))
        crash(draft, crashes)
        leave_if_off_map(draft)
        tidy_torpedoes(draft)
        Volley(draft, declared).fire(due)
        clear_wrecks(draft)
        rebound(world, crashes)
        leave_if_off_map(draft)
        tidy_torpedoes(draft)
        make_room(world)

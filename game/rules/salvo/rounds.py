"""A round: every station commits in secret, then all move, and then all fire (S1, S5, S9)."""

from game.rules.salvo.damage import clear_wrecks
from game.rules.salvo.house import house_of
from game.rules.salvo.movement import fly, plot
from game.rules.salvo.orders import decisions_of, declared_in
from game.rules.salvo.ramming import closest_pass, crash, rebound
from game.rules.salvo.ships import Ship, ready_weapons, ships_in, thrust_of, torpedoes_in
from game.rules.salvo.torpedoes import fly_torpedoes, make_room, tidy_torpedoes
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
        helm, *fighters = decisions_of(draft.world, unit)
        draft.ask(helm, *(fighters if might_attack(draft.world, unit) else ()))
    draft.push(Resolve())


def might_attack(world: World, unit: int) -> bool:
    """Whether anything in plain view could come within its reach. If not, only its helm is asked, and it dodges."""
    own, thrust = plot(world, unit), thrust_of(world, unit)
    reach = max((reach_of(house_of(world), weapon) for weapon in ready_weapons(world, unit).values()), default=0)
    for target in (*enemies_of(world, unit), *landmarks(world)):
        if world.has(target, Ship):
            # At their closest rather than at their ends, since either may be stopped on the way.
            gap = closest_pass(own, plot(world, target)).gap - thrust_of(world, target)
            if gap - thrust <= max(reach, thrust) + HAIR:
                return True
        elif reach and (
            target in torpedoes_in(world)
            or distance(own.path.start, pose_of(world, target)) <= reach + own.path.length + thrust
        ):
            return True
    return False


@record("salvo.resolve")
class Resolve:
    """All in one step, since the battle is judged after each, and must not end between two ships' shots (S5)."""

    def run(self, draft: Draft) -> None:
        world = draft.world
        declared = declared_in(world, draft.unseal())
        tidy_torpedoes(draft)
        for unit in declared.moves:
            draft.tell(Event(Kind.ACTIVATION, unit=unit))
        crashes = fly(draft, declared.moves)
        fly_torpedoes(draft, due := torpedoes_in(world))
        crash(draft, crashes)
        leave_if_off_map(draft)
        tidy_torpedoes(draft)
        Volley(draft, declared).fire(due)
        clear_wrecks(draft)
        rebound(world, crashes)
        leave_if_off_map(draft)
        tidy_torpedoes(draft)
        make_room(world)

"""Plotted moves, and how they are all made at once (S9, G5)."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.common.paths import SHORTENED
from game.rules.salvo.models import MOST_THRUST
from game.rules.salvo.ships import AT_REST, Ship, drift_point, torpedoes_in
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Flourish, Kind
from game.turns.hiding import reveal
from game.turns.naming import describe
from game.turns.state import setup_of
from game.world.geometry import Path, Point, distance, slide
from game.world.sweep import SHORTENINGS, Contact, first_contact, overlapping
from game.world.units import Body, Hidden, camp_of, is_fighting, name_of, pose_of
from game.world.world import World

# An order gives a point to a tenth of a kilometre, so a burn smaller than that is only rounding.
ROUNDING = 0.1


class Move(NamedTuple):
    """A path as it was plotted, the thrust that it takes, and the solid that cuts it short."""

    path: Path
    burn: float = 0
    contact: Contact | None = None

    @property
    def share(self) -> float:
        return self.contact.share if self.contact else 1.0

    @property
    def flown(self) -> Path:
        return self.path.cut(self.share)

    def place_at(self, moment: float) -> Point:
        """Where it is when so much of the round has passed."""
        return self.path.pose_at(min(moment, self.share)).point


Moves = Mapping[int, Move]


def plot(world: World, unit: int, end: Point | None = None, turn: float = 0) -> Move:
    """With no `end`, it coasts."""
    drift = drift_point(world, unit)
    path = slide(pose_of(world, unit), end or drift)._replace(spin=turn)
    burn = distance(drift, end or drift)
    # A typed move may be far past what any ship can do. It will be refused, and would take hours to sweep.
    return Move(path, burn, first_contact(world, unit, path) if burn <= 2 * MOST_THRUST and abs(turn) <= 360 else None)


def fly(draft: Draft, moves: Moves) -> dict[int, Move]:
    """Make every move, and return those that end against a solid."""
    world, crashes = draft.world, {}
    shares, met = _shares_flown(world, moves)
    reveal(draft, *met)
    for unit, move in moves.items():
        path, shortened = move.path.cut(shares[unit]), shares[unit] < move.share
        if move.contact and not shortened:
            crashes[unit] = move
        velocity = AT_REST if unit in crashes else AT_REST.towards(path.start.heading, move.path.length)
        world.change(unit, Body, pose=path.end)
        world.change(unit, Ship, velocity=velocity)
        notes = (SHORTENED,) * (shortened and move.path.length > 0)
        flourish = Flourish.BURN if move.burn > ROUNDING else Flourish.NONE
        paths = (path,) if path.length or path.spin else ()
        title = _title(world, unit, move)
        draft.tell(Event(Kind.MOVE, title, "S9", unit, notes=notes, paths=paths, flourish=flourish, together=True))
    return crashes


def _shares_flown(world: World, moves: Moves) -> tuple[dict[int, float], list[int]]:
    """Ships that would end on each other all give way alike (G5). Also lists those that this reveals (G10)."""
    trial, shares, met = world.copy(), {unit: move.share for unit, move in moves.items()}, []
    for torpedo in torpedoes_in(world):
        trial.drop(torpedo, Body)  # it will be gone by the end of the round
    yielding = list(moves)
    while yielding:
        for unit in yielding:
            trial.change(unit, Body, pose=moves[unit].path.pose_at(shares[unit]))
        clashes = {unit: other for unit in moves if (other := overlapping(trial, unit)) is not None}
        met += [unit for unit, other in clashes.items() if _is_witness(world, other, unit)]
        yielding = [unit for unit in clashes if shares[unit]]
        shares |= {unit: max(0.0, shares[unit] - 1 / SHORTENINGS) for unit in yielding}
    return shares, met


def _is_witness(world: World, other: int, unit: int) -> bool:
    """A ship seen to give way would betray even a friend."""
    return is_fighting(world, other) and (camp_of(world, other) != camp_of(world, unit) or not world.has(other, Hidden))


def _title(world: World, unit: int, move: Move) -> Message:
    name, speed = name_of(world, unit), setup_of(world).length(move.path.length)
    if move.burn > ROUNDING:
        return msg("{unit} thrusts, and makes {speed} a round", unit=name, speed=speed)
    if move.path.length > ROUNDING:
        return msg("{unit} coasts at {speed} a round", unit=name, speed=speed)
    return msg("{unit} pivots", unit=name) if move.path.spin else msg("{unit} stands still", unit=name)


def runs_into(world: World, unit: int, contact: Contact) -> Message:
    return msg("{unit} runs into {obstacle}", unit=name_of(world, unit), obstacle=describe(world, contact.obstacle))


def stopping_point(path: Path, thrust: float) -> Point:
    """Where a ship comes to rest if it brakes as hard as it can after this move."""
    rounds = math.floor(path.length / thrust)
    return path.end.point.towards(path.start.heading, rounds * (path.length - thrust * (rounds + 1) / 2))

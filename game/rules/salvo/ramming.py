"""Rams, and running into solids (S10)."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.dice import Code, Request
from game.dice.code import MOST_DICE
from game.rules.salvo.damage import Payload, suffer
from game.rules.salvo.house import House, house_of
from game.rules.salvo.movement import Move, Moves, runs_into
from game.rules.salvo.ships import AT_REST, Hull
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.geometry import HAIR, Point, distance
from game.world.impact import push_apart
from game.world.shapes import nearest_on
from game.world.units import is_fighting, is_target
from game.world.world import World


class Pass(NamedTuple):
    """Two ships at their closest: how far apart, how fast they close, and how much of the round has gone."""

    gap: float
    speed: float
    moment: float


def closest_pass(one: Move, other: Move) -> Pass:
    return min(_passes(one, other), key=lambda found: found.gap)


def _passes(one: Move, other: Move) -> Iterator[Pass]:
    """The closest in each stretch of the round during which neither is stopped by a solid."""

    def offset(moment: float) -> Point:
        here, there = one.place_at(moment), other.place_at(moment)
        return Point(there.x - here.x, there.y - here.y)

    for start, end in pairwise(sorted({0.0, one.share, other.share, 1.0})):
        first, last = offset(start), offset(end)
        nearest, speed = nearest_on(first, last, AT_REST), distance(first, last) / (end - start)
        yield Pass(math.hypot(*nearest), speed, start + distance(first, nearest) / speed if speed else start)


def impact(house: House, speed: float, *, halved: bool = False) -> Payload:
    """Armour does not help."""
    dice = min(MOST_DICE, max(house.impact.least, int(speed / house.impact.step + HAIR)))
    return Payload(replace(Request.plain(msg("Impact"), Code(dice), "S10"), halved=halved))


def crash_victims(world: World, unit: int, move: Move) -> list[int]:
    """A station takes as much as the ship that hits it."""
    if not move.contact:
        return []
    solid = move.contact.obstacle
    return [unit, solid] if world.has(solid, Hull) and is_target(world, solid) else [unit]


def crash(draft: Draft, crashes: Moves) -> None:
    world = draft.world
    for unit, move in crashes.items():
        assert move.contact
        payload = impact(house_of(world), move.path.length)
        notes = tuple(note for victim in crash_victims(world, unit, move) for note in suffer(draft, victim, payload))
        title = runs_into(world, unit, move.contact)
        draft.tell(Event(Kind.COLLISION, title, "S10", unit, notes=notes, at=move.contact.at))


def rebound(world: World, crashes: Moves) -> None:
    """The shove (G6) comes after the round's fire, so that it changes nobody's odds."""
    for unit, move in crashes.items():
        if is_fighting(world, unit):
            push_apart(world, {unit: move.path.length * math.cos(math.radians(move.flown.slip + move.flown.spin))})

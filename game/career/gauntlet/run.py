"""One go at the gauntlet, as plain data. Every deed makes a new one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.career.gauntlet.blueprints import Blueprint, Theatre
from game.career.gauntlet.terms import (
    FINALE,
    LIFE,
    MISSIONS,
    RANKS,
    REPAIR,
    RESALE,
    STAGES,
    TERMS,
    TREATMENT,
    Difficulty,
    Mission,
    Terms,
)
from game.text import Message
from game.turns.steward import Aboard, Berth


@dataclass(frozen=True)
class Person:
    """With no name, it stands for a body of hands, and its `wounds` are those who are missing."""

    name: str
    battles: int = 0
    kills: int = 0
    wounds: int = 0

    @property
    def experience(self) -> int:
        return self.battles + self.kills

    @property
    def rank(self) -> int:
        return sum(self.experience >= need for need, _ in RANKS) - 1

    def fit_for(self, berth: Berth) -> "Person":
        """With a point of health at least, though the berth be a frailer one's than the last."""
        return replace(self, wounds=min(self.wounds, berth.health - 1))

    def aboard(self, berth: Berth) -> Aboard:
        return Aboard(self.name, self.rank, berth.health - self.wounds)


@dataclass(frozen=True)
class Vehicle:
    """It has someone for each of its blueprint's berths."""

    name: str
    blueprint: Blueprint
    crew: tuple[Person, ...]
    damage: int = 0
    battles: int = 0
    kills: int = 0
    fielded: bool = True

    @property
    def stations(self) -> Iterator[tuple[Berth, Person]]:
        return zip(self.blueprint.berths, self.crew, strict=True)

    def cost_of_mending(self, damage: int) -> int:
        return math.ceil(REPAIR * self.blueprint.price * damage / self.blueprint.hull)

    @property
    def repair_bill(self) -> int:
        return self.cost_of_mending(self.damage)

    @property
    def crew_bill(self) -> int:
        return sum(math.ceil(TREATMENT * one.wounds / berth.health) for berth, one in self.stations)

    @property
    def resale(self) -> int:
        """One that has never fought is taken back at its price."""
        return round(RESALE * self.blueprint.price) - self.repair_bill if self.battles else self.blueprint.price


@dataclass(frozen=True)
class Contract:
    """`seed` gives both its map and its dice."""

    mission: Mission
    style: str
    seed: int
    enemy: tuple[str, ...]
    points: int
    commander: str
    prize: int
    final: bool = False

    @property
    def title(self) -> Message:
        return FINALE if self.final else MISSIONS[self.mission].title


@dataclass(frozen=True)
class Debrief:
    """What came of a contract. `advance` is what the backers put up after a defeat."""

    contract: Contract
    won: bool
    kills: int
    lost: tuple[str, ...]
    fallen: tuple[Person, ...]
    promoted: tuple[Person, ...]
    advance: int = 0


@dataclass(frozen=True)
class Run:
    """While a contract is `signed`, its battle is under way and nothing else can change.

    `spare` are those who have outlived their vehicle, `applicants` are for hire, and `named` is every name in use.
    """

    theatre: Theatre
    difficulty: Difficulty
    seed: int
    purse: int
    vehicles: tuple[Vehicle, ...] = ()
    spare: tuple[Person, ...] = ()
    applicants: tuple[Person, ...] = ()
    named: tuple[str, ...] = ()
    contracts: tuple[Contract, ...] = ()
    signed: Contract | None = None
    history: tuple[Debrief, ...] = ()
    given_up: bool = False

    @property
    def terms(self) -> Terms:
        return TERMS[self.difficulty]

    @property
    def victories(self) -> int:
        return sum(one.won for one in self.history)

    @property
    def lives(self) -> int:
        return self.terms.lives - (len(self.history) - self.victories)

    @property
    def won(self) -> bool:
        return self.victories == STAGES

    @property
    def over(self) -> bool:
        return self.won or self.given_up or not self.lives

    @property
    def fielded(self) -> tuple[Vehicle, ...]:
        return tuple(one for one in self.vehicles if one.fielded)

    @property
    def people(self) -> tuple[Person, ...]:
        """The living who have names."""
        return *(one for vehicle in self.vehicles for one in vehicle.crew if one.name), *self.spare

    @property
    def bill(self) -> int:
        return sum(one.repair_bill + one.crew_bill for one in self.vehicles)

    @property
    def worth(self) -> int:
        """The purse, and each vehicle at its price less its repairs."""
        return self.purse + sum(one.blueprint.price - one.repair_bill for one in self.vehicles)

    @property
    def score(self) -> int:
        beaten = sum(one.contract.points for one in self.history if one.won)
        return round(self.terms.merit * (beaten + (self.worth + LIFE * self.lives if self.won else 0)))

    def with_vehicle(self, vehicle: Vehicle) -> "Run":
        """In place of the one of that name."""
        return replace(self, vehicles=tuple(vehicle if one.name == vehicle.name else one for one in self.vehicles))

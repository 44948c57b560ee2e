"""The toy rules, each with one fault that a real rule system could have."""

from dataclasses import field, replace
from typing import Annotated

from pydantic import Field

from game.turns.orders import IllegalOrder, Order
from game.turns.state import BATTLE
from game.world.records import record
from game.world.units import name_of
from tests.conformance.toy import Cart, Drive, Muster, Toy


@record("toy.again")
class Again:
    def run(self, draft):
        draft.unseal()
        draft.push(Muster(), self)


class Endless(Toy):
    """Its first round never closes."""

    def open_round(self, draft):
        draft.push(Again())


class DeadEnd(Toy):
    def candidates(self, view, decision):
        return super().candidates(view, decision) if view.turn.round < 2 else []


@record("toy.notebook")
class Notebook:
    refused: list[str]


class Scribbler(Toy):
    """Notes refusals in a list, which the view shares with the state."""

    def open_round(self, draft):
        draft.world.put(BATTLE, Notebook([]))
        super().open_round(draft)

    def plan(self, view, decision, order):
        try:
            return super().plan(view, decision, order)
        except IllegalOrder:
            view.world.get(BATTLE, Notebook).refused.append(str(order))
            raise


class _Moody(Toy):
    """Keeps a flag outside the state, where no comparison of states can see it. The carts stall when it is set."""

    upset = False

    def open_round(self, draft):
        self.upset = False
        super().open_round(draft)

    def drive(self, unit, gear):
        return Drive(unit, 0 if self.upset else gear)


class Grudging(_Moody):
    def plan(self, view, decision, order):
        self.upset |= order.verb not in ("drive", "fire", "hold")
        return super().plan(view, decision, order)


class Observed(_Moody):
    def forecast(self, view, decision, plan):
        self.upset = True
        return super().forecast(view, decision, plan)


@record("toy.unsaved")
class Unsaved:
    boost: Annotated[int, Field(exclude=True)] = field(default=0, compare=False)


class Forgetful(Toy):
    """A loaded state equals the saved one, but lacks a field that the next move reads."""

    def open_round(self, draft):
        draft.world.put(BATTLE, Unsaved(1))
        super().open_round(draft)

    def in_order(self, world, drives):
        return [replace(drive, gear=drive.gear + world.get(BATTLE, Unsaved).boost) for drive in drives]


class Hashing(Toy):
    """Moves carts in an order that, like a set's, follows the hashes of strings."""

    def in_order(self, world, drives):
        return sorted(drives, key=lambda drive: hash(name_of(world, drive.unit) + str(world.get(drive.unit, Cart))))


class WritingForecast(Toy):
    def forecast(self, view, decision, plan):
        view.world.change(decision.unit, Cart, hull=99)
        return super().forecast(view, decision, plan)


class WritingPlayer(Toy):
    def estimates(self, view, decision):
        view.world.change(decision.unit, Cart, progress=0.0)
        return super().estimates(view, decision)


class Ghostly(Toy):
    """Only the hindmost cart moves, and nothing stops it."""

    def in_order(self, world, drives):
        return [replace(drives[-1], gear=1)]

    def has_room(self, world, unit):
        return True


@record("toy.secret_drive")
class SecretDrive(Drive):
    def run(self, draft):
        Drive.run(self, draft)
        draft.beats[-1:] = [beat._replace(event=replace(beat.event, rolls=())) for beat in draft.beats[-1:]]


class Secretive(Toy):
    drive = SecretDrive


class Leaky(Toy):
    """Carries a sealed order out through the stack, which every side sees."""

    def plan(self, view, decision, order):
        plan = super().plan(view, decision, order)
        return replace(plan, steps=(Drive(decision.unit, int(order.args[0])),)) if order.verb == "drive" else plan


class Unspeakable(Toy):
    """Lists orders that nobody could type."""

    def candidates(self, view, decision):
        return [*super().candidates(view, decision), Order(name_of(view.world, decision.unit), "Wait")]


class Overflowing(Toy):
    def token(self, view, unit):
        return super().token(view, unit)._replace(full_hull=1)

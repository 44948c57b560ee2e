"""Losing control, and getting it back (T10)."""

from game.rules.throttle.house import house_of
from game.rules.throttle.skills import D10, piloting, verdict_on
from game.rules.throttle.vehicle import Motion, factor_of
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast
from game.world.geometry import Path
from game.world.records import record
from game.world.sweep import drivable
from game.world.units import Body, name_of, pose_of
from game.world.world import World


def veers(world: World) -> tuple[float, ...]:
    """One for each face of the die, evenly from hard left to hard right."""
    most = house_of(world).veer
    return tuple(2 * most * face / (D10.sides - 1) - most for face in range(D10.sides))


def lose_control(draft: Draft, unit: int) -> None:
    """It slews round where it is, as far as there is room. One that stands still does not."""
    world = draft.world
    world.change(unit, Motion, in_control=False)
    title, here = msg("{unit} loses control", unit=name_of(world, unit)), pose_of(world, unit)
    if not factor_of(world, unit):
        draft.tell(Event(Kind.OTHER, title, "T10", unit))
        return
    swing = drivable(world, unit, Path(here, 0, draft.dice.pick(msg("Veer"), veers(world), "T10")))
    world.change(unit, Body, pose=swing.end)
    degrees = round(abs(swing.turn))
    note = msg("It veers {degrees}° left", degrees=degrees)
    if swing.turn > 0:
        note = msg("It veers {degrees}° right", degrees=degrees)
    draft.tell(Event(Kind.SKID, title, "T10", unit, notes=(note,), paths=(swing,), at=here.point))


@record("throttle.regain")
class Regain:
    unit: int

    def run(self, draft: Draft) -> None:
        world, test = draft.world, piloting(draft.world, self.unit, "T10")
        if passed := test.passes(draft.dice):
            self.assume(world)
        title = msg("{unit} tries to regain control", unit=name_of(world, self.unit))
        draft.tell(Event(Kind.OTHER, title, "T10", self.unit, verdict=verdict_on(passed), notes=test.workings))

    def assume(self, world: World) -> None:
        world.change(self.unit, Motion, in_control=True)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Regain control"), (piloting(world, self.unit, "T10").check,))

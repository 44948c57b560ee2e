"""Manoeuvres: the tight turn and the instant 180 (D30, D32, D35)."""

from game.dice import NOTHING, Code, Dice, Modifier, Request, explore
from game.rules.dicecode.components import Activation
from game.rules.dicecode.control import ControlRoll, chance_of_keeping_control, pass_or_fail
from game.rules.dicecode.driving import course, in_the_way, require_turn
from game.rules.dicecode.house import house_of
from game.rules.dicecode.ramming import require_wheel
from game.rules.dicecode.speed import Pace, halved, ordered_pace, pace_refusal, path_at, turn_limit
from game.rules.dicecode.travel import arrive, difficulty, drivable, drive_odds, flee_if_off_map, push_check, travel
from game.rules.dicecode.vehicle import change_member, pilot_of, piloting, refuse, require_pilot
from game.rules.dicecode.wording import FAILED, PASSED, number_in
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Plan
from game.turns.orders import IllegalOrder, Order, named
from game.turns.spec import Keyword
from game.turns.state import setup_of
from game.world.geometry import Path
from game.world.records import record
from game.world.sweep import first_contact
from game.world.units import describe, name_of
from game.world.world import World


class Stunt(Keyword):
    TIGHT_TURN = "tight-turn"
    INSTANT_180 = "instant-180"


LABELS = {Stunt.TIGHT_TURN: msg("Tight turn"), Stunt.INSTANT_180: msg("Instant 180")}
RULES = {Stunt.TIGHT_TURN: "D32", Stunt.INSTANT_180: "D35"}
_SHORT_NAMES = {"180": Stunt.INSTANT_180, "tight": Stunt.TIGHT_TURN}


def widest(world: World, unit: int, stunt: Stunt, pace: Pace) -> Path:
    """A manoeuvre's path with its sharpest turn to the right."""
    path = path_at(world, unit, pace, turn_limit(world, unit, pace.speed))
    if stunt is Stunt.INSTANT_180:
        return path.cut(0.5)
    return path._replace(turn=path.turn + house_of(world).tight_turn.most)


def require_manoeuvre(world: World, unit: int) -> None:
    require_wheel(world, unit)
    if world.get(unit, Activation).attacked:
        raise IllegalOrder("already_attacked", msg("a manoeuvre comes before anyone aboard attacks"), "D7")


def plan_manoeuvre(world: World, unit: int, order: Order) -> Plan:
    word = "-".join(order.args).lower().replace("_", "-").replace(" ", "-")
    problem = msg("there is no manoeuvre '{name}'", name=word)
    stunt = _SHORT_NAMES.get(word) or Stunt(named(word, Stunt, "unknown_manoeuvre", problem))
    require_pilot(world, unit, order)
    require_manoeuvre(world, unit)
    pace = ordered_pace(world, unit, order)
    refuse(pace_refusal(world, unit, pace, acting=True))
    if not pace.speed:
        raise IllegalOrder("vehicle_still", msg("a manoeuvre needs some speed"), "D30")

    sharpest = widest(world, unit, stunt, pace)
    path = sharpest._replace(turn=number_in(order, "turn", 0))
    require_turn(path, sharpest.turn, RULES[stunt])
    if contact := first_contact(world, unit, path):
        raise in_the_way(world, path, contact)
    paths = (path, _about_face(world, unit, path)) if stunt is Stunt.INSTANT_180 else (path,)

    straight, on_map = path_at(world, unit, pace, 0), setup_of(world).on_map
    notes = []
    if contact := first_contact(world, unit, straight):
        notes.append(msg("If it fails, it hits {obstacle}", obstacle=describe(world, contact.obstacle)))
    elif not on_map(straight.end):
        notes.append(msg("If it fails, it leaves the map"))
    step = Manoeuvre(unit, stunt, pace, paths)
    failure = (drivable(world, unit, straight),)
    return Plan(
        (step,), paths, failure, leaves_map=not on_map(path.end), notes=tuple(notes), unsafe_on_failure=bool(notes)
    )


def _about_face(world: World, unit: int, path: Path) -> Path:
    """The half turn of a 180 sweeps the footprint like any other move (G5)."""
    spin = Path(path.end, 0, -180 if path.turn < 0 else 180)
    if contact := first_contact(world, unit, spin):
        raise in_the_way(world, spin, contact, path)
    return spin


def resolve_manoeuvre(roll: Request, to_reach: Request, dice: Dice) -> bool:
    return dice.reaches(roll, to_reach.code.pips)


@record("dicecode.manoeuvre")
class Manoeuvre:
    unit: int
    stunt: Stunt
    pace: Pace
    paths: tuple[Path, ...]

    def run(self, draft: Draft) -> None:
        world, unit, rule = draft.world, self.unit, RULES[self.stunt]
        title = msg("{unit}: {manoeuvre}", unit=name_of(world, unit), manoeuvre=LABELS[self.stunt])
        if resolve_manoeuvre(*self._rolls(world), draft.dice):
            push_check(draft, unit, self.paths[0], self.pace.speed)
            self.assume(world)
            draft.tell(Event(Kind.MOVE, title, rule, unit, verdict=PASSED, paths=self.paths))
            flee_if_off_map(draft)
        else:
            change_member(world, unit, pilot_of(world, unit).name, acted=True)
            draft.push(ControlRoll(unit, self._danger(world)))
            travel(draft, unit, self.pace, path_at(world, unit, self.pace, 0), title, rule, FAILED)

    def assume(self, world: World) -> None:
        # A 180 ends going forward, even from reverse (D35).
        pace = Pace(halved(self.pace.speed)) if self.stunt is Stunt.INSTANT_180 else self.pace
        arrive(world, self.unit, pace, self.paths[-1], acting=True)

    def forecast(self, world: World) -> Forecast:
        rolls = self._rolls(world)
        failure = explore(lambda dice: resolve_manoeuvre(*rolls, dice))[False]
        kept = chance_of_keeping_control(world, self.unit, self.pace.speed, self._danger(world))
        drive, _ = drive_odds(world, self.unit, self.paths[0], self.pace.speed)
        return Forecast(
            LABELS[self.stunt],
            (Check(*rolls, pass_or_fail(1 - failure)), drive),
            course(self.pace, self.paths[0]),
            risks=((msg("Fails and loses control"), failure * (1 - kept)),),
        )

    def _rolls(self, world: World) -> tuple[Request, Request]:
        house, path, rule = house_of(world), self.paths[0], RULES[self.stunt]
        base = house.instant_180.base if self.stunt is Stunt.INSTANT_180 else house.tight_turn.base
        past = max(0, int(abs(path.turn) - turn_limit(world, self.unit, self.pace.speed)))
        items = (
            Modifier(LABELS[self.stunt], Code(pips=base), rule),
            Modifier(msg("{degrees}° past the limit", degrees=past), Code(pips=past // house.tight_turn.step), rule),
        )
        to_reach = difficulty(world, self.unit, path, self.pace.speed, "D30", *items)
        return piloting(world, self.unit, msg("Manoeuvre"), "D30"), to_reach

    def _danger(self, world: World) -> Code:
        return house_of(world).instant_180.danger if self.stunt is Stunt.INSTANT_180 else NOTHING

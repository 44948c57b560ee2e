"""The order to manoeuvre, its roll, and its odds (D30)."""

from game.common.grammar import number_in, refuse
from game.common.paths import SHORTENED
from game.common.verdicts import FAILED, PASSED, pass_or_fail
from game.dice import Code, Dice, Modifier, Request, explore
from game.rules.dicecode.components import Activation, Motion, Outflown
from game.rules.dicecode.control import ControlRoll, chance_of_keeping_control
from game.rules.dicecode.driving import course
from game.rules.dicecode.figures import figure_of, passable, widest
from game.rules.dicecode.house import house_of
from game.rules.dicecode.pursuit import ShakeOff, Upshot, chance_of_shunt, upshots
from game.rules.dicecode.ramming import require_wheel
from game.rules.dicecode.speed import Pace, can_steer, ordered_pace, pace_refusal, path_at, turn_limit
from game.rules.dicecode.stunts import TIGHT_TURN, Stunt, slug, stunts_of
from game.rules.dicecode.travel import arrive, blunder, difficulty, drive_odds, piloting_check, travel
from game.rules.dicecode.vehicle import change_member, is_still, pilot_of, piloting, require_pilot, require_unmoved
from game.rules.dicecode.wording import GRAMMAR
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Knock, Plan
from game.turns.hiding import reveal
from game.turns.naming import describe
from game.turns.objectives import leave_if_off_map
from game.turns.orders import IllegalOrder, Order, named
from game.turns.state import setup_of
from game.world.geometry import HAIR, Path
from game.world.media import Medium
from game.world.records import record
from game.world.sweep import drivable, first_contact
from game.world.units import Body, name_of, pose_of
from game.world.world import World

SHORT_NAMES = {"180": "instant-180", "tight": TIGHT_TURN, "wide-braking-turn": "wide-turn", "loop": "short-loop"}
# The options that choose among a manoeuvre's ways, each with the value that is understood if it is left out.
_WAYS = {"roll": "no", "side": "right"}
_KNOCKS = {
    Upshot.OVERSHOOTS: msg("Overshoots"),
    Upshot.SHUNTS: msg("Overshoots, or rams"),
    Upshot.UNSETTLED: msg("Loses its aim"),
    Upshot.LOOPED: msg("Ends up ahead"),
    Upshot.UNSHAKEN: msg("Not shaken off"),
}


def require_manoeuvre(world: World, unit: int) -> None:
    require_wheel(world, unit)
    if world.get(unit, Activation).attacked:
        raise IllegalOrder("already_attacked", msg("a manoeuvre comes before anyone aboard attacks"), "D7")
    if world.has(unit, Outflown):
        raise IllegalOrder(
            "outflown", msg("{unit} has been looped, and cannot manoeuvre", unit=name_of(world, unit)), "D36"
        )


def _stunt_ordered(world: World, unit: int, order: Order) -> Stunt:
    stunts, word = stunts_of(world, unit), slug(" ".join(order.args))
    names = dict.fromkeys(stunt.name for stunt in stunts)
    problem = msg("there is no manoeuvre '{name}'", name=word)
    name = named(word if word in names else SHORT_NAMES.get(word, word), names, "unknown_manoeuvre", problem)
    ways = [stunt for stunt in stunts if stunt.name == name]
    if (medium := setup_of(world).medium) not in ways[0].media:
        reason = msg("{manoeuvre} is only for: {media}", manoeuvre=ways[0].label, media=", ".join(ways[0].media))
        raise IllegalOrder("wrong_medium", reason, ways[0].rule)
    given = {key: value.lower() for key, value in order.options if key in _WAYS and value.lower() != _WAYS[key]}
    if given == {"roll": "yes"} and medium is Medium.SPACE and name == "half-loop":
        given = {}  # with no gravity, rolling upright changes nothing (D37)
    if stunt := next((way for way in ways if dict(way.options) == given), None):
        return stunt
    raise GRAMMAR.usage(order)


def plan_manoeuvre(world: World, unit: int, order: Order) -> Plan:
    stunt = _stunt_ordered(world, unit, order)
    require_pilot(world, unit, order)
    require_manoeuvre(world, unit)
    pace = ordered_pace(world, unit, order)
    refuse(pace_refusal(world, unit, pace, acting=True))
    if not pace.speed:
        raise IllegalOrder("vehicle_still", msg("a manoeuvre needs some speed"), "D30")
    if pace.reversing and not stunt.in_reverse:
        raise IllegalOrder("must_stop", msg("this manoeuvre is made going forward"), "D30")
    step = Manoeuvre(unit, stunts_of(world, unit).index(stunt), pace, number_in(order, "turn", 0))
    legs = step.legs(world)

    straight, on_map = path_at(world, unit, pace, 0), setup_of(world).on_map
    notes = []
    if contact := first_contact(world, unit, straight):
        notes.append(msg("If it fails, it hits {obstacle}", obstacle=describe(world, contact.obstacle)))
    elif not on_map(straight.end):
        notes.append(msg("If it fails, it leaves the map"))
    unsafe = bool(notes)
    if not stunt.loops and sum(abs(leg.length) for leg in legs) < abs(straight.length) * stunt.share - HAIR:
        notes.append(SHORTENED)
    return Plan(
        (step,),
        legs,
        (drivable(world, unit, straight),),
        leaves_map=not on_map(legs[-1].end),
        notes=tuple(notes),
        unsafe_on_failure=unsafe,
        knocks=step.assume(world.copy()) if upshots(world, unit, stunt) else (),
        flourish=stunt.flourish,
    )


def resolve_manoeuvre(roll: Request, to_reach: Request, dice: Dice) -> bool:
    return dice.reaches(roll, to_reach.code.pips)


def _chance_of_failing(roll: Request, to_reach: Request) -> float:
    return explore(lambda dice: resolve_manoeuvre(roll, to_reach, dice))[False]


@record("dicecode.manoeuvre")
class Manoeuvre:
    unit: int
    index: int  # among the unit's stunts
    pace: Pace
    turn: float

    def stunt(self, world: World) -> Stunt:
        return stunts_of(world, self.unit)[self.index]

    def legs(self, world: World) -> tuple[Path, ...]:
        return figure_of(world, self.unit, self.stunt(world), self.pace, self.turn)

    def run(self, draft: Draft) -> None:
        world, unit, stunt = draft.world, self.unit, self.stunt(draft.world)
        try:
            legs = self.legs(world)
        except IllegalOrder:
            # It was plotted in a view, so only a hidden unit can be in the way.
            blunder(draft, unit, self.pace, widest(world, unit, stunt, self.pace)._replace(turn=self.turn))
            return
        title = msg("{unit}: {manoeuvre}", unit=name_of(world, unit), manoeuvre=stunt.label)
        if resolve_manoeuvre(*self._rolls(world, legs), draft.dice):
            shakes = self._shakes(world)
            draft.push(*shakes, *piloting_check(passable(world, stunt), unit, legs, self.pace.speed))
            self._complete(world, legs)
            draft.tell(Event(Kind.MOVE, title, stunt.rule, unit, verdict=PASSED, paths=legs, flourish=stunt.flourish))
            if shakes:
                reveal(draft, unit)
            leave_if_off_map(draft)
        else:
            change_member(world, unit, pilot_of(world, unit).name, acted=True)
            draft.push(ControlRoll(unit, stunt.danger))
            travel(draft, unit, self.pace, path_at(world, unit, self.pace, 0), title, stunt.rule, FAILED)

    def assume(self, world: World) -> tuple[Knock, ...]:
        """Returns what it does to each pursuer."""
        fates, shakes = upshots(world, self.unit, self.stunt(world)), self._shakes(world)
        self._complete(world, self.legs(world))
        paths = {shake.unit: shake.assume(world) for shake in shakes}
        return tuple(
            Knock(enemy, _KNOCKS[upshot], paths.get(enemy, ()), in_vain=upshot is Upshot.UNSHAKEN)
            for enemy, upshot in fates.items()
        )

    def forecast(self, world: World) -> Forecast:
        stunt, legs, speed = self.stunt(world), self.legs(world), self.pace.speed
        rolls = self._rolls(world, legs)
        failure = _chance_of_failing(*rolls)
        kept = chance_of_keeping_control(world, self.unit, speed, stunt.danger)
        # The check comes after the manoeuvre, so it feels whatever that does to handling.
        after = passable(world, stunt).copy()
        after.put(self.unit, *filter(None, [stunt.stance]))
        shunts = (
            (
                msg("Rammed by {unit}", unit=name_of(world, shake.unit)),
                (1 - failure) * chance_of_shunt(world, shake.unit),
            )
            for shake in self._shakes(world)
            if shake.upshot is Upshot.SHUNTS
        )
        return Forecast(
            stunt.label,
            (Check(*rolls, pass_or_fail(1 - failure)), drive_odds(after, self.unit, legs, speed)[0]),
            course(world, self.pace, legs[0]._replace(length=sum(leg.length for leg in legs))),
            risks=((msg("Fails and loses control"), failure * (1 - kept)), *shunts),
        )

    def chance_in_the_open(self, world: World) -> float:
        """Of success, leaving out the terrain. It needs no sweep, so the computer can ask it of many."""
        return 1 - _chance_of_failing(*self._rolls(world, ()))

    def _shakes(self, world: World) -> list[ShakeOff]:
        fates = upshots(world, self.unit, self.stunt(world)).items()
        return [ShakeOff(enemy, self.unit, upshot) for enemy, upshot in fates if upshot is not Upshot.UNSHAKEN]

    def _complete(self, world: World, legs: tuple[Path, ...]) -> None:
        stunt, pace = self.stunt(world), self.pace
        # A 180 ends going forward, even from reverse (D35).
        after = Pace(stunt.speed_after(pace.speed)) if stunt.speed_after else pace
        arrive(world, self.unit, after, legs[-1], acting=True)
        if stunt.stance:
            world.put(self.unit, stunt.stance)
        if stunt.slip and not is_still(world, self.unit):
            world.change(self.unit, Motion, slip=stunt.slip)

    def _rolls(self, world: World, legs: tuple[Path, ...]) -> tuple[Request, Request]:
        stunt, speed = self.stunt(world), self.pace.speed
        past = max(0, int(abs(self.turn) - turn_limit(world, self.unit, speed))) if stunt.extra_turn else 0
        sharpness = Code(pips=past // house_of(world).tight_turn.step)
        items = (
            Modifier(stunt.label, Code(pips=stunt.base), stunt.rule),
            Modifier(msg("{degrees}° past the limit", degrees=past), sharpness, stunt.rule),
            *stunt.harder,
        )
        to_reach = difficulty(passable(world, stunt), self.unit, legs, speed, "D30", *items)
        return piloting(world, self.unit, msg("Manoeuvre"), "D30"), to_reach


def plan_about(world: World, unit: int, order: Order) -> Plan:
    require_pilot(world, unit, order)
    require_unmoved(world, unit)
    if not world.get(unit, Activation).may_turn_about or not can_steer(world, unit):
        raise IllegalOrder("not_crabbing", msg("only a vehicle coming out of a crab turns about for free"), "D42")
    return Plan((TurnAbout(unit),), notes=(msg("Free: it still has its move and its actions"),))


@record("dicecode.turn_about")
class TurnAbout:
    """A crab ends as a 180 (D42). The footprint is the same either way round, so there is always room."""

    unit: int

    def run(self, draft: Draft) -> None:
        swing, title = (
            Path(pose_of(draft.world, self.unit), 0, 180),
            msg("{unit} turns about", unit=name_of(draft.world, self.unit)),
        )
        self.assume(draft.world)
        draft.tell(Event(Kind.MOVE, title, "D42", self.unit, paths=(swing,)))

    def assume(self, world: World) -> None:
        world.change(self.unit, Body, pose=Path(pose_of(world, self.unit), 0, 180).end)
        world.change(self.unit, Activation, may_turn_about=False)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Turn about"))

"""The pace lever, the action bar and the crew panel."""

from collections.abc import Callable, Iterator

from game.rules.windship.components import Activation, Condition, Helm
from game.rules.windship.house import house_of
from game.rules.windship.listing import fire_order
from game.rules.windship.models import PACES, Mount, Pace, Part
from game.rules.windship.orders import refusal_of
from game.rules.windship.piloting import Manoeuvre, label_of
from game.rules.windship.sailing import (
    AIR_ONLY,
    NAMED,
    helm_refusal,
    move_refusal,
    named_course,
    open_paces,
    turn_limit,
)
from game.rules.windship.sighting import battery_refusal, loaded, manned
from game.rules.windship.stations import sharing_refusal
from game.rules.windship.travel import way
from game.rules.windship.upkeep import REPAIR_ROUNDS, needs_repair
from game.rules.windship.vessel import (
    able_hands,
    at_work,
    crew_penalty,
    design_of,
    grappled_with,
    is_adrift,
    is_airborne,
    least_crew,
    pace_of,
)
from game.rules.windship.wording import PACE_NAMES, PARTS
from game.text import Message, msg
from game.turns.events import Tone, Verdict
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Action, Allocation, Choice, Controls, Lever, Notch, Pick, Share
from game.world.units import name_of, pose_of
from game.world.world import World

_HINTS = {
    Manoeuvre.SLALOM: msg("Weave, to spoil the enemy’s aim until your next turn"),
    Manoeuvre.MOOR: msg("Stop and make fast: it will not drift or be blown over"),
    Manoeuvre.BACK: msg("From a stop, go a little way astern"),
    Manoeuvre.DIVE: msg("Cover more ground, or come down level with a landed vessel"),
    Manoeuvre.LOOP: msg("Stay on the spot at this pace, and shake off whoever is level"),
    Manoeuvre.LEVEL: msg("Come alongside, so as to ram or board next round"),
    Manoeuvre.RAM: msg("10 damage to it and 5 to you, whatever the protection"),
    Manoeuvre.BOARD: msg("Both stop, and the larger crew is likely to take the other"),
    Manoeuvre.OVERTAKE: msg("From alongside, surge ahead of it"),
}
_PART_HINTS = {
    Part.HULL: msg("The easiest shot. A holed vessel handles badly, and then sinks"),
    Part.SAILS: msg("With no sails it drifts, and cannot dodge"),
    Part.MASTS: msg("With no masts it cannot steer. It tears the sails too"),
    Part.GENERATOR: msg("Slows it, and leaves it only the wind"),
    Part.INTAKE: msg("One clean hit wrecks the generator"),
    Part.TIMBERS: msg("A hard shot that does more damage to the hull"),
    Part.CREW: msg("Fewer hands to sail, shoot and fight. A critical fells an officer"),
}


def controls(world: World, unit: int) -> Controls:
    name, refusal = name_of(world, unit), move_refusal(world, unit)
    paces, moved = [] if refusal else open_paces(world, unit), world.get(unit, Activation).moved
    if grappled_with(world, unit) is not None:
        actions = [_melee(world, unit), _fire(world, unit)]
    elif world.get(unit, Helm).capsized:
        label = msg("Right the vessel")
        actions = [Action(msg("Recover"), "wheel", "m", (Choice(label, Order(name, "end")),))]
    else:
        actions = [_sail(world, unit, paces), _fire(world, unit), _engage(world, unit), _manoeuvre(world, unit, paces)]
    share = Choice(msg("Share out the hands"), Order(name, "crew"), Pick.SHARES, allocation=_allocation(world, unit))
    actions.append(Action(msg("Crew"), "crew", "c", (share,), sharing_refusal(world, unit)))
    undone = None if moved else IllegalOrder("must_move", msg("the helm needs its order first"), "W12")
    actions.append(Action(msg("End"), "end", "n", (Choice(msg("End the turn"), Order(name, "end")),), undone))
    idle = msg("Has moved") if moved else msg("Capsized") if world.get(unit, Helm).capsized else msg("Held fast")
    return Controls(tuple(actions), _lever(world, unit, paces) if paces else None, idle)


def _lever(world: World, unit: int, paces: list[Pace]) -> Lever:
    def notch(pace: Pace) -> Notch:
        caption = msg("{metres} m", metres=round(way(world, unit, pace).length))
        return Notch("pace", pace.value, PACE_NAMES[pace], caption, pace is Pace.TOP)

    gears = tuple(PACE_NAMES[pace] for pace in PACES)
    return Lever(msg("Pace"), tuple(map(notch, paces)), paces.index(pace_of(world, unit)), gears)


def _sail(world: World, unit: int, paces: list[Pace]) -> Action:
    reach = tuple(way(world, unit, pace, turn_limit(world, unit, pace)) for pace in paces)
    if is_adrift(world, unit):
        # The drift is not the player's to drag: only the bow swings.
        reach = tuple(
            path._replace(start=pose_of(world, unit), length=0, turn=path.spin, slip=0, spin=0) for path in reach
        )
    choice = Choice(msg("Sail"), Order(name_of(world, unit), "move"), Pick.PATH, reach)
    return Action(msg("Sail"), "sail", "m", (choice,), move_refusal(world, unit))


def _fire(world: World, unit: int) -> Action:
    choices = tuple(
        Choice(PARTS[part], fire_order(name_of(world, unit), part), Pick.TARGET, hint=hint, spot=part.value)
        for part, hint in _PART_HINTS.items()
    )
    return Action(
        msg("Fire"), "cannon", "f", choices, battery_refusal(world, unit, loaded(world, unit)), diagram="vessel"
    )


def _engage(world: World, unit: int) -> Action:
    level = world.get(unit, Activation).level_with is not None
    manoeuvres = (Manoeuvre.BOARD, Manoeuvre.RAM) * level + (Manoeuvre.LEVEL, Manoeuvre.OVERTAKE)
    choices = tuple(
        Choice(label_of(one, aloft=False), Order(name_of(world, unit), one.value), Pick.TARGET, hint=_HINTS[one])
        for one in manoeuvres
    )
    return Action(msg("Engage"), "hook", "r", choices, helm_refusal(world, unit), menu=True)


def _melee(world: World, unit: int) -> Action:
    fight, cut = (Order(name_of(world, unit), verb) for verb in ("fight", "cut"))
    choices = (
        Choice(msg("Fight hand to hand"), fight, hint=msg("A crew that is beaten and badly outnumbered surrenders")),
        Choice(msg("Cut free"), cut, hint=msg("Cut the grapnels, so as to sail next round")),
    )
    return Action(msg("Melee"), "hook", "m", choices, refusal_of(world, unit, fight))


def _manoeuvre(world: World, unit: int, paces: list[Pace]) -> Action:
    name, aloft = name_of(world, unit), is_airborne(world)

    def choices() -> Iterator[Choice]:
        for one in () if helm_refusal(world, unit) else NAMED:
            if aloft or one not in AIR_ONLY:
                reach = (named_course(world, unit, one, house_of(world).turns.hold)[1],) * len(paces)
                order = Order(name, "manoeuvre", (one.value,))
                yield Choice(label_of(one, aloft=aloft), order, Pick.PATH, reach, hint=_HINTS[one])
        for verb, label, hint in (
            ("furl", msg("Run on the generator"), msg("Ignore where the wind is, for a crystal a round")),
            ("unfurl", msg("Set sail"), msg("It takes time, and then saves crystals")),
        ):
            if not refusal_of(world, unit, Order(name, verb)):
                yield Choice(label, Order(name, verb), hint=hint)

    offered = tuple(choices())
    return Action(msg("Manoeuvre"), "man", "v", offered, None if offered else helm_refusal(world, unit), menu=True)


def _allocation(world: World, unit: int) -> Allocation:
    design, given, able = design_of(world, unit), at_work(world, unit), able_hands(world, unit)
    fire, party = world.get(unit, Condition).fire, house_of(world).repairs.hands

    def share(task: str, label: Message, icon: str, most: int, effect: Callable[[World, int, int], Verdict]) -> Share:
        now = getattr(given, task)
        return Share(
            task, label, icon, now, tuple(effect(world, unit, n) for n in range(1 + min(able, max(most, now))))
        )

    shares = (
        share("sails", msg("Sails"), "sail", design.crew, at_sails),
        share("guns", msg("Artillery"), "cannon", sum(piece.weapon.hands for piece in design.pieces), at_guns),
        share("fires", msg("Buckets"), "bucket", fire, at_fires),
        share("repairs", msg("Repairs"), "wrench", party, at_repairs),
    )
    return Allocation(msg("Hands"), able, shares)


def at_sails(world: World, unit: int, hands: int) -> Verdict:
    if hands < least_crew(world, unit):
        return Verdict(msg("Adrift"), Tone.BAD)
    if penalty := crew_penalty(world, unit, hands):
        return Verdict(msg("−{points} to piloting", points=-penalty), Tone.HALF)
    return Verdict(msg("Full crew"), Tone.GOOD)


def at_guns(world: World, unit: int, hands: int) -> Verdict:
    pieces = design_of(world, unit).pieces
    one_side_first = sorted(range(len(pieces)), key=lambda index: pieces[index].mount is not Mount.PORT)
    count = len(manned(world, unit, one_side_first, hands))
    label = msg("{count} pieces manned", count=count) if count > 1 else msg("{count} piece manned", count=count)
    return Verdict(label, Tone.GOOD) if count else Verdict(msg("No piece manned"), Tone.BAD)


def at_fires(world: World, unit: int, hands: int) -> Verdict:
    if not (fire := world.get(unit, Condition).fire):
        return Verdict(msg("Nothing burning"), Tone.PLAIN)
    if fire > hands:
        return Verdict(msg("Burns for {points}", points=fire - hands), Tone.BAD)
    return Verdict(msg("Puts the fire out"), Tone.GOOD)


def at_repairs(world: World, unit: int, hands: int) -> Verdict:
    if not needs_repair(world, unit):
        return Verdict(msg("Nothing to mend"), Tone.PLAIN)
    if hands < (party := house_of(world).repairs.hands):
        return Verdict(msg("Needs {count}", count=party), Tone.HALF)
    return Verdict(msg("Rounds to go: {count}", count=REPAIR_ROUNDS - world.get(unit, Condition).work), Tone.GOOD)

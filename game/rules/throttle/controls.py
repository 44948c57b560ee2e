"""The gear lever and the action bar."""

from collections.abc import Iterator

from game.rules.throttle.actions import numbers, uses_left
from game.rules.throttle.activation import quarry_of
from game.rules.throttle.house import TOP_FACTOR, Boosting, Bracing, Repairing, Smoking, house_of
from game.rules.throttle.models import Design, Post
from game.rules.throttle.orders import attacks, enemy_hulks, fire_order, own_orders, plan
from game.rules.throttle.ramming import ram_refusal
from game.rules.throttle.shooting import has_shot, posts, ready_posts, trigger_refusal
from game.rules.throttle.travel import gears_in_reach, path_at
from game.rules.throttle.vehicle import REVERSE, Activation, Motion, action_refusal, factor_of, gear, stride
from game.text import Message, msg
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Action, Choice, Controls, Lever, Notch, Pick
from game.world.units import name_of
from game.world.world import World

MOST_BUTTONS = 6
# The label, icon and key of each of a vehicle's own actions.
BUTTONS = {
    "ram": (msg("Ram"), "ram", "r"),
    "boost": (msg("Boost"), "boost", "b"),
    "smoke": (msg("Smoke"), "smoke", "s"),
    "brace": (msg("Brace"), "brace", "a"),
    "repair": (msg("Repair"), "wrench", "p"),
}


def controls(world: World, unit: int) -> Controls:
    """Moving comes first, so the shots shown while dragging are those that the gunners will then have."""
    end = _button(
        world, unit, (msg("End"), "end", "n"), [Choice(msg("End the turn"), Order(name_of(world, unit), "end"))]
    )
    if not world.get(unit, Motion).in_control and world.get(unit, Activation).actions:
        hint = msg("A piloting test. Until it passes, the vehicle runs straight on (T10)")
        regain = Choice(msg("Regain control"), Order(name_of(world, unit), "regain"), hint=hint)
        actions = _button(world, unit, (msg("Control"), "wheel", "c"), [regain]), _fire(world, unit), end
        return Controls(actions, no_lever=msg("Out of control"))
    lever = None if action_refusal(world, unit) else _lever(world, unit)
    return Controls((_move(world, unit), _fire(world, unit), *_own(world, unit), end), lever, msg("Has moved"))


def _lever(world: World, unit: int) -> Lever:
    house, factors = house_of(world), gears_in_reach(world, unit)
    notches = tuple(
        Notch("speed", str(factor), gear(factor), msg("{metres} m", metres=float(abs(stride(world, unit, factor)))))
        for factor in factors
    )
    nth = house.pilot_actions - world.get(unit, Activation).actions + 1
    return Lever(
        msg("Action {nth} of {count}", nth=nth, count=house.pilot_actions),
        notches,
        factors.index(factor_of(world, unit)),
        tuple(map(gear, range(REVERSE * house.reverse, TOP_FACTOR + 1))),
    )


def _move(world: World, unit: int) -> Action:
    turns = house_of(world).turns
    reach = tuple(path_at(world, unit, factor, turns.limit) for factor in gears_in_reach(world, unit))
    hint = msg("Steer, and shift one gear. A turn past {degrees}° takes a test (T5)", degrees=turns.slight)
    drive = Choice(msg("Move"), Order(name_of(world, unit), "move"), Pick.PATH, reach, hint=hint)
    refusal = action_refusal(world, unit)
    return Action(msg("Move"), "move", "m", () if refusal else (drive,), refusal)


def _fire(world: World, unit: int) -> Action:
    aimed = [
        Choice(
            msg("{name}: {weapon}", name=member.name, weapon=gun.name),
            fire_order(name_of(world, unit), gun.name),
            Pick.TARGET,
            hint=msg("It takes one of the pilot’s actions (T6)") if member.station is Post.PILOT else None,
        )
        for member, gun in ready_posts(world, unit)
    ]
    at_hulks = list(_at_hulks(world, unit))
    if at_hulks and not has_shot(world, unit, quarry_of(world, unit)):
        return Action(msg("Fire"), "fire", "f", (*at_hulks, *aimed), menu=True)
    refusals = (trigger_refusal(world, unit, member) for member, _ in posts(world, unit))
    unarmed = IllegalOrder("not_crewed", msg("there is no crewed weapon to fire"), "T6")
    return Action(msg("Fire"), "fire", "f", (*aimed, *at_hulks), None if aimed else next(refusals, unarmed))


def _at_hulks(world: World, unit: int) -> Iterator[Choice]:
    """A wreck cannot be clicked on the board, so each that can be shot is listed, with the first weapon that bears."""
    hint = msg("Any damage makes it roll on the integrity table again (T8)")
    for hulk in enemy_hulks(world, unit):
        if order := next((one for one in attacks(world, unit, hulk) if not _refusal(world, unit, one)), None):
            yield Choice(msg("At the wreck of {target}", target=name_of(world, hulk)), order, hint=hint)


def _own(world: World, unit: int) -> list[Action]:
    """A button each, or one menu for all but the ram if the bar has no room."""
    verbs, actions = list(world.get(unit, Design).actions.listed), []
    fits = len(verbs) <= MOST_BUTTONS - len(("move", "fire", "end"))
    if "ram" in verbs:
        hint = msg("Drive straight into what lies ahead. Both take damage (T10)")
        ram = Choice(msg("Ram"), Order(name_of(world, unit), "ram"), Pick.TARGET, hint=hint)
        actions.append(Action(*BUTTONS["ram"], (ram,), ram_refusal(world, unit)))
    menus = {verb: _choices(world, unit, verb) for verb in verbs if verb != "ram"}
    if fits:
        # A menu takes a second press, so a straight run is seen before it is made (T4).
        runs = {verb: verb == "boost" or bool(factor_of(world, unit)) for verb in menus}
        return actions + [_button(world, unit, BUTTONS[verb], menus[verb], runs[verb]) for verb in menus]
    others = [choice for choices in menus.values() for choice in choices]
    return [*actions, _button(world, unit, (msg("Other"), "gear", "d"), others, menu=True)]


def _choices(world: World, unit: int, verb: str) -> list[Choice]:
    """A boost has one for each gear that it reaches. If there is none, the bare order carries the refusal."""
    hint, orders = _hint(world, unit, verb), own_orders(world, unit, verb) or [Order(name_of(world, unit), verb)]
    if (left := uses_left(world, unit, verb)) is not None:
        hint = msg("{effect}. Uses left: {count}", effect=hint, count=left)

    def label(order: Order) -> Message:
        speed = order.option("speed")
        return msg("Jump to {speed}", speed=gear(int(speed))) if speed else BUTTONS[verb][0]

    return [Choice(label(order), order, hint=hint) for order in orders]


def _hint(world: World, unit: int, verb: str) -> Message:
    match verb:
        case "boost":
            return msg("Shift {steps} gears at once, without steering", steps=numbers(world, unit, Boosting).steps)
        case "smoke":
            return msg("A cloud here blocks all shots for {rounds} rounds", rounds=numbers(world, unit, Smoking).rounds)
        case "brace":
            return msg("Armour +{points} until its next turn", points=numbers(world, unit, Bracing).armour)
    return msg("Get {dice} integrity back, when stopped", dice=str(numbers(world, unit, Repairing).dice))


def _button(
    world: World, unit: int, face: tuple[Message, str, str], choices: list[Choice], menu: bool = False
) -> Action:
    refusals = [_refusal(world, unit, choice.order) for choice in choices]
    return Action(*face, tuple(choices), refusals[0] if all(refusals) else None, menu)


def _refusal(world: World, unit: int, order: Order) -> IllegalOrder | None:
    try:
        plan(world, unit, order)
    except IllegalOrder as refusal:
        return refusal
    return None

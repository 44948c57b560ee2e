"""The orders to fire, to snap off two shots and to aim: who does it, with what, and at what (D15 to D20)."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from game.common.aiming import enemy_named
from game.common.grammar import number_in, point_in, refuse
from game.rules.dicecode.blast import zones_of
from game.rules.dicecode.components import Gun, Member
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import MOST_SHOTS, Band, Design
from game.rules.dicecode.shooting import Aim, Fire
from game.rules.dicecode.shot import Mark, place_of, take_sighting
from game.rules.dicecode.vehicle import crew_of, guns_of, member_named
from game.rules.dicecode.weapons import burst_length, posts, snap_refusal, trigger_refusal, weapon_of
from game.rules.dicecode.wording import GRAMMAR
from game.text import msg
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order, look_up, named
from game.turns.state import setup_of
from game.world.geometry import HAIR, Point, distance
from game.world.shapes import Circle
from game.world.units import enemies_of, name_of, names_in, pose_of
from game.world.world import World

ALL, NEAREST = "all", "nearest"
Bar = Callable[[Member, Gun], IllegalOrder | None]


def _read(world: World, unit: int, order: Order) -> tuple[str | None, Mark]:
    """`[WEAPON] at TARGET`, as the weapon's word and the mark."""
    *words, last = order.args
    if words and words.pop().lower() != "at":
        raise GRAMMAR.usage(order)
    point = point_in(world, last)
    if point and not look_up(last, names_in(world)):
        return (words[0] if words else None), point
    return (words[0] if words else None), enemy_named(world, unit, last)


def _weapon_names(world: World, unit: int) -> list[str]:
    return [gun.name for gun in (*guns_of(world, unit), *(gun for one in crew_of(world, unit) for gun in one.kit))]


def _options(world: World, unit: int, order: Order, word: str | None) -> list[tuple[Member, Gun]]:
    options = list(posts(world, unit))
    if word:
        problem = msg("{unit} has no weapon '{name}'", unit=name_of(world, unit), name=word)
        weapon = named(word, _weapon_names(world, unit), "unknown_weapon", problem)
        options = [(member, gun) for member, gun in options if gun.name == weapon]
    if order.crew:
        chosen = member_named(world, unit, order.crew)
        options = [(member, gun) for member, gun in options if member == chosen]
    return options


def _able(
    world: World, unit: int, options: list[tuple[Member, Gun]], mark: Mark, bar: Bar
) -> Iterator[tuple[Member, Gun]]:
    """Those who can take the shot. Raises `IllegalOrder` if none can."""
    refusal: IllegalOrder | None = IllegalOrder("not_crewed", msg("that weapon is not theirs to fire"), "D7")
    found = False
    for member, gun in [post for post in options if not bar(*post)] or options[:1]:
        refuse(bar(member, gun))
        try:
            take_sighting(world, unit, gun, mark)
        except IllegalOrder as unseen:
            refusal = unseen
        else:
            found = True
            yield member, gun
    refuse(None if found else refusal)


def _firing_bar(world: World, unit: int, mark: Mark) -> Bar:
    def bar(member: Member, gun: Gun) -> IllegalOrder | None:
        if isinstance(mark, Point) and not weapon_of(world, unit, gun).blast:
            return IllegalOrder("not_explosive", msg("only an explosive is fired at a point"), "D20")
        return trigger_refusal(world, unit, member, gun)

    return bar


def plan_fire(world: World, unit: int, order: Order) -> Plan:
    word, mark = _read(world, unit, order)
    if word and word.lower() == ALL and not look_up(word, _weapon_names(world, unit)):
        return _plan_linked(world, unit, order, mark)
    member, gun = next(_able(world, unit, _options(world, unit, order, word), mark, _firing_bar(world, unit, mark)))
    most = burst_length(world, unit, member, gun)
    shots = number_in(order, "shots", most)
    if shots not in range(1, most + 1):
        raise IllegalOrder("bad_order", msg("{weapon} fires at most {most} now", weapon=gun.name, most=most), "D15")
    return _planned(world, unit, [(member, gun, mark)] * int(shots), int(shots))


def _plan_linked(world: World, unit: int, order: Order, mark: Mark) -> Plan:
    """One shot from each of a person's mounted weapons that bears (D18)."""
    if not world.get(unit, Design).fire_control:
        raise IllegalOrder("no_fire_control", msg("firing several weapons takes a fire-control system"), "D18")
    if order.options:
        raise GRAMMAR.usage(order)
    mounted = [(member, gun) for member, gun in _options(world, unit, order, None) if not gun.carried]
    able = list(_able(world, unit, mounted, mark, _firing_bar(world, unit, mark)))
    shooter = max((member for member, _ in able), key=[member for member, _ in able].count)
    return _planned(world, unit, [(member, gun, mark) for member, gun in able if member == shooter][:MOST_SHOTS], 1)


def plan_snap(world: World, unit: int, order: Order) -> Plan:
    """Two shots, at one target or at two within point-blank of each other (D19)."""
    word, mark = _read(world, unit, order)
    firing = _firing_bar(world, unit, mark)
    options = _options(world, unit, order, word)
    member, gun = next(
        _able(world, unit, options, mark, lambda *post: firing(*post) or snap_refusal(world, unit, *post))
    )
    second = _second_mark(world, unit, gun, mark, word) if (word := order.option("second")) else mark
    return _planned(world, unit, [(member, gun, mark), (member, gun, second)], 2, snap=True)


def _second_mark(world: World, unit: int, gun: Gun, first: Mark, word: str) -> int:
    def gap(other: int) -> float:
        return distance(place_of(world, first), pose_of(world, other))

    close = house_of(world).bands[Band.POINT_BLANK]
    apart = msg("the two targets must be within {metres} m of each other", metres=setup_of(world).metres(close))
    if word.lower() == NEAREST and not look_up(word, names_in(world)):
        for other in sorted(enemies_of(world, unit), key=gap):
            if other != first and gap(other) <= close + HAIR:
                with suppress(IllegalOrder):
                    take_sighting(world, unit, gun, other)
                    return other
    elif gap(other := enemy_named(world, unit, word)) <= close + HAIR:
        take_sighting(world, unit, gun, other)
        return other
    raise IllegalOrder("too_far_apart", apart, "D19")


def _planned(world: World, unit: int, shots: list[tuple[Member, Gun, Mark]], each: int, *, snap: bool = False) -> Plan:
    """`each` is how many shots each weapon fires."""
    steps, circles = [], []
    for index, (member, gun, mark) in enumerate(shots):
        zones, at = zones_of(world, weapon_of(world, unit, gun)), place_of(world, mark).point
        target = None if isinstance(mark, Point) else mark
        steps.append(Fire(unit, member.name, gun.name, target, each, index % each, snap, at if zones else None))
        circles += [Circle(at, zone.radius) for zone in zones]
    return Plan(tuple(steps), target=steps[0].target, circles=tuple(dict.fromkeys(circles)))


def plan_aim(world: World, unit: int, order: Order) -> Plan:
    word, target = _read(world, unit, order)
    if isinstance(target, Point):
        raise GRAMMAR.usage(order)
    options = _options(world, unit, order, word)
    member, gun = next(
        _able(world, unit, options, target, lambda *post: trigger_refusal(world, unit, *post, aiming=True))
    )
    note = msg("{name} holds fire, for +1D against this target next round", name=member.name)
    return Plan((Aim(unit, member.name, gun.name, target),), target=target, notes=(note,))

"""From an order's words to the step that carries it out, and back."""

from collections.abc import Iterator
from typing import TypeVar

from game.common.grammar import refuse
from game.rules.chase.accident import Recover, Skid, Stop
from game.rules.chase.advance import Fork, Take, branches_of
from game.rules.chase.components import Crew, Motion, activity_of, passengers_of, speed_of
from game.rules.chase.driving import Drive, Gain, Surge, plan_drive, plan_surge
from game.rules.chase.duels import Force, Ram
from game.rules.chase.escape import Escape, escape_refusal
from game.rules.chase.ladders import Band, Ladder, Lane, Speed
from game.rules.chase.pack import enemies_close_to, enemy_named, require_band, vehicle_named
from game.rules.chase.rounds import End
from game.rules.chase.shooting import Fire, Post, open_shots, post_refusal, posts_of, require_shot
from game.rules.chase.wording import GRAMMAR
from game.text import msg
from game.turns.forecast import Plan
from game.turns.orders import IllegalOrder, Order, look_up, named
from game.turns.state import State
from game.world.units import name_of
from game.world.world import World

Deed = Drive | Ram | Force | Escape | Stop | Fire | Surge | Recover | Take | End
Rung = TypeVar("Rung", bound=Ladder)
DRIVER, PASSENGER = "driver", "passenger"


def plan(view: State, unit: int, order: Order) -> Plan:
    world, order = view.world, GRAMMAR.read(order)
    _require_timely(world, unit, order)
    if order.crew:
        _member_named(world, unit, order.crew)
    match order.verb:
        case "spend":
            return _plan_spending(world, unit, order)
        case "take":
            names, word = [stretch.name for stretch in branches_of(world)], order.args[0]
            name = named(word, names, "unknown_stretch", msg("this fork has no branch '{name}'", name=word))
            return Plan((Take(unit, names.index(name)),))
        case "fire":
            return _plan_fire(world, unit, order)
        case "end":
            refuse(end_refusal(world, unit))
            return Plan((End(unit),))
    refuse(driving_refusal(world, unit, moving=order.verb != "move"))
    match order.verb:
        case "move":
            return plan_drive(world, unit, _rung(order, "lane", Lane))
        case "stop":
            return Plan((Stop(unit),), unsafe_on_failure=Stop(unit).accident(world) is not None)
        case "escape":
            refuse(escape_refusal(world, unit, view.turn.round))
            return Plan((Escape(unit),))
    target, is_ram = enemy_named(world, unit, order.args[0]), order.verb == "ram"
    require_band(world, unit, target, Band.SHORT, "C7" if is_ram else "C8")
    return (Ram if is_ram else Force)(unit, target).plan(world)


def _require_timely(world: World, unit: int, order: Order) -> None:
    """A question is answered before anything else, and only when it is asked."""
    due = "take" if world.has(unit, Fork) else "spend" if world.has(unit, Gain) or world.has(unit, Skid) else None
    if due and order.verb != due:
        raise IllegalOrder("must_choose", msg("answer first, with: {usage}", usage=GRAMMAR.shapes[due][0]))
    if not due and order.verb in ("take", "spend"):
        raise IllegalOrder("nothing_to_choose", msg("there is no such choice to make now"))


def driving_refusal(world: World, unit: int, *, moving: bool = True) -> IllegalOrder | None:
    if activity_of(world, unit).driven:
        return IllegalOrder("already_moved", msg("it has made its driving test this round"), "C3")
    if moving and speed_of(world, unit) is Speed.STOPPED:
        return IllegalOrder("vehicle_still", msg("it is at a standstill"), "C5")
    return None


def end_refusal(world: World, unit: int) -> IllegalOrder | None:
    untested = IllegalOrder("must_move", msg("every driver makes a driving test each round"), "C3")
    return None if activity_of(world, unit).driven else untested


def _word(order: Order, key: str, words: list[str]) -> str | None:
    word = order.option(key)
    problem = msg("'{key}' cannot be '{text}'", key=key, text=word or "")
    return None if word is None else named(word, words, "bad_order", problem)


def _rung(order: Order, key: str, ladder: type[Rung]) -> Rung | None:
    word = _word(order, key, [rung.value for rung in ladder])
    return ladder(word) if word else None


def _plan_spending(world: World, unit: int, order: Order) -> Plan:
    speed, avoid = _rung(order, "speed", Speed), _word(order, "avoid", ["yes", "no"])
    gaps = [(key, word) for key, word in order.options if key in ("close", "open")]
    if (skid := world.find(unit, Skid)) and not gaps:
        return skid.plan(world, speed, avoid == "yes" if avoid else None)
    if skid or avoid or len(gaps) > 1:
        usage = "UNIT spend [speed=SPEED] " + ("[avoid=yes|no]" if skid else "[close=UNIT|open=UNIT]")
        raise IllegalOrder("bad_order", msg("write it as: {usage}", usage=usage))
    other, closes = (vehicle_named(world, gaps[0][1]), gaps[0][0] == "close") if gaps else (None, False)
    return plan_surge(world, world.get(unit, Gain).net, Surge(unit, speed or speed_of(world, unit), other, closes))


def _member_named(world: World, unit: int, word: str) -> int:
    """By name, or as `driver` or `passenger`, which is the first who is not down."""
    members = world.get(unit, Crew).members
    seats = {DRIVER: members[:1], PASSENGER: (*passengers_of(world, unit), *members[1:])}
    known = {seat: members.index(found[0]) for seat, found in seats.items() if found}
    known |= {member.name: index for index, member in enumerate(members)}
    nobody = msg("{unit} has no '{name}' aboard", unit=name_of(world, unit), name=word)
    index = known[named(word, known, "unknown_crew", nobody)]
    if not members[index].health:
        raise IllegalOrder("crew_down", msg("{name} is down", name=members[index].name), "C14")
    return index


def _plan_fire(world: World, unit: int, order: Order) -> Plan:
    word, at, name = order.args
    if not look_up(at, ["at"]):
        raise GRAMMAR.usage(order)
    posts = posts_of(world, unit)
    unknown = msg("this vehicle has no weapon '{name}'", name=word)
    weapon = named(word, (post.name for post in posts), "unknown_weapon", unknown)
    member = world.get(unit, Crew).members[_member_named(world, unit, order.crew)] if order.crew else None
    manned = [post for post in posts if post.name == weapon and member in (None, post.member)]
    if not manned:
        reason = msg("{name} does not crew {weapon}", name=order.crew or "", weapon=weapon)
        raise IllegalOrder("not_crewed", reason, "C12")
    post = next((post for post in manned if not post_refusal(world, unit, post)), manned[0])
    target, aim = enemy_named(world, unit, name), order.option("aim")
    require_shot(world, unit, post, target)
    fire = Fire(unit, posts.index(post), target, None if aim is None else _member_named(world, target, aim))
    return fire.plan(world)


def trigger_order(world: World, unit: int, post: Post) -> Order:
    """It lacks only the target's name."""
    return Order(name_of(world, unit), "fire", (post.name, "at"), crew=post.shooter or None)


def order_for(world: World, deed: Deed) -> Order:
    name = name_of(world, deed.unit)
    match deed:
        case Drive(unit, lane):
            order = Order(name, "move")
            return order if lane is world.get(unit, Motion).lane else order.having(lane=lane.value)
        case Ram(_, target) | Force(_, target):
            return Order(name, "ram" if isinstance(deed, Ram) else "force", (name_of(world, target),))
        case Fire(unit, post, target):
            order = trigger_order(world, unit, posts_of(world, unit)[post]).having(name_of(world, target))
            return order.having(aim=victim.name) if (victim := deed.member(world)) else order
        case Surge(_, speed, other, closes):
            gap = {} if other is None else {"close" if closes else "open": name_of(world, other)}
            return Order(name, "spend").having(speed=speed.value, **gap)
        case Recover(_, speed, avoids):
            return Order(name, "spend").having(speed=speed.value, avoid="yes" if avoids else "no")
        case Take(_, branch):
            return Order(name, "take", (branches_of(world)[branch].name,))
    return Order(name, {Escape: "escape", Stop: "stop", End: "end"}[type(deed)])


def deeds(view: State, unit: int) -> Iterator[Deed]:
    """All that it can do now, and perhaps a change of lane that is blocked."""
    world = view.world
    if world.has(unit, Fork):
        yield from (Take(unit, branch) for branch in range(len(branches_of(world))))
    elif question := world.find(unit, Skid) or world.find(unit, Gain):
        yield from question.ways(world)
    else:
        for shot in open_shots(world, unit):
            yield shot
            crew = world.get(shot.target, Crew).members
            yield from (Fire(unit, shot.post, shot.target, index) for index, one in enumerate(crew) if one.health)
        yield from [End(unit)] if activity_of(world, unit).driven else _driving(view, unit)


def _driving(view: State, unit: int) -> Iterator[Deed]:
    world = view.world
    yield from (Drive(unit, lane) for lane in Lane)
    if not driving_refusal(world, unit):
        yield Stop(unit)
        yield from (duel(unit, enemy) for enemy in enemies_close_to(world, unit) for duel in (Ram, Force))
        if not escape_refusal(world, unit, view.turn.round):
            yield Escape(unit)

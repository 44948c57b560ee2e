"""The action bar, and the questions that follow a roll."""

from collections.abc import Iterator

from game.rules.chase.accident import Accident, Recover, Skid, accident_chances, avoiding_cost
from game.rules.chase.advance import Fork, Take, branches_of, is_tested
from game.rules.chase.collision import bump
from game.rules.chase.components import Crew, Motion, Role, role_of, speed_of
from game.rules.chase.driving import Drive, Gain, Surge
from game.rules.chase.escape import escape_refusal
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Band, Lane, Speed
from game.rules.chase.marks import conditions_on
from game.rules.chase.orders import (
    DRIVER,
    PASSENGER,
    Deed,
    deeds,
    driving_refusal,
    end_refusal,
    order_for,
    trigger_order,
)
from game.rules.chase.pack import enemies_close_to, is_adrift, known_obstacle, leader_of
from game.rules.chase.route import Obstacle, length_of, obstacles_on
from game.rules.chase.shooting import post_refusal, posts_of
from game.rules.chase.tactics import ranked
from game.rules.chase.wording import LANES, PACES, PERILS, SIGNS, SPEEDS, joined, net_hits
from game.text import Message, msg
from game.turns.orders import IllegalOrder, Order
from game.turns.panels import Action, Choice, Controls, Pick
from game.turns.state import State, setup_of
from game.world.units import enemies_of, fighting, name_of
from game.world.world import World

MOST_ANSWERS = 6


def controls(view: State, unit: int) -> Controls:
    world = view.world
    if world.has(unit, Fork):
        return _question(view, unit, msg("The road forks ahead: which way?"), list(deeds(view, unit)))
    if skid := world.find(unit, Skid):
        question = msg("Accident test passed. {hits}: how will you recover?", hits=net_hits(skid.net))
        return _question(view, unit, question, [*skid.worth_asking(world)])
    if gain := world.find(unit, Gain):
        question = msg("{hits} to spend: what will you do?", hits=net_hits(gain.net))
        return _question(view, unit, question, [*gain.worth_asking(world, friends=True)])
    return Controls(tuple(_actions(view, unit)), no_lever=PACES[speed_of(world, unit)])


def _actions(view: State, unit: int) -> Iterator[Action]:
    world, name = view.world, name_of(view.world, unit)
    yield Action(msg("Drive"), "wheel", "m", tuple(_lanes(world, unit)), driving_refusal(world, unit, moving=False))
    yield _fire(world, unit)
    refusal = driving_refusal(world, unit)
    hint = msg("At short distance: both take an accident test, and your net hits help with yours (C7)")
    yield Action(msg("Ram"), "ram", "r", (Choice(msg("Ram"), Order(name, "ram"), Pick.TARGET, hint=hint),), refusal)
    hint = msg("At short distance: take dice from its next driving test (C8)")
    force = Choice(msg("Force an error"), Order(name, "force"), Pick.TARGET, hint=hint)
    yield Action(msg("Crowd"), "warn", "c", (force,), refusal)
    if role_of(world, unit) is Role.QUARRY:
        hint = msg("At long distance and faster than every pursuer: lose them for good (C6)")
        escape = Choice(msg("Escape"), Order(name, "escape"), hint=hint)
        yield Action(msg("Escape"), "escape", "g", (escape,), refusal or escape_refusal(world, unit, view.turn.round))
    if end_refusal(world, unit):
        hint = msg("Stop dead. From above low speed, that takes an accident test (C9)")
        stop = Choice(msg("Emergency stop"), Order(name, "stop"), hint=hint)
        yield Action(msg("Brake"), "block", "b", (stop,), refusal, menu=True)
    else:
        yield Action(msg("End"), "end", "n", (Choice(msg("End the turn"), Order(name, "end")),))


def _lanes(world: World, unit: int) -> Iterator[Choice]:
    """A lane matters only within reach of a ram."""
    now, hint = world.get(unit, Motion).lane, msg("A ram within a lane is nose to tail; across lanes, side on (C11)")
    if not enemies_close_to(world, unit):
        yield Choice(msg("Drive"), order_for(world, Drive(unit, now)))
        return
    for lane in sorted(Lane, key=lambda lane: lane is not now):
        label = msg("Keep your lane") if lane is now else msg("Take the {lane}", lane=LANES[lane])
        yield Choice(label, order_for(world, Drive(unit, lane)), hint=hint)


def _fire(world: World, unit: int) -> Action:
    posts = posts_of(world, unit)
    refusals = [post_refusal(world, unit, post) for post in posts]
    aboard = max((len(world.get(enemy, Crew).members) for enemy in enemies_of(world, unit)), default=0)
    choices = []
    for post in (post for post, refusal in zip(posts, refusals, strict=True) if not refusal):
        order, weapon = trigger_order(world, unit, post), post.name
        aims = (
            (msg("{weapon}", weapon=weapon), order),
            (msg("{weapon}, at the driver", weapon=weapon), order.having(aim=DRIVER)),
            (msg("{weapon}, at a passenger", weapon=weapon), order.having(aim=PASSENGER)),
        )
        choices += [Choice(label, aimed, Pick.TARGET) for label, aimed in aims[: 1 + aboard]]
    unarmed = IllegalOrder("unknown_weapon", msg("it has no weapon"))
    return Action(msg("Fire"), "fire", "f", tuple(choices), None if choices else next(iter(refusals), unarmed))


def _question(view: State, unit: int, question: Message, options: list[Deed]) -> Controls:
    """The best few answers, and among them the best at each speed."""
    world, best = view.world, [deed for _, deed in ranked(view, unit, options)]
    at_each_speed = {deed.speed: deed for deed in reversed(best) if isinstance(deed, Surge | Recover)}
    kept = sorted(best, key=lambda deed: deed not in at_each_speed.values())[:MOST_ANSWERS]
    answers = tuple(_answer(world, deed) for deed in best if deed in kept)
    return Controls((Action(msg("Choose"), "check", "m", answers),), question=question)


def _answer(world: World, deed: Deed) -> Choice:
    if isinstance(deed, Take):
        label, hints = msg("Take {name}", name=branches_of(world)[deed.branch].name), list(_on_branch(world, deed))
    else:
        assert isinstance(deed, Surge | Recover)
        label, hints = deed.label(world), list(_at_speed(world, deed.unit, deed.speed))
    if isinstance(deed, Surge) and deed.other is not None:
        hints[:0] = _at_gap(world, deed)
    if isinstance(deed, Recover) and not deed.avoids:
        damage = msg("{damage} damage, before armour", damage=bump(world, deed.unit, deed.accident.peril)[0])
        hints.insert(0, msg("both vehicles take damage") if deed.accident.ram else damage)
    return Choice(label, order_for(world, deed), hint=joined(hints))


def _at_gap(world: World, surge: Surge) -> Iterator[Message]:
    if surge.band(world) is Band.SHORT:
        yield msg("near enough to ram, or be rammed")
    after = world.copy()
    surge.assume(after)
    if adrift := [name_of(world, one) for one, _ in fighting(world) if is_adrift(after, one)]:
        yield msg("{units} may be left behind", units=", ".join(adrift))


def _at_speed(world: World, unit: int, speed: Speed) -> Iterator[Message]:
    leader = leader_of(world)
    assert leader is not None
    if speed is Speed.STOPPED and role_of(world, unit) is Role.QUARRY:
        yield msg("a pursuer at short distance will catch you")
    elif leader == unit:
        yield msg("{speed}, {metres} m a round", speed=SPEEDS[speed], metres=house_of(world).pace[speed])
    elif speed.rank < speed_of(world, leader).rank:
        yield msg("slower than {target}, so you drop back a band", target=name_of(world, leader))
    else:
        yield msg("you keep up with {target}", target=name_of(world, leader))
    if speed is not Speed.STOPPED:
        nets, cost = accident_chances(Accident(unit).request(world).code, speed), avoiding_cost(world, unit)
        stop, hit = nets[None], nets.mean(lambda net: net is None or net < cost)
        yield msg("in an accident, {hit}% to collide and {stop}% to stop", hit=round(100 * hit), stop=round(100 * stop))
    ahead = known_obstacle(world, leader, speed if leader == unit else speed_of(world, leader))
    if ahead is not None and is_tested(world, unit, obstacle := world.get(ahead, Obstacle), speed, known=True):
        yield msg("{obstacle} ahead means an accident test", obstacle=PERILS[obstacle.peril])


def _on_branch(world: World, take: Take) -> Iterator[Message]:
    stretch = branches_of(world)[take.branch]
    yield setup_of(world).length(length_of(world, stretch))
    yield from (verdict.label for verdict in conditions_on(world, stretch))
    yield from (SIGNS[obstacle.peril] for _, obstacle in obstacles_on(world, stretch))

"""What must hold in every game of every rule system. Each check takes a finished game."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

from game.ai import LEVELS
from game.battle import saves
from game.battle.match import Match
from game.turns.contract import Rules
from game.turns.manager import decision_for
from game.turns.objectives import Objective
from game.turns.orders import IllegalOrder, Order
from game.turns.queries import assuming, legal, prospect, shots_from, threats_to
from game.turns.state import Decision, State
from game.world.geometry import Point
from game.world.shapes import pieces_of
from game.world.sight import Sight, sight
from game.world.terrain import SOLID, Feature
from game.world.units import Body, Fate, Survivor, Unit, camps_of, fate_of, fighting
from game.world.world import World
from tools.soak.games import fingerprint, fresh

TOUCHING = 1e-4  # metres


def replay(game: Match, meddle: Callable[[Match, Order], Match | None], every: int = 1) -> None:
    """Give a game's orders again, meddling before them, and expect the same game."""
    match = fresh(game.opening, game.seed)
    for index, chapter in enumerate(game.story[1:]):
        assert chapter.order
        if index % every == 0:
            match = meddle(match, chapter.order) or match
        assert match.play(chapter.order) == chapter, "the battle went differently"


def game_ends(game: Match) -> None:
    turn, setup = game.state.turn, game.state.setup
    assert turn.result, "nobody is to decide, and there is no result"
    assert 1 <= turn.result.rounds <= setup.rounds
    world = game.state.world
    present = (None, Fate.RESERVE, Fate.ESCAPED)
    left = [(one, unit) for one, unit in world.all(Unit) if fate_of(world, one) in present]
    standing = {unit.side for one, unit in left if not world.has(one, Survivor)}
    # Allies win together, even one that has nothing left.
    camps = camps_of(world, standing)
    assert not turn.result.winners or turn.result.winners in camps, "the winners are not a camp that is standing"
    assert len(camps) < 2 or turn.result.rounds == setup.rounds or world.all(Objective), "it ends for no reason"


def refusal_changes_nothing(game: Match) -> None:
    def meddle(match: Match, order: Order) -> None:
        state, length, before = match.state, len(match.story), fingerprint(match.state)
        for wrong in _wrong_orders(match, order):
            try:
                match.play(wrong)
            except IllegalOrder as refusal:
                told = bool(refusal.code and str(refusal))
            else:
                told = False
            assert told, f"{wrong} was not refused with a reason"
        assert (match.state, len(match.story), fingerprint(match.state)) == (state, length, before), "the state changed"

    replay(game, meddle)


def _wrong_orders(match: Match, order: Order) -> Iterator[Order]:
    state, decision = match.state, match.decision
    assert decision
    yield from (replace(order, verb="juggle"), replace(order, unit="nobody at all"), order.having(nonsense="1"))
    acting = {decision.unit for decision in state.turn.pending}
    yield from (replace(order, unit=unit.name) for entity, unit in state.world.all(Unit) if entity not in acting)
    view = state.view(decision.side)
    listed = list(match.rules.candidates(view, decision))
    for one in Random(len(match.story)).sample(listed, min(4, len(listed))):
        if not any(legal(match.rules, view, decision, [one])):
            yield one


def saving_changes_nothing(game: Match, folder: Path, every: int = 1) -> None:
    path = folder / "save.json"

    def meddle(match: Match, _: Order) -> Match:
        # With the whole story each time the check would be quadratic; that is done once, below.
        short = Match(match.opening, match.seats, match.seed, match.story[-1:])
        saves.save(short, path)
        loaded = saves.load(path)
        assert loaded.story == short.story, "the save lost something"
        return loaded

    replay(game, meddle, every)
    saves.save(game, path)
    loaded = saves.load(path)
    assert (loaded.opening, loaded.story, loaded.seats) == (game.opening, game.story, game.seats)


def questions_change_nothing(game: Match, every: int = 1) -> None:
    def meddle(match: Match, order: Order) -> None:
        rules, before = match.rules, fingerprint(match.state)
        decision = decision_for(rules, match.state, order)
        view = match.state.view(decision.side)
        assert view.roller is None, "a view holds the roller"
        seen = fingerprint(view)
        for level in LEVELS.values():
            assert prospect(rules, view, level(rules, view, decision, Random(0))).forecast, "an illegal choice"
        forecast = prospect(rules, view, order).forecast
        assert forecast, "an order that was played has no odds"
        chances = forecast.outcomes.values()
        assert math.isclose(sum(chances), 1)
        assert min(chances) >= 0
        _ask_the_rest(rules, view, decision, order)
        assert fingerprint(view) == seen, "the view changed"
        assert fingerprint(match.state) == before, "the state changed"

    replay(game, meddle, every)


def _ask_the_rest(rules: Rules, view: State, decision: Decision, order: Order) -> None:
    try:
        assuming(rules, view, order)
    except IllegalOrder as refusal:
        if refusal.code != "cannot_assume":
            raise
    shots_from(rules, view, decision.unit)
    threats_to(rules, view, decision.unit)
    rules.controls(view, decision)
    rules.order_of_play(view)
    rules.outlook(view, decision.unit)
    for unit, _ in fighting(view.world):
        for panel in (rules.token, rules.sheet, rules.arcs):
            panel(view, unit)


def every_moment_can_be_shown(game: Match) -> None:
    """The screen stops after each event, in the middle of a step, and asks the same things as at a decision."""
    rules = game.rules
    for state in (game.opening, *(after for _, after in list(game.beats())[game.seed % 3 :: 3])):
        view = state.view(game.opening.setup.sides[0])
        units = [unit for unit, _ in view.world.all(Unit) if view.world.has(unit, Body)]
        rules.order_of_play(view)
        for unit in units[:1]:
            rules.sheet(view, unit)
            rules.marks(view, unit)
        tokens = [rules.token(view, unit) for unit in units]
        assert all(0 <= token.hull <= token.full_hull for token in tokens), "a hull is off its bar"
    ledger = rules.ledger(game.state)
    assert not ledger or all(len(cells) == len(ledger.headings) for _, cells in ledger.rows)


def every_unit_is_sound(game: Match) -> None:
    """After each order, whoever is to decide is in the fight, and every unit has a place and a hull that can be."""
    for chapter in game.story:
        state, world = chapter.after, chapter.after.world
        sides = {entity: unit.side for entity, unit in fighting(world)}
        assert all(sides.get(one.unit) == one.side for one in state.turn.pending), "a lost unit is to decide"
        assert all(math.isfinite(sum(body.pose)) for _, body in world.all(Body)), "a unit is nowhere"
        tokens = [game.rules.token(state, unit) for unit in sides]
        assert all(0 <= token.hull <= token.full_hull for token in tokens), "a hull is off its bar"


def nothing_overlaps(game: Match) -> None:
    """By a separating-axis test of its own, so that the engine's geometry is not its own judge."""
    known = set[Body]()
    for chapter in game.story:
        bodies = {body for _, body in chapter.after.world.all(Body)}
        assert len(bodies) == len(chapter.after.world.all(Body)), "footprints overlap"
        for body in bodies - known:
            features = [feature for _, feature in chapter.after.world.all(Feature) if feature.kind in SOLID]
            solids = [piece.corners for feature in features for piece in pieces_of(feature.shape)]
            own, others = _corners(body), [_corners(other) for other in bodies - {body}]
            assert not any(_overlap(own, other) for other in (*others, *solids)), "footprints overlap"
        known = bodies


def _corners(body: Body) -> list[Point]:
    heading = 0 if body.on_foot else body.pose.heading
    bow, stern = (body.pose.point.towards(heading, end * body.length / 2) for end in (1, -1))
    ends = ((bow, 1), (bow, -1), (stern, -1), (stern, 1))
    return [end.towards(heading + 90, side * body.width / 2) for end, side in ends]


def _overlap(one: Sequence[Point], other: Sequence[Point]) -> bool:
    for a, b in (*pairwise((*one, one[0])), *pairwise((*other, other[0]))):
        first, second = (
            [((b.y - a.y) * x - (b.x - a.x) * y) / math.dist(a, b) for x, y in shape] for shape in (one, other)
        )
        if min(first) > max(second) - TOUCHING or min(second) > max(first) - TOUCHING:
            return False
    return True


def sight_is_symmetric(game: Match, sight: Callable[[World, Point, Point], Sight] = sight) -> None:
    """Between units, and between the corners of terrain, where a line grazes."""
    world = game.opening.world
    corners = [Point(*point) for _, feature in world.all(Feature) for point in feature.shape.points]
    lines = dict.fromkeys(combinations(Random(game.seed).sample(corners, min(12, len(corners))), 2), world)
    for chapter in game.story:
        world = chapter.after.world
        lines |= dict.fromkeys(combinations([body.pose.point for _, body in world.all(Body)], 2), world)
    for (one, other), world in lines.items():
        there, back = sight(world, one, other), sight(world, other, one)
        assert (there.clear, there.cover) == (back.clear, back.cover), "sight runs one way"


def every_die_is_told(game: Match) -> None:
    assert game.state.roller
    assert sum(len(beat.event.rolls) for beat in game.beats()) == game.state.roller.count, "a roll is not in the log"


def sealed_orders_stay_secret(game: Match) -> None:
    """Until the last is in, the other sides see only that a decision has been made."""
    for earlier, chapter in pairwise(game.story):
        if len(chapter.after.turn.sealed) > len(earlier.after.turn.sealed):
            for side in set(game.seats) - {chapter.side}:
                before, after = earlier.after.view(side), chapter.after.view(side)
                expected = replace(before, turn=replace(before.turn, pending=after.turn.pending))
                assert after == expected, "a sealed order shows"
                assert not any(beat.event.is_seen_by(side) for beat in chapter.beats), "a sealed order shows"


def hidden_units_stay_secret(game: Match) -> None:
    """No event that a side sees gives the name or the number of a unit that is not in its view."""
    for event, after in game.beats():
        for side in filter(event.is_seen_by, game.seats):
            view = after.view(side).world
            unknown = {entity: unit.name for entity, unit in after.world.all(Unit) if not view.has(entity, Unit)}
            if not unknown:
                continue
            words = set(re.findall(r"'([^']*)'", repr((event.title, event.notes, event.rolls))))
            named = {event.unit, event.target, *(roll.unit for roll in event.rolls)}
            assert not named & unknown.keys(), "a hidden unit shows"
            assert not words & set(unknown.values()), "a hidden unit shows"


def orders_can_be_typed(game: Match) -> None:
    for chapter in game.story[:-1:5]:
        decision = chapter.after.turn.pending[0]
        for order in game.rules.candidates(chapter.after.view(decision.side), decision):
            assert Order.parse(str(order)) == order, "an order does not read back"

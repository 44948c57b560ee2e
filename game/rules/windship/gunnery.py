"""The order to fire (W16 to W19)."""

from collections.abc import Iterator
from dataclasses import replace

from game.common.aiming import enemy_named
from game.common.verdicts import HALF, HIT, MISS
from game.dice import explore
from game.rules.windship.broadside import (
    Blow,
    Broadside,
    broadside_chances,
    dodges_against,
    protection_of,
    resolve_shot,
    shots_at,
)
from game.rules.windship.components import Activation, Battery, Condition, Crew
from game.rules.windship.damage import POOLS, harm, hurt, lose_hands, points_left, take_stock
from game.rules.windship.dodging import Dodge, count_dodge, resolve_dodge
from game.rules.windship.grades import VERDICTS, Grade, Roll
from game.rules.windship.house import house_of, share_of
from game.rules.windship.models import Officer, Part
from game.rules.windship.sighting import Sighting, take_sighting
from game.rules.windship.vessel import design_of, thrower
from game.rules.windship.wording import GRAMMAR, OFFICERS, PARTS, count_in
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Flourish, Kind, Verdict
from game.turns.forecast import Check, Forecast, Outcome, Plan, Pool
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder, Order, named
from game.turns.state import setup_of
from game.world.geometry import distance
from game.world.records import record
from game.world.units import name_of, pose_of
from game.world.world import World

_EMPTIED = {
    Part.SAILS: msg("leaves it with no sails"),
    Part.MASTS: msg("leaves it unable to steer"),
    Part.GENERATOR: msg("wrecks its generator"),
    Part.CREW: msg("leaves nobody aboard"),
}
_LOST = {Part.SAILS: msg("Sails in rags"), Part.MASTS: msg("Dismasted"), Part.GENERATOR: msg("Generator lost")}


def plan_fire(world: World, unit: int, order: Order) -> Plan:
    *words, at, name = order.args
    if at.lower() != "at":
        raise GRAMMAR.usage(order)
    weapons, weapon = design_of(world, unit).weapons, None
    for word in words:
        problem = msg("{unit} has no weapon '{name}'", unit=name_of(world, unit), name=word)
        weapon = named(word, weapons, "unknown_weapon", problem)
    target, word = enemy_named(world, unit, name), order.option("part") or Part.HULL
    part = Part(named(word, Part, "bad_order", msg("there is no part '{name}'", name=word)))
    if not points_left(world, target, part):
        raise IllegalOrder(
            "no_such_part", msg("{target} has no such part to hit", target=name_of(world, target)), "W17"
        )
    sighting = take_sighting(world, unit, target, weapon)
    pieces = sighting.pieces[: count_in(order, "shots", len(sighting.pieces), least=1)]
    return Plan((Fire(unit, target, part, sighting._replace(pieces=pieces)),), target=target)


@record("windship.fire")
class Fire:
    unit: int
    target: int
    part: Part
    sighting: Sighting

    def broadside(self, world: World) -> Broadside:
        shots = shots_at(world, self.unit, self.target, self.part, self.sighting)
        return Broadside(shots, dodges_against(world, self.unit, self.target, len(shots)))

    def run(self, draft: Draft) -> None:
        world, unit, target, pieces = draft.world, self.unit, self.target, self.sighting.pieces
        reveal(draft, unit)
        draft.dice.thrower = thrower(world, unit, "gunner")
        broadside, tried, at = self.broadside(world), 0, pose_of(world, target).point
        world.change(unit, Activation, fired=world.get(unit, Activation).fired + pieces)
        world.put(unit, Battery(pieces + world.get(unit, Battery).empty))
        names = {"unit": name_of(world, unit), "target": name_of(world, target)}
        shown = Event(Kind.SHOT, None, "W16", unit, target, at=at, flourish=Flourish.BROADSIDE, together=True)
        for index, shot in zip(pieces, broadside.shots, strict=True):
            dodge = broadside.dodge(tried)
            blow = resolve_shot(shot, dodge, draft.dice)
            tried += blow.dodge is not Dodge.UNTRIED
            notes = (shot.test.note, *count_dodge(world, target, dodge, blow.dodge), *self._land(world, blow))
            title = msg("{unit} fires {weapon} at {target}", weapon=design_of(world, unit).pieces[index].name, **names)
            draft.tell(replace(shown, title=title, verdict=_verdict(blow), notes=notes))
        take_stock(draft, target)

    def _land(self, world: World, blow: Blow) -> Iterator[Message]:
        target, pool = self.target, POOLS[self.part]
        if not blow.lands:
            return
        if pool is Part.HULL:
            yield hurt(world, target, blow.points)
        elif pool is Part.CREW:
            yield lose_hands(world, target, blow.points)
            if blow.clean and blow.grade is Grade.CRITICAL:
                yield from _fell_officer(world, target)
        else:
            yield from _harm_part(world, target, pool, blow.points)
        if pool is Part.MASTS:
            torn = share_of(blow.points, house_of(world).damage.sails_with_masts)
            yield from _harm_part(world, target, Part.SAILS, torn)
        if blow.fire:
            world.change(target, Condition, fire=(rating := world.get(target, Condition).fire + blow.fire))
            yield msg("On fire: {rating} hull a round", rating=rating)

    def forecast(self, world: World) -> Forecast:
        broadside, target, pool = self.broadside(world), self.target, POOLS[self.part]
        tallies, (first, *rest) = broadside_chances(broadside), broadside.shots
        outcomes = (
            Outcome("hit", HIT, tallies.mean(lambda tally: tally.clean)),
            Outcome("half", HALF, tallies.mean(lambda tally: tally.lands and not tally.clean)),
            Outcome("miss", MISS, tallies.mean(lambda tally: not tally.lands)),
        )
        later = (*broadside.dodges[:1], *(shot.test for shot in rest), *broadside.dodges[1:])
        length = setup_of(world).at_range(distance(pose_of(world, self.unit), pose_of(world, target)))
        left = points_left(world, target, pool)
        burns = tallies.mean(lambda tally: tally.burns)
        return Forecast(
            msg("{count} pieces: the chance that at least one hits", count=len(broadside.shots))
            if rest
            else msg("One piece fires"),
            (Check(first.test.request, None, outcomes), *(test.check for test in later)),
            msg("{part} · {length}", part=PARTS[self.part], length=length),
            {target: tallies.map(lambda tally: tally.points)},
            (*map(_evasion, broadside.dodges[:1]), *[(msg("Starts a fire"), burns)] * bool(burns)),
            damage_dice={target: self._sum(world, dodged=bool(broadside.dodges))},
            pools={target: Pool(PARTS[pool], left, _EMPTIED[pool])} if pool in _EMPTIED else {},
        )

    def _sum(self, world: World, *, dodged: bool) -> Message:
        """How the damage comes about, and what the odds take the target to do."""
        weapons = (design_of(world, self.unit).pieces[index].weapon for index in self.sighting.pieces)
        return msg(
            "{rating} less protection {protection}; {dodging}",
            rating="/".join(dict.fromkeys(str(weapon.damage) for weapon in weapons)),
            protection=protection_of(world, self.target, self.part),
            dodging=msg("it dodges what it can") if dodged else msg("it cannot dodge"),
        )


def _evasion(dodge: Roll) -> tuple[Message, float]:
    clear = explore(lambda dice: resolve_dodge(dodge, dice))[Dodge.CLEAR]
    return msg("Its first dodge, {code}, gets clear", code=str(dodge.request.code).replace("-", "−")), clear


def _verdict(blow: Blow) -> Verdict:
    if not blow.clean:
        return HALF if blow.lands else MISS
    return VERDICTS[Grade.CRITICAL] if blow.grade is Grade.CRITICAL else HIT


def _harm_part(world: World, target: int, part: Part, points: int) -> Iterator[Message]:
    if points and points_left(world, target, part):
        harm(world, target, points, part)
        left = points_left(world, target, part)
        yield msg("{part}: −{points}, {left} left", part=PARTS[part], points=points, left=left) if left else _LOST[part]


def _fell_officer(world: World, target: int) -> Iterator[Message]:
    """The most senior, so that the mate may have to take over (W7)."""
    officers = world.get(target, Crew).officers
    if senior := next((officer for officer in Officer if officer in officers), None):
        world.change(target, Crew, officers=tuple(officer for officer in officers if officer is not senior))
        yield msg("{name} is down", name=OFFICERS[senior])

"""The steps that fire and aim, and their odds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from game.common.verdicts import HALF, HIT, MISS
from game.dice import CONTEST, Contest, Request, Thrower
from game.rules.dicecode.blast import caught_in, zones_of
from game.rules.dicecode.components import Activation, Gun, Member
from game.rules.dicecode.damage import take_damage
from game.rules.dicecode.evasion import evade, settled_mark, shown
from game.rules.dicecode.models import Design
from game.rules.dicecode.shot import Mark, Pull, Sighting, attack_roll, line_up, place_of, take_sighting
from game.rules.dicecode.special import SpecialDamage
from game.rules.dicecode.strike import Shot, Strike, hit_chances, read_attack, resolve_shot, roll_damage, volley_of
from game.rules.dicecode.vehicle import change_gun, change_member, member_of
from game.rules.dicecode.weapons import guns_in_reach, posts, train, weapon_of
from game.rules.dicecode.wording import at_range
from game.rules.dicecode.wrecks import wreck_if_holed
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Outcome
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder
from game.world.geometry import Point, distance
from game.world.records import record
from game.world.units import camp_of, is_fighting, is_target, name_of, pose_of
from game.world.world import World

RESULTS = {Contest.WON: ("hit", HIT), Contest.TIED: ("half", HALF), Contest.LOST: ("miss", MISS)}


def _post(world: World, unit: int, name: str, weapon: str) -> tuple[Member, Gun]:
    member = member_of(world, unit, name)
    return member, next(gun for gun in guns_in_reach(world, unit, member) if gun.name == weapon)


@record("dicecode.fire")
class Fire:
    """Shot `nth` of `shots` from one weapon. What one shot does is settled before the next.

    An explosive goes off `at` a point, and has a `target` too if it was aimed at one.
    """

    unit: int
    member: str
    weapon: str
    target: int | None
    shots: int = 1
    nth: int = 0
    snap: bool = False
    at: Point | None = None

    def run(self, draft: Draft) -> None:
        if not self._can_go_on(draft.world):
            return
        reveal(draft, self.unit)
        draft.dice.thrower = Thrower(self.unit, self.member)
        self._spend(draft.world)
        if self.at:
            self._explode(draft, self.at)
        elif self.target is not None:
            self._shoot(draft, self.target)

    def shots_in(self, world: World) -> dict[int, Shot]:
        """What it is to each thing that it can harm."""
        member, gun = _post(world, self.unit, self.member, self.weapon)
        if self.at:
            weapon, source = weapon_of(world, self.unit, gun), pose_of(world, self.unit)
            return caught_in(world, weapon, self.attack(world), self.at, source, self.target)
        assert self.target is not None
        return {self.target: line_up(world, self.unit, member, gun, self.target, self.sighting(world), self._pull)}

    def attack(self, world: World) -> Request:
        post = _post(world, self.unit, self.member, self.weapon)
        return attack_roll(world, self.unit, *post, self.mark, self.sighting(world), self._pull)

    def sighting(self, world: World) -> Sighting:
        return take_sighting(world, self.unit, _post(world, self.unit, self.member, self.weapon)[1], self.mark)

    @property
    def mark(self) -> Mark:
        mark = self.at if self.target is None else self.target
        assert mark is not None
        return mark

    @property
    def _pull(self) -> Pull:
        return Pull(0 if self.snap else self.nth, self.snap)

    def _can_go_on(self, world: World) -> bool:
        """An earlier shot may have finished the target, or the shooter's own blast may have put a stop to it."""
        if not is_fighting(world, self.unit) or (self.target is not None and not is_target(world, self.target)):
            return False
        member, gun = _post(world, self.unit, self.member, self.weapon)
        try:
            self.sighting(world)
        except IllegalOrder:
            return False
        return member.health > 0 and not gun.destroyed

    def _spend(self, world: World) -> None:
        unit, (member, gun) = self.unit, _post(world, self.unit, self.member, self.weapon)
        fired_on = member.fired_on if self.target is None else tuple(sorted({*member.fired_on, self.target}))
        linking = world.get(unit, Design).fire_control and self.shots == 1 and not gun.carried
        change_member(world, unit, self.member, acted=True, linking=linking, fired_on=fired_on)
        if not gun.carried:
            change_gun(world, unit, self.weapon, fired=True)
        train(world, unit, gun, place_of(world, self.mark), self.target)
        world.change(unit, Activation, attacked=True)

    def _shoot(self, draft: Draft, target: int) -> None:
        world = draft.world
        evade(draft, target)
        shot = self.shots_in(world)[target]
        title = msg("{unit} fires at {target}", unit=name_of(world, self.unit), target=name_of(world, target))
        if len(list(posts(world, self.unit))) > 1:
            title = msg("{shot} ({weapon})", shot=title, weapon=self.weapon)
        strike = resolve_shot(shot, draft.dice)
        self._land(draft, target, shot, strike, Kind.SHOT, title, "D13")
        _aftermath(draft, {target: strike})

    def _explode(self, draft: Draft, at: Point) -> None:
        """Each thing caught compares its evasion with the one roll, before any is wrecked (D20)."""
        world, name = draft.world, name_of(draft.world, self.unit)
        weapon = weapon_of(world, self.unit, _post(world, self.unit, self.member, self.weapon)[1])
        shots, total = self.shots_in(world), draft.dice.total(self.attack(world))
        title = msg("{unit} lets fly with {weapon}", unit=name, weapon=self.weapon)
        draft.tell(Event(Kind.BLAST, title, "D20", self.unit, at=at, radius=zones_of(world, weapon)[-1].radius))
        strikes = {}
        for victim, shot in shots.items():
            reveal(draft, victim)
            mark = settled_mark(draft, victim)
            contest = read_attack(CONTEST[total - mark], shot.defence, explosive=True)
            strikes[victim] = roll_damage(shot.payload, contest, draft.dice)
            title = msg(
                "The blast and {target}: {total} vs {mark}", target=name_of(world, victim), total=total, mark=mark
            )
            self._land(draft, victim, shot, strikes[victim], Kind.CAUGHT, title, "D20")
        _aftermath(draft, strikes)

    def _land(
        self, draft: Draft, target: int, shot: Shot, strike: Strike, kind: Kind, title: Message, rule: str
    ) -> None:
        world, protection = draft.world, shot.payload.protection
        notes = (
            (protection.sum_shown(strike.roll), take_damage(world, target, protection, strike.roll))
            if strike.contest
            else ()
        )
        at = pose_of(world, target).point
        draft.tell(Event(kind, title, rule, self.unit, target, RESULTS[strike.contest][1], notes, at=at))


def _aftermath(draft: Draft, strikes: dict[int, Strike]) -> None:
    wreck_if_holed(draft, *strikes)
    draft.push(*(SpecialDamage(target, strike.harm) for target, strike in strikes.items() if strike.special))


def forecast_fire(world: World, steps: Sequence[Fire]) -> Forecast:
    """The chances are those of the best shot at the first target, except that snap shots each have their own."""
    first, volleys = steps[0], defaultdict(list)
    for step in steps:
        for victim, shot in step.shots_in(world).items():
            volleys[victim].append(shot)
    if not volleys:
        miss = {name: float(contest is Contest.LOST) for contest, (name, _) in RESULTS.items()}
        return Forecast(_title(world, steps), detail=msg("Nothing known is in the blast"), foregone=miss)
    odds = {victim: volley_of(tuple(shots)) for victim, shots in volleys.items()}
    main = first.target if first.target in volleys else min(volleys, key=lambda one: _priority(world, first, one))
    assert main is not None
    shot = volleys[main][0]
    contests = hit_chances(shot.attack, shot.defence, shot.explosive) if first.snap else odds[main].contests
    checks = [_check(shot, contests.of)]
    if first.snap and (last := steps[-1].target) is not None and last != main and last in volleys:
        other = volleys[last][-1]
        checks.append(_check(other, hit_chances(other.attack, other.defence, other.explosive).of))
    metres = distance(pose_of(world, first.unit), place_of(world, first.mark))
    return Forecast(
        _title(world, steps),
        tuple(checks),
        at_range(world, main, first.sighting(world).face if main == first.target else None, metres),
        {victim: odds[victim].harm for victim in (main, *volleys)},
        ((msg("Special damage"), odds[main].special),) * shot.payload.can_cripple,
        all(one.harm.exact for one in odds.values()),
        {
            victim: shots[0].payload.protection.dice_shown(shots[0].payload.damage.code)
            for victim, shots in volleys.items()
        },
        {victim: one.drain for victim, one in odds.items() if one.drain},
    )


def _priority(world: World, step: Fire, victim: int) -> tuple[bool, bool, float]:
    """Enemies first, then landmarks, the nearest to the blast leading."""
    side = camp_of(world, victim)
    return side == camp_of(world, step.unit), side is None, distance(place_of(world, step.mark), pose_of(world, victim))


def _check(shot: Shot, chances: Mapping[Contest, float]) -> Check:
    outcomes = (Outcome(name, verdict, chances.get(contest, 0.0)) for contest, (name, verdict) in RESULTS.items())
    return Check(shot.attack, shown(shot.defence), tuple(outcomes))


def _title(world: World, steps: Sequence[Fire]) -> Message:
    first = steps[0]
    if first.snap:
        return msg("{weapon}, each of two snap shots", weapon=first.weapon)
    if len(steps) == 1:
        return msg("Shot with {weapon}", weapon=first.weapon)
    codes = ", ".join(str(step.attack(world).code) for step in steps)
    if first.shots == 1:
        return msg("Linked weapons: at least one hit from {shots}", shots=codes)
    return msg("{weapon}: at least one hit from {shots}", weapon=first.weapon, shots=codes)


@record("dicecode.aim")
class Aim:
    unit: int
    member: str
    weapon: str
    target: int

    def run(self, draft: Draft) -> None:
        world = draft.world
        change_member(world, self.unit, self.member, acted=True, aiming=self.target)
        gun = _post(world, self.unit, self.member, self.weapon)[1]
        train(world, self.unit, gun, pose_of(world, self.target), self.target)
        title = msg("{unit} aims at {target}", unit=name_of(world, self.unit), target=name_of(world, self.target))
        draft.tell(Event(Kind.OTHER, title, "D16", self.unit, self.target))

    def assume(self, world: World) -> None:
        """Aiming pays off a round later, so it is taken as done last round."""
        change_member(world, self.unit, self.member, aimed=self.target)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Aim"))

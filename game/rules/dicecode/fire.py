"""The orders to fire and to aim: who may, with what, and what follows (D15 to D18)."""

from collections.abc import Iterator

from game.dice import Contest
from game.rules.dicecode.components import Activation, Condition, Gun, Member
from game.rules.dicecode.damage import face_towards, lose_hull, wreck_if_holed
from game.rules.dicecode.evasion import evade, shown
from game.rules.dicecode.models import Design, Mount
from game.rules.dicecode.shot import (
    Shot,
    burst_chances,
    line_up,
    needs_motion,
    resolve_shot,
    take_sighting,
    weapon_of,
)
from game.rules.dicecode.special import SpecialDamage
from game.rules.dicecode.speed import action_refusal
from game.rules.dicecode.vehicle import (
    change_gun,
    change_member,
    crew_of,
    enemy_named,
    gun_of,
    guns_of,
    is_still,
    member_named,
    member_of,
    refuse,
)
from game.rules.dicecode.wording import HALF, HIT, MISS, at_range, number_in, usage
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Outcome, Plan
from game.turns.orders import IllegalOrder, Order, named
from game.world.geometry import bearing_to, distance
from game.world.records import record
from game.world.units import is_fighting, name_of, pose_of
from game.world.world import World

RESULTS = {Contest.WON: ("hit", HIT), Contest.TIED: ("half", HALF), Contest.LOST: ("miss", MISS)}


def posts(world: World, unit: int) -> Iterator[tuple[Member, Gun]]:
    """Each crew member with each weapon they list."""
    return ((member, gun_of(world, unit, name)) for member in crew_of(world, unit) for name in member.weapons)


def trigger_refusal(world: World, unit: int, member: Member, gun: Gun, *, aiming: bool = False) -> IllegalOrder | None:
    """Why someone cannot fire a weapon now, wherever the target is."""
    if gun.destroyed:
        return IllegalOrder("weapon_destroyed", msg("{weapon} is destroyed", weapon=gun.name), "D25")
    if world.get(unit, Condition).shaken:
        return IllegalOrder("shaken", msg("nobody fires after losing control"), "D27")
    if (aiming or not member.linking) and (refusal := action_refusal(world, unit, member)):
        return refusal
    # An automatic weapon can fire again in other hands, but fire control gives one shot from each.
    if gun.fired and not aiming and (weapon_of(world, unit, gun).burst == 1 or member.linking):
        return IllegalOrder("already_fired", msg("{weapon} has already fired this round", weapon=gun.name), "D15")
    if needs_motion(world, unit, member, gun) and is_still(world, unit):
        return IllegalOrder("vehicle_still", msg("a pilot cannot fire a fixed weapon while still"), "D11")
    return None


def burst_length(world: World, unit: int, member: Member, gun: Gun) -> int:
    return 1 if member.linking else weapon_of(world, unit, gun).burst


def _shooter(world: World, unit: int, order: Order, *, aiming: bool) -> tuple[Member, Gun, int]:
    """The first who lists the weapon and can take the shot, with the weapon and the target."""
    words = list(order.args)
    target = words.pop()
    if words and words.pop().lower() != "at":
        raise usage(order)
    options = list(posts(world, unit))
    if words:
        problem = msg("{unit} has no weapon '{name}'", unit=name_of(world, unit), name=words[0])
        weapon = named(words[0], (gun.name for gun in guns_of(world, unit)), "unknown_weapon", problem)
        options = [(member, gun) for member, gun in options if gun.name == weapon]
    if order.crew:
        chosen = member_named(world, unit, order.crew)
        options = [(member, gun) for member, gun in options if member == chosen]
    enemy = enemy_named(world, unit, target)
    refusal = IllegalOrder("not_crewed", msg("that weapon is not theirs to fire"), "D7")
    ready = [post for post in options if not trigger_refusal(world, unit, *post, aiming=aiming)]
    for member, gun in ready or options[:1]:
        refuse(trigger_refusal(world, unit, member, gun, aiming=aiming))
        try:
            take_sighting(world, unit, gun, enemy)
        except IllegalOrder as unseen:
            refusal = unseen
        else:
            return member, gun, enemy
    raise refusal


def plan_fire(world: World, unit: int, order: Order) -> Plan:
    member, gun, target = _shooter(world, unit, order, aiming=False)
    most = burst_length(world, unit, member, gun)
    shots = number_in(order, "shots", most)
    if shots not in range(1, most + 1):
        raise IllegalOrder("bad_order", msg("{weapon} fires at most {most} now", weapon=gun.name, most=most), "D15")
    return Plan(
        tuple(Fire(unit, member.name, gun.name, target, int(shots), nth) for nth in range(int(shots))), target=target
    )


def plan_aim(world: World, unit: int, order: Order) -> Plan:
    member, gun, target = _shooter(world, unit, order, aiming=True)
    note = msg("{name} holds fire, for +1D against this target next round", name=member.name)
    return Plan((Aim(unit, member.name, gun.name, target),), target=target, notes=(note,))


def _train(world: World, unit: int, name: str, target: int) -> None:
    gun = gun_of(world, unit, name)
    if weapon_of(world, unit, gun).mount is Mount.TURRET and not gun.jammed:
        change_gun(world, unit, name, bearing=round(bearing_to(pose_of(world, unit), pose_of(world, target)), 1))


@record("dicecode.fire")
class Fire:
    """Shot `nth` of a burst of `shots`. What one shot does is settled before the next."""

    unit: int
    member: str
    weapon: str
    target: int
    shots: int = 1
    nth: int = 0

    def run(self, draft: Draft) -> None:
        world, target = draft.world, self.target
        if not is_fighting(world, target):
            return
        self._spend(world)
        evade(draft, target)
        shot = self._shot(world, self.nth)
        strike = resolve_shot(shot, draft.dice)
        hit = strike.contest is not Contest.LOST
        notes = (shot.protection.sum_shown(strike.roll), lose_hull(world, target, strike.harm)) if hit else ()
        title = msg("{unit} fires at {target}", unit=name_of(world, self.unit), target=name_of(world, target))
        at = pose_of(world, target).point
        draft.tell(Event(Kind.SHOT, title, "D13", self.unit, target, RESULTS[strike.contest][1], notes, at=at))
        wreck_if_holed(draft, target)
        if strike.special:
            draft.push(SpecialDamage(target, strike.harm))

    def forecast(self, world: World) -> Forecast:
        shots = tuple(self._shot(world, nth) for nth in range(self.shots))
        chances = burst_chances(shots)
        contests = chances.map(lambda strike: strike.contest)
        outcomes = tuple(Outcome(name, verdict, contests[contest]) for contest, (name, verdict) in RESULTS.items())
        start, end = pose_of(world, self.unit), pose_of(world, self.target)
        burst = msg("{weapon}, best of {shots}", weapon=self.weapon, shots=", ".join(str(s.attack.code) for s in shots))
        return Forecast(
            burst if self.shots > 1 else msg("Shot with {weapon}", weapon=self.weapon),
            (Check(shots[0].attack, shown(shots[0].defence), outcomes),),
            at_range(face_towards(world, end, start), distance(start, end)),
            {self.target: chances.map(lambda strike: strike.harm)},
            ((msg("Special damage"), chances.mean(lambda strike: strike.special)),),
            chances.exact,
            {self.target: shots[0].protection.dice_shown(shots[0].damage.code)},
        )

    def _shot(self, world: World, nth: int) -> Shot:
        member, gun = member_of(world, self.unit, self.member), gun_of(world, self.unit, self.weapon)
        return line_up(
            world, self.unit, member, gun, self.target, take_sighting(world, self.unit, gun, self.target), nth
        )

    def _spend(self, world: World) -> None:
        unit = self.unit
        fired_on = tuple(sorted({*member_of(world, unit, self.member).fired_on, self.target}))
        linking = world.get(unit, Design).fire_control and self.shots == 1
        change_member(world, unit, self.member, acted=True, linking=linking, fired_on=fired_on)
        change_gun(world, unit, self.weapon, fired=True)
        _train(world, unit, self.weapon, self.target)
        world.change(unit, Activation, attacked=True)


@record("dicecode.aim")
class Aim:
    unit: int
    member: str
    weapon: str
    target: int

    def run(self, draft: Draft) -> None:
        world = draft.world
        change_member(world, self.unit, self.member, acted=True, aiming=self.target)
        _train(world, self.unit, self.weapon, self.target)
        title = msg("{unit} aims at {target}", unit=name_of(world, self.unit), target=name_of(world, self.target))
        draft.tell(Event(Kind.OTHER, title, "D16", self.unit, self.target))

    def assume(self, world: World) -> None:
        """Aiming pays off a round later, so it is taken as done last round."""
        change_member(world, self.unit, self.member, aimed=self.target)

    def forecast(self, world: World) -> Forecast:
        return Forecast(msg("Aim"))

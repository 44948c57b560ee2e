"""Attacks, with mounted weapons and with those in hand (C12, C14)."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.common.aiming import require_arc, require_sight
from game.common.verdicts import HIT, MISS
from game.dice import Chances, Dice, Request, Thrower, explore
from game.rules.chase.components import Activity, Crew, Member, activity_of, driver_of, passengers_of, speed_of
from game.rules.chase.damage import Harm, Protection, protection_of, retire_if_done, suffer
from game.rules.chase.house import house_of
from game.rules.chase.ladders import Speed
from game.rules.chase.models import Design, Mount, MountedWeapon, PersonalWeapon
from game.rules.chase.pack import gap_in_words, require_band
from game.rules.chase.pools import autopilot, driving_test, item, mobility, pool, ruled_dice
from game.rules.chase.wording import SPEEDS, dice_count
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Check, Forecast, Outcome, Plan, Pool
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder
from game.world.records import record
from game.world.sight import glance
from game.world.units import enemies_of, name_of, pose_of
from game.world.world import World

TARGET_SPEED = {Speed.MEDIUM: -2, Speed.FAST: -4}
OWN_SPEED = {Speed.MEDIUM: -1, Speed.FAST: -2}


class Post(NamedTuple):
    """A weapon, and who would use it. With no member, the autopilot does."""

    member: Member | None
    name: str
    weapon: MountedWeapon | PersonalWeapon

    @property
    def shooter(self) -> str:
        return self.member.name if self.member else ""


def posts_of(world: World, unit: int) -> list[Post]:
    """Fixed weapons are the driver's. Turrets are the passengers', or with none of them the driver's too."""
    driver, passengers = driver_of(world, unit), passengers_of(world, unit)
    posts = []
    for name, weapon in world.get(unit, Design).weapons.items():
        gunners = passengers if weapon.mount is Mount.TURRET else []
        posts += [Post(member, name, weapon) for member in gunners] or [Post(driver, name, weapon)]
    armed = (*passengers, *filter(None, [driver]))
    return posts + [Post(one, *carried) for one in armed for carried in one.character.personal_weapons.items()]


def post_refusal(world: World, unit: int, post: Post) -> IllegalOrder | None:
    activity = activity_of(world, unit)
    if post.shooter in activity.shooters:
        reason = msg("{name} has already attacked this round", name=post.shooter or name_of(world, unit))
        return IllegalOrder("already_acted", reason, "C12")
    if isinstance(post.weapon, MountedWeapon) and post.name in activity.mounts_used:
        return IllegalOrder("already_fired", msg("{weapon} has already fired this round", weapon=post.name), "C12")
    if activity.driven and post.member and post.member == driver_of(world, unit):
        return IllegalOrder("already_moved", msg("a driver attacks before the driving test, or not at all"), "C12")
    return None


def require_shot(world: World, unit: int, post: Post, target: int) -> None:
    if refusal := post_refusal(world, unit, post):
        raise refusal
    require_band(world, unit, target, post.weapon.range.band, "C12")
    here, there = pose_of(world, unit), pose_of(world, target)
    if isinstance(post.weapon, MountedWeapon):
        require_arc(here, there, post.weapon.bearing, post.weapon.width, "G3")
    require_sight(world, here, there)


class Shot(NamedTuple):
    attack: Request
    defence: Request
    damage: int
    protection: Protection


def roll_attack(attack: Request, defence: Request, damage: int, dice: Dice) -> int | None:
    """The damage, or None for a miss. A tie hits, and net hits add to the damage."""
    net = dice.total(attack) - dice.total(defence)
    return damage + net if net >= 0 else None


def resolve_shot(shot: Shot, dice: Dice) -> Harm | None:
    damage = roll_attack(shot.attack, shot.defence, shot.damage, dice)
    return None if damage is None else shot.protection.meet(damage, dice)


@lru_cache(maxsize=2048)
def shot_chances(shot: Shot) -> Chances[int | None]:
    """The points lost, or None for a miss."""
    return explore(lambda dice: resolve_shot(shot, dice)).map(lambda harm: harm.points if harm else None)


def attack_pool(
    world: World, unit: int, post: Post, own: Speed, theirs: Speed, *, cover: bool = False, aboard: bool = False
) -> Request:
    (member, _, weapon), house = post, house_of(world)
    base = [item(msg("Agility"), member.character.agility, "C12") if member else autopilot(world, unit, "C12")]
    in_hand = isinstance(weapon, PersonalWeapon)
    if isinstance(weapon, PersonalWeapon):
        base.append(item(msg("Weapon skill"), weapon.skill, "C12"))
    elif member:
        base.append(item(msg("Gunnery"), member.character.gunnery, "C12"))
    modifiers = (
        item(msg("Target at {speed}", speed=SPEEDS[theirs]), TARGET_SPEED.get(theirs, 0), "C12"),
        item(msg("Hand-held at {speed}", speed=SPEEDS[own]), OWN_SPEED.get(own, 0) * in_hand, "C12"),
        item(msg("Cover"), house.cover * cover, "G4"),
        item(msg("At someone aboard"), house.passenger * aboard, "C14"),
        *ruled_dice(world, unit, "fire"),
    )
    return pool(msg("Attack"), "C12", unit, base, modifiers)


def defence_of(world: World, unit: int) -> Request:
    driver = driver_of(world, unit)
    reflexes = item(msg("Agility"), driver.character.agility, "C12") if driver else autopilot(world, unit, "C12")
    return pool(msg("Defence"), "C12", unit, (reflexes, mobility(world, unit)))


@record("chase.fire")
class Fire:
    """`post` is an index of the vehicle's posts, and `victim` of the target's crew."""

    unit: int
    post: int
    target: int
    victim: int | None = None

    def member(self, world: World) -> Member | None:
        return None if self.victim is None else world.get(self.target, Crew).members[self.victim]

    def shot(self, world: World) -> Shot:
        unit, target, post = self.unit, self.target, posts_of(world, self.unit)[self.post]
        speeds = speed_of(world, unit), speed_of(world, target)
        cover = glance(world, pose_of(world, unit), pose_of(world, target)).cover
        attack = attack_pool(world, unit, post, *speeds, cover=cover, aboard=self.victim is not None)
        protection = protection_of(world, target, self.member(world))
        return Shot(attack, defence_of(world, target), post.weapon.damage, protection)

    def forecast(self, world: World) -> Forecast:
        shot, post, victim = self.shot(world), posts_of(world, self.unit)[self.post], self.member(world)
        chances = shot_chances(shot)
        outcomes = Outcome("hit", HIT, max(0.0, 1 - chances[None])), Outcome("miss", MISS, chances[None])
        sum_up = msg(
            "{damage} + net hits, less the hits of {armour}D of armour and {resistance} resistance",
            damage=shot.damage,
            armour=shot.protection.armour.code.dice,
            resistance=shot.protection.resistance,
        )
        health = victim and Pool(msg("{name}", name=victim.name), victim.health, msg("puts them out of action"))
        return Forecast(
            msg("{weapon}", weapon=post.name),
            (Check(shot.attack, shot.defence, outcomes),),
            gap_in_words(world, self.unit, self.target),
            {self.target: chances.map(lambda points: points or 0)},
            damage_dice={self.target: sum_up},
            pools={self.target: health} if health else {},
        )

    def plan(self, world: World) -> Plan:
        after = world.copy()
        self.use_up(after)
        before, then = (driving_test(one, self.unit).request.code.dice for one in (world, after))
        note = msg("It costs {dice} of driving this round", dice=dice_count(before - then))
        return Plan((self,), target=self.target, notes=(note,) * (then < before))

    def use_up(self, world: World) -> None:
        post, activity = posts_of(world, self.unit)[self.post], activity_of(world, self.unit)
        mounts = activity.mounts_used + (post.name,) * isinstance(post.weapon, MountedWeapon)
        world.change(self.unit, Activity, shooters=(*activity.shooters, post.shooter), mounts_used=mounts)

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        reveal(draft, unit)
        victim, weapon, name = self.member(world), posts_of(world, unit)[self.post].name, name_of(world, target)
        draft.dice.thrower = Thrower(unit, posts_of(world, unit)[self.post].shooter)
        harm = resolve_shot(self.shot(world), draft.dice)
        self.use_up(world)
        notes = []
        if harm:
            suffer(world, target, harm.points, victim)
            notes.append(harm.note(victim.name if victim else name))
            if victim and harm.points >= victim.health:
                notes.append(msg("{name} is down", name=victim.name))
        title = msg("{unit} attacks {target} with {weapon}", unit=name_of(world, unit), target=name, weapon=weapon)
        at = pose_of(world, target).point
        draft.tell(Event(Kind.SHOT, title, "C12", unit, target, HIT if harm else MISS, tuple(notes), at=at))
        retire_if_done(draft, target)


def open_shots(world: World, unit: int) -> list[Fire]:
    """Every legal attack on a vehicle."""
    shots = []
    for index, post in enumerate(posts_of(world, unit)):
        for target in () if post_refusal(world, unit, post) else enemies_of(world, unit):
            with suppress(IllegalOrder):
                require_shot(world, unit, post, target)
                shots.append(Fire(unit, index, target))
    return shots

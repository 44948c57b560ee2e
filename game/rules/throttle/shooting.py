"""The order to fire: who may, at what, and what comes of it (T6)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.common.aiming import require_arc, require_range, require_sight
from game.common.grammar import refuse
from game.common.verdicts import HIT, MISS
from game.dice import Thrower
from game.rules.throttle.damage import Blow, take
from game.rules.throttle.driving import Move, plot
from game.rules.throttle.gunnery import RANGES, Shot, resolve_shot, shot_chances, to_hit
from game.rules.throttle.house import house_of
from game.rules.throttle.integrity import settle
from game.rules.throttle.models import BANDS, Band, Design, Mount, Post, Weapon
from game.rules.throttle.table import with_stakes
from game.rules.throttle.vehicle import (
    Activation,
    Condition,
    Gun,
    Member,
    action_refusal,
    armour_of,
    crew_of,
    enemy_named,
    factor_of,
    guns_of,
    member_named,
    put_gun,
)
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.forecast import Forecast, Plan
from game.turns.hiding import reveal
from game.turns.orders import IllegalOrder, Order, named
from game.turns.rulings import ruled
from game.turns.state import setup_of
from game.world.geometry import Pose, band_of, bearing_to, distance
from game.world.records import record
from game.world.shapes import contains
from game.world.sweep import pieces_near
from game.world.terrain import Ground
from game.world.units import name_of, pose_of
from game.world.world import World


def weapon_of(world: World, unit: int, gun: Gun) -> Weapon:
    return world.get(unit, Design).weapons[gun.name]


def reach_of(world: World, weapon: Weapon) -> float:
    return house_of(world).band_limits[BANDS.index(weapon.range)]


def posts(world: World, unit: int) -> Iterator[tuple[Member, Gun]]:
    """Each weapon that still works, with whoever fires it."""
    crew = {member.name: member for member in crew_of(world, unit)}
    return ((crew[gun.crewed_by], gun) for gun in guns_of(world, unit) if gun.crewed_by and not gun.lost)


def trigger_refusal(world: World, unit: int, member: Member) -> IllegalOrder | None:
    if member.name in world.get(unit, Activation).fired:
        return IllegalOrder("already_fired", msg("{name} has already fired this round", name=member.name), "T6")
    return action_refusal(world, unit) if member.station is Post.PILOT else None


def ready_posts(world: World, unit: int) -> list[tuple[Member, Gun]]:
    return [(member, gun) for member, gun in posts(world, unit) if not trigger_refusal(world, unit, member)]


def unsteadiness(world: World, at: Pose) -> int:
    """What the worst ground under a shooter's centre takes off the roll. A road is steady, whatever it crosses."""
    grounds = {piece.kind for piece in pieces_near(world, at.point, 0.01) if contains(piece.outline, at)}
    if Ground.ROAD in grounds:
        return 0
    return max((getattr(house_of(world).unsteady, ground, 0) for ground in grounds), default=0)


def shot_at(
    world: World, unit: int, post: tuple[Member, Gun], target: int, band: Band, *, cover: bool, unsteady: int
) -> Shot:
    house, (member, gun) = house_of(world), post
    return Shot(
        Blow(weapon_of(world, unit, gun).damage, armour_of(world, target), "T6"),
        member.gunnery,
        unsteady,
        house.difficulty.shot,
        band,
        getattr(house.range, band),
        house.shot.fast * (abs(factor_of(world, target)) >= house.speeds.high),
        house.shot.cover * cover,
        house.shot.sights * world.get(unit, Condition).sights_hit,
        ruled(world, unit, "fire"),
    )


def take_aim(world: World, unit: int, post: tuple[Member, Gun], target: int) -> Shot:
    """Raises `IllegalOrder` if the target is out of range, arc or sight."""
    here, there, weapon = pose_of(world, unit), pose_of(world, target), weapon_of(world, unit, post[1])
    require_range(world, here, there, reach_of(world, weapon), "T6")
    require_arc(here, there, weapon.bearing, weapon.arc, "G3")
    cover = require_sight(world, here, there, target).cover
    band = BANDS[band_of(distance(here, there), house_of(world).band_limits)]
    return shot_at(world, unit, post, target, band, cover=cover, unsteady=unsteadiness(world, here))


def has_shot(world: World, unit: int, targets: list[int]) -> bool:
    """Whether anyone who can still fire has any chance of a hit."""
    for post, target in product(ready_posts(world, unit), targets):
        with suppress(IllegalOrder):
            if to_hit(take_aim(world, unit, post, target)).chance:
                return True
    return False


def plan_fire(world: World, unit: int, order: Order) -> Plan:
    member, gun = post = _ordered_post(world, unit, order)
    refuse(trigger_refusal(world, unit, member))
    target = enemy_named(world, unit, order.args[-1])
    take_aim(world, unit, post, target)
    fire = Fire(unit, gun.name, target)
    return replace(plot(world, Move(unit), fire) if member.station is Post.PILOT else Plan((fire,)), target=target)


def _ordered_post(world: World, unit: int, order: Order) -> tuple[Member, Gun]:
    """With no weapon named, the first that is ready."""
    shooter = member_named(world, unit, order.crew) if order.crew else None
    theirs = [(member, gun) for member, gun in posts(world, unit) if shooter in (None, member)]
    if len(order.args) > len(("at", "TARGET")):
        guns, word = {gun.name: gun for gun in guns_of(world, unit)}, order.args[0]
        problem = msg("{unit} has no weapon '{name}'", unit=name_of(world, unit), name=word)
        if (wanted := guns[named(word, guns, "unknown_weapon", problem)]).lost:
            raise IllegalOrder("weapon_destroyed", msg("{weapon} is destroyed", weapon=wanted.name), "T7")
        theirs = [(member, gun) for member, gun in theirs if gun == wanted]
    if not theirs:
        reason = msg("that weapon is not theirs to fire") if shooter else msg("there is no crewed weapon to fire")
        raise IllegalOrder("not_crewed", reason, "T6")
    return min(theirs, key=lambda post: bool(trigger_refusal(world, unit, post[0])))


@record("throttle.fire")
class Fire:
    unit: int
    weapon: str
    target: int

    def run(self, draft: Draft) -> None:
        world, unit, target = draft.world, self.unit, self.target
        reveal(draft, unit)
        member, gun = post = self._post(world)
        shot, there = take_aim(world, unit, post, target), pose_of(world, target)
        world.change(unit, Activation, fired=(*world.get(unit, Activation).fired, member.name))
        if weapon_of(world, unit, gun).mount is Mount.TURRET:
            put_gun(world, unit, replace(gun, pointing=bearing_to(pose_of(world, unit), there)))
        draft.dice.thrower = Thrower(unit, member.name)
        harm = resolve_shot(shot, draft.dice)
        notes = (*to_hit(shot).workings, *(() if harm is None else (take(world, target, shot.blow, harm),)))
        title = msg("{unit} fires at {target}", unit=name_of(world, unit), target=name_of(world, target))
        title = msg("{shot} ({weapon})", shot=title, weapon=gun.name)
        draft.tell(Event(Kind.SHOT, title, "T6", unit, target, MISS if harm is None else HIT, notes, at=there.point))
        settle(draft, target)

    def forecast(self, world: World) -> Forecast:
        shot = take_aim(world, self.unit, self._post(world), self.target)
        gap = distance(pose_of(world, self.unit), pose_of(world, self.target))
        forecast = Forecast(
            msg("Shot with {weapon}", weapon=self.weapon),
            (to_hit(shot).attack,),
            msg("{band} · {length}", band=RANGES[shot.band], length=setup_of(world).at_range(gap)),
            damage_dice={self.target: shot.blow.shown},
        )
        return with_stakes(forecast, world, {self.target: shot_chances(shot)})

    def _post(self, world: World) -> tuple[Member, Gun]:
        return next(post for post in posts(world, self.unit) if post[1].name == self.weapon)

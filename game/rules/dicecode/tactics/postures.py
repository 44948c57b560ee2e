"""A unit as its dice see it, wherever it stands and whatever its hull.

Equal postures are one object, so what is worked out for one serves every like unit, in every battle of a batch.
"""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from game.common.essences import SHOOTER, TARGET, Essence, essence_of, staged
from game.dice import Code
from game.rules.dicecode.components import (
    Activation,
    Condition,
    Crew,
    Evaded,
    Gun,
    Guns,
    Member,
    Motion,
    OnFoot,
    Readiness,
    Repertoire,
    Stance,
    Structure,
)
from game.rules.dicecode.evasion import defence_of
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Design, Size
from game.rules.dicecode.tactics.values import chance_of_upset, nerve_of, stripped
from game.rules.dicecode.vehicle import crew_of, guns_of, is_vehicle, set_speed
from game.rules.dicecode.weapons import arc_of, posts
from game.world.units import Unit
from game.world.world import BATTLE, World, fact

ENDLESS = 10**6  # a hull that no blow is capped by


def lasting(world: World, entity: int, screen: int = 0) -> Iterable[object]:
    """The components of a unit that is rested and in control, with what lasts of its damage; or those of `BATTLE`."""
    if entity == BATTLE:
        return house_of(world), world.find(BATTLE, Repertoire)
    design, hurt = world.get(entity, Design), world.get(entity, Condition)
    condition = Condition(ENDLESS, hurt.steering_hits, hurt.engine_hits, screen=screen)
    if structure := world.find(entity, Structure):
        return design, condition, Motion(), structure
    crew, guns = Crew(tuple(map(_rested, crew_of(world, entity)))), Guns(tuple(map(_cold, guns_of(world, entity))))
    return design, condition, Motion(), crew, guns, world.find(entity, OnFoot), Activation()


def _rested(one: Member) -> Member:
    skills = one.reflexes, one.piloting, one.gunnery, one.will, one.dodge
    health, kit = int(one.health > 0), tuple(map(_cold, one.kit))
    return Member(one.name, one.station, one.weapons, *skills, health, one.skills, one.wounds, kit=kit)


def _cold(gun: Gun) -> Gun:
    return Gun(gun.name, gun.bearing * gun.jammed, False, gun.jammed, gun.damaged, gun.destroyed, None, gun.carried)


class Posture:
    """In its `world` it is the `SHOOTER`. Get one with `posture_of`, and others from that."""

    def __init__(
        self,
        battle: Essence,
        make: Essence,
        motion: Motion,
        stance: Stance | None,
        evaded: Evaded | None,
        readiness: Readiness | None,
    ) -> None:
        self._battle, self._make, self._evaded, self._readiness = battle, make, evaded, readiness
        self.motion, self.speed, self.stance = motion, motion.speed, stance

    def _stage(self, world: World, entity: int) -> World:
        world.put(
            entity, *self._make.components, self.motion, *filter(None, (self.stance, self._evaded, self._readiness))
        )
        return world

    @property
    def world(self) -> World:
        return _world_of(self)

    def facing(self, target: "Posture") -> World:
        """A new world, with that one as the `TARGET`."""
        return target._stage(self.world.copy(), TARGET)

    def at(self, speed: Code, stance: Stance | None = None, *, reversing: bool | None = None) -> "Posture":
        """After a move. This round's evasion is forgotten, as most of the fire will come in the next."""
        return _at(self, speed, stance or self.stance, reversing)

    @cached_property
    def next_round(self) -> "Posture":
        """With no evasion rolled, and no stance."""
        return _posture(self._battle, self._make, self.motion, None, None, self._readiness)

    @cached_property
    def parked(self) -> "Posture":
        """Only what lasts."""
        return _posture(self._battle, self._make, Motion(), None, None, None)

    @cached_property
    def firing(self) -> "Posture":
        """The plainest that would make the same attack rolls (D11)."""
        return _posture(self._battle, self._make, Motion(Code(int(bool(self.speed)))), self.stance, None, None)

    @cached_property
    def shot_at(self) -> "Posture":
        """The plainest against which attack rolls are the same (D12)."""
        dice = min(self.speed.dice, house_of(self.world).fast_target.speed.dice)
        size, drives = self.world.get(SHOOTER, Design).size, is_vehicle(self.world, SHOOTER)
        return _posture(self._battle, _silhouette(size, drives), Motion(Code(dice * drives)), None, None, None)

    @cached_property
    def defence(self) -> Code | int | None:
        return stripped(defence_of(self.world, SHOOTER))

    @cached_property
    def upset(self) -> float:
        """The chance that it fails a control roll (D26)."""
        return chance_of_upset(nerve_of(self.world, SHOOTER), self.speed)

    @cached_property
    def arcs(self) -> tuple[tuple[float, float], ...]:
        """For each of its `posts`."""
        return tuple(arc_of(self.world, SHOOTER, gun) for _, gun in posts(self.world, SHOOTER))


_posture = lru_cache(maxsize=4096)(Posture)


@lru_cache(maxsize=256)
def _world_of(posture: Posture) -> World:
    """Few are kept. A world is most of a posture's weight, and a long batch remembers thousands of postures."""
    return posture._stage(staged(posture._battle), SHOOTER)


@cache
def _silhouette(size: Size, drives: bool) -> Essence:
    design = Design.model_construct(size=size)
    return Essence(design, Unit("", "", "") if drives else None)


@lru_cache(maxsize=4096)
def _at(posture: Posture, speed: Code, stance: Stance | None, reversing: bool | None) -> Posture:
    set_speed(after := posture.world.copy(), SHOOTER, speed, reversing=reversing)
    return _posture(posture._battle, posture._make, after.get(SHOOTER, Motion), stance, None, posture._readiness)


@fact
def _battle_of(world: World, battle: int) -> Essence:
    return essence_of(world, battle, lasting(world, battle))


@fact
def posture_of(world: World, entity: int) -> Posture:
    make, find = essence_of(world, entity, lasting(world, entity)), world.find
    state = world.get(entity, Motion), find(entity, Stance), find(entity, Evaded), find(entity, Readiness)
    return _posture(_battle_of(world, BATTLE), make, *state)

"""A broadside: its tests, the dodges against it, and what each shot does (W10, W16 to W19)."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.dice import Chances, Dice, explore
from game.frozen import frozen
from game.rules.windship.components import Crew, Helm, Structure
from game.rules.windship.dodging import Dodge, dodges, resolve_dodge
from game.rules.windship.grades import Grade, Roll, modifier, roll, skill
from game.rules.windship.house import house_of, share_of
from game.rules.windship.models import Pace, Part, Weapon
from game.rules.windship.modifiers import coordination, further_actions
from game.rules.windship.sighting import Sighting
from game.rules.windship.vessel import design_of, pace_of
from game.rules.windship.weather import visibility
from game.rules.windship.wording import BANDS, PARTS
from game.text import msg
from game.turns.rulings import ruled
from game.world.world import World


@frozen
class Shot:
    """`damage` is for a partial, a success and a critical. With `outright`, a clean hit does that instead."""

    test: Roll
    damage: tuple[int, ...]
    fire: int = 0
    damage_a_point: int = 1
    outright: int = 0


@frozen
class Broadside:
    """The situation of one order to fire. Its shots land together, so none changes the odds of the next."""

    shots: tuple[Shot, ...]
    dodges: tuple[Roll, ...]

    def dodge(self, tried: int) -> Roll | None:
        return self.dodges[tried] if tried < len(self.dodges) else None


class Blow(NamedTuple):
    grade: Grade
    dodge: Dodge = Dodge.UNTRIED
    points: int = 0
    fire: int = 0

    @property
    def lands(self) -> bool:
        return self.grade.passes and self.dodge is not Dodge.CLEAR

    @property
    def clean(self) -> bool:
        """Neither the test nor a dodge has halved it."""
        return self.grade >= Grade.SUCCESS and self.dodge in (Dodge.UNTRIED, Dodge.FAILED)


def resolve_shot(shot: Shot, dodge: Roll | None, dice: Dice) -> Blow:
    if not (grade := shot.test.made(dice)).passes:
        return Blow(grade)
    blow = Blow(grade, resolve_dodge(dodge, dice))
    points = blow.dodge.of(shot.damage[grade.degrees - 1]) // shot.damage_a_point
    return blow._replace(points=shot.outright or points, fire=shot.fire) if blow.clean else blow._replace(points=points)


class Tally(NamedTuple):
    """A broadside so far."""

    points: int = 0
    dodges: int = 0
    lands: bool = False
    clean: bool = False
    burns: bool = False

    def after(self, blow: Blow) -> "Tally":
        return Tally(
            self.points + blow.points,
            self.dodges + (blow.dodge is not Dodge.UNTRIED),
            self.lands or blow.lands,
            self.clean or blow.clean,
            self.burns or blow.fire > 0,
        )


@lru_cache(maxsize=4096)
def shot_chances(shot: Shot, dodge: Roll | None) -> Chances[Blow]:
    return explore(partial(resolve_shot, shot, dodge))


@lru_cache(maxsize=2048)
def broadside_chances(broadside: Broadside) -> Chances[Tally]:
    """Shot by shot, merging as it goes, which keeps even the largest broadside exact."""
    tallies = Chances({Tally(): 1.0})
    for shot in broadside.shots:
        blows = [shot_chances(shot, dodge) for dodge in (*broadside.dodges, None)]
        tallies = tallies.then(partial(_fired_on, blows))
    return tallies


def _fired_on(blows: list[Chances[Blow]], tally: Tally) -> Chances[Tally]:
    return blows[tally.dodges].map(tally.after)


def protection_of(world: World, target: int, part: Part) -> int:
    if structure := world.find(target, Structure):
        return structure.protection
    share = house_of(world).rigging_protection if part in (Part.SAILS, Part.MASTS) else 100
    return share_of(design_of(world, target).protection, share)


def dodges_against(world: World, unit: int, target: int, shots: int) -> tuple[Roll, ...]:
    return dodges(world, target, msg("Enemy gunner"), design_of(world, unit).skills.gunner, shots)


def shots_at(world: World, unit: int, target: int, part: Part, sighting: Sighting) -> tuple[Shot, ...]:
    house, design, helm = house_of(world), design_of(world, unit), world.find(target, Helm)
    items = (
        skill(msg("Gunner"), design.skills.gunner),
        modifier(msg("Size of the target"), house.size, "W16"),
        modifier(BANDS[sighting.band][1], house.range[sighting.band], "W16"),
        modifier(msg("Cover"), house.cover * sighting.cover, "W16"),
        modifier(msg("Top pace"), house.top_pace * sighting.top_pace, "W16"),
        modifier(msg("Target at top pace"), house.top_pace * (pace_of(world, target) is Pace.TOP), "W16"),
        modifier(msg("Slalom"), house.slalom * bool(helm and helm.weaving), "W12"),
        *visibility(world),
        modifier(PARTS[part], house.called[part], "W18" if part is Part.CREW else "W17"),
        coordination(world, unit),
        *ruled(world, unit, "fire"),
    )
    # Each degree of coordination frees one further piece (W19).
    first = sighting.earlier - world.get(unit, Crew).degrees
    tests = (
        roll(world, unit, msg("Gunnery"), "W16", *items, further_actions(world, first + count))
        for count in range(len(sighting.pieces))
    )
    weapons = (design.pieces[index].weapon for index in sighting.pieces)
    return tuple(_shot(world, target, part, test, weapon) for test, weapon in zip(tests, weapons, strict=True))


def _shot(world: World, target: int, part: Part, test: Roll, weapon: Weapon) -> Shot:
    house = house_of(world)
    damage = max(0, weapon.damage - protection_of(world, target, part))
    if part is Part.TIMBERS:
        damage = share_of(damage, house.damage.timbers)
    return Shot(
        test,
        (share_of(damage, house.damage.partial), damage, share_of(damage, house.damage.critical)),
        0 if world.has(target, Structure) else weapon.fire,
        house.damage_a_hand if part is Part.CREW else 1,
        design_of(world, target).part_pool if part is Part.INTAKE else 0,
    )

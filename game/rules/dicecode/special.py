"""Special damage, and the fires it starts (D25)."""

from collections.abc import Callable

from game.dice import Code, Request, Table
from game.rules.dicecode.components import Condition
from game.rules.dicecode.control import Accident, ControlRoll, activations_through_next, suffer
from game.rules.dicecode.damage import lose_hull, recharge_of
from game.rules.dicecode.house import house_of
from game.rules.dicecode.speed import top_speeds
from game.rules.dicecode.vehicle import (
    at_scale,
    change_gun,
    change_member,
    crew_of,
    guns_of,
    is_still,
    least_speed,
    pilot_of,
)
from game.rules.dicecode.weapons import is_turret, seize
from game.rules.dicecode.wrecks import put_out, wreck_if_holed
from game.text import Message, msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.world.records import record
from game.world.units import Fate, Out, is_fighting, name_of

# Applies a result and says what it did, or returns None if it cannot apply.
Effect = Callable[[Draft, "SpecialDamage"], Message | None]


@record("dicecode.special")
class SpecialDamage:
    unit: int
    harm: int

    def run(self, draft: Draft) -> None:
        world, unit = draft.world, self.unit
        if not is_fighting(world, unit):
            return
        effect = draft.dice.read(Request.plain(msg("Table"), Code(2), "D25"), RESULTS)
        note = effect(draft, self)
        title = msg("Special damage to {unit}", unit=name_of(world, unit))
        draft.tell(Event(Kind.OTHER, title, "D25", unit, notes=(note or msg("Only a jolt"),)))
        wreck_if_holed(draft, unit)
        if effect is _stun and note and not is_still(world, unit):
            suffer(draft, unit, Accident.SPIN)
        else:
            draft.push(ControlRoll(unit))


def _penalty(draft: Draft) -> str:
    return str(house_of(draft.world).special_penalty)


def _stun(draft: Draft, hit: SpecialDamage) -> Message | None:
    pilot = pilot_of(draft.world, hit.unit)
    if pilot.health <= 0:
        return None
    draft.world.change(hit.unit, Condition, stunned=activations_through_next(draft.world, hit.unit))
    return msg("{name} is stunned for the next activation", name=pilot.name)


def _crew_hit(draft: Draft, hit: SpecialDamage) -> Message:
    world = draft.world
    standing = tuple(member for member in crew_of(world, hit.unit) if member.health > 0)
    member = draft.dice.pick(msg("Who"), standing, "D25")
    with draft.dice.harming(hit.unit):
        hurt = min(member.health, draft.dice.total(Request.plain(msg("Wound"), house_of(world).crew_hit, "D25")))
    health, lost = member.health - hurt, member.health_lost + hurt
    change_member(world, hit.unit, member.name, health=health, health_lost=lost, wounds=member.wounds + 1)
    if health:
        return msg(
            "{name} is wounded: −{dice}, {health} health left", name=member.name, dice=_penalty(draft), health=health
        )
    if member.walker is not None:
        # An objective or a trigger may name the unit that they were on foot.
        world.put(member.walker, Out(Fate.DESTROYED))
    if len(standing) == 1:
        put_out(world, hit.unit, Fate.DISABLED)
        return msg("{name} is down, and nobody is left to fight", name=member.name)
    return msg("{name} is down", name=member.name)


def _weapon_hit(draft: Draft, hit: SpecialDamage) -> Message | None:
    working = tuple(gun for gun in guns_of(draft.world, hit.unit) if not gun.destroyed)
    if len(working) > 1:
        gun = draft.dice.pick(msg("Which"), working, "D25")
        seize(draft.world, hit.unit, gun, destroyed=True)
        return msg("Weapon destroyed: {weapon}", weapon=gun.name)
    if not working or working[0].damaged:
        return None
    change_gun(draft.world, hit.unit, working[0].name, damaged=True)
    return msg("Weapon damaged: {weapon} is at −{dice}", weapon=working[0].name, dice=_penalty(draft))


def _steering_hit(draft: Draft, hit: SpecialDamage) -> Message:
    draft.world.change(hit.unit, Condition, steering_hits=draft.world.get(hit.unit, Condition).steering_hits + 1)
    return msg("Steering hit: handling −{dice}", dice=_penalty(draft))


def _jolt(draft: Draft, hit: SpecialDamage) -> None:
    return None


def _engine_hit(draft: Draft, hit: SpecialDamage) -> Message | None:
    if all(top == least_speed(draft.world, hit.unit) for top in top_speeds(draft.world, hit.unit)):
        return None
    draft.world.change(hit.unit, Condition, engine_hits=draft.world.get(hit.unit, Condition).engine_hits + 1)
    return msg("Engine hit: top speeds −{dice}", dice=_penalty(draft))


def _jam(draft: Draft, hit: SpecialDamage) -> Message | None:
    """Among the turrets that still turn, and a screen that would recharge: by now the hit has spent it."""
    world, unit = draft.world, hit.unit
    turrets = [gun for gun in guns_of(world, unit) if is_turret(world, unit, gun) and not (gun.jammed or gun.destroyed)]
    if not (parts := (*turrets, *[None] * bool(recharge_of(world, unit)))):
        return None
    if gun := draft.dice.pick(msg("Which"), parts, "D25"):
        seize(world, unit, gun, jammed=True)
        return msg("Turret jammed: {weapon} stays where it points", weapon=gun.name)
    world.change(unit, Condition, screen=0, screen_failed=True)
    return msg("The screen fails")


def _ignite(draft: Draft, hit: SpecialDamage) -> Message | None:
    if draft.world.get(hit.unit, Condition).burning:
        return None
    draft.world.change(hit.unit, Condition, burning=True)
    return msg("On fire: {dice} a round until put out", dice=str(at_scale(draft.world, house_of(draft.world).fire)))


def _double(draft: Draft, hit: SpecialDamage) -> Message:
    return msg("Damage doubled: {loss}", loss=lose_hull(draft.world, hit.unit, hit.harm))


RESULTS: Table[Effect] = Table(
    (3, 4, 5, 6, 9, 10, 11, 12),
    (_stun, _crew_hit, _weapon_hit, _steering_hit, _jolt, _engine_hit, _jam, _ignite, _double),
)


def burn(draft: Draft, unit: int) -> None:
    """A fire is inside the screen and the armour."""
    world = draft.world
    if is_fighting(world, unit) and world.get(unit, Condition).burning:
        flames = Request.plain(msg("Damage"), at_scale(world, house_of(world).fire), "D25")
        with draft.dice.harming(unit):
            loss = lose_hull(world, unit, draft.dice.total(flames))
        draft.tell(Event(Kind.OTHER, msg("{unit} burns", unit=name_of(world, unit)), "D25", unit, notes=(loss,)))
        wreck_if_holed(draft, unit)

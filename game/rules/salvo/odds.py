"""The odds of each order, from the functions that play it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.dice import Chances, Code, Request
from game.rules.salvo.attacks import Attack, Blow, is_launch
from game.rules.salvo.damage import Payload, harm_chances, landed, parts_of
from game.rules.salvo.house import house_of
from game.rules.salvo.movement import ROUNDING, Move
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.planning import Sealed
from game.rules.salvo.ramming import crash_victims, impact
from game.rules.salvo.scores import Defence, Result, aiming, attack_roll, defence_of, flying, result_chances
from game.rules.salvo.ships import Ship, Torpedo, ready_weapons
from game.rules.salvo.torpedoes import warhead
from game.rules.salvo.volley import VERDICTS
from game.text import Message, msg, percent
from game.turns.forecast import Case, Check, Forecast, Outcome
from game.turns.state import State, setup_of
from game.world.units import enemies_of, name_of
from game.world.world import World

_CASES = {False: ("steady", msg("If it does not dodge")), True: ("dodging", msg("If it dodges"))}
_LOST: Chances[Result] = Chances({Result.MISS: 1.0})
_THREATS_LISTED = 4


class Odds(NamedTuple):
    results: Chances[Result]
    harm: Chances[int]

    @property
    def chance(self) -> float:
        return self.results.mean(bool)

    @property
    def mean(self) -> float:
        return self.harm.mean(float)


@lru_cache(maxsize=4096)
def _odds(roll: Request | int, defence: Defence, margin: int, payload: Payload | None) -> Odds:
    results = result_chances(roll, defence, margin).map(lambda result: landed(result, payload))
    return Odds(results, results.then(lambda result: harm_chances(payload, result)))


def odds_against(world: World, target: int, roll: Request | int, payload: Payload | None, *, dodging: bool) -> Odds:
    return _odds(roll, defence_of(world, target, dodging=dodging), house_of(world).double_margin, payload)


def forecast(view: State, unit: int, sealed: Sealed) -> Forecast:
    if sealed.move:
        return _of_move(view.world, unit, sealed.move)
    if sealed.attack:
        return _of_attack(Outlook(view), sealed.attack)
    if sealed.order.verb == "dodge":
        return _of_dodge(Outlook(view), unit)
    return Forecast(msg("Guard") if sealed.order.verb == "guard" else msg("Hold"))


def _of_move(world: World, unit: int, move: Move) -> Forecast:
    setup, payload = setup_of(world), impact(house_of(world), move.path.length)
    victims = crash_victims(world, unit, move)
    return Forecast(
        msg("Thrust {burn}", burn=setup.length(move.burn)) if move.burn > ROUNDING else msg("Coast"),
        detail=msg("{speed} a round", speed=setup.length(move.path.length)),
        damage={victim: harm_chances(payload, Result.HIT) for victim in victims},
        damage_dice=dict.fromkeys(victims, _worded(payload)),
    )


def _of_attack(outlook: Outlook, attack: Attack) -> Forecast:
    """A ship that may dodge is taken not to; one of the viewer's own that has declared is taken at its word."""
    world, (unit, target, _), blow = outlook.world, attack, outlook.blow(attack)
    if not isinstance(blow, Blow):
        return _of_lost_attack(outlook, attack, blow.reason)
    known = None if is_launch(world, attack) else outlook.declared.dodging.get(target)
    guesses = (False, True) if known is None and world.has(target, Ship) else (bool(known),)
    odds = {dodging: odds_against(world, target, blow.roll, blow.payload, dodging=dodging) for dodging in guesses}
    first = odds[guesses[0]]
    damage = {} if world.has(target, Torpedo) else {target: first.harm}
    dice = {target: _worded(blow.payload)} if blow.payload else {}
    if recoil := blow.recoil:
        damage[unit] = first.results.then(lambda result: harm_chances(recoil, min(result, Result.HIT)))
        dice[unit] = _worded(recoil)
    return Forecast(
        _title(world, attack),
        (_check(blow.roll, defence_of(world, target, dodging=guesses[0]), first.results),),
        setup_of(world).at_range(blow.gap),
        damage,
        ((msg("Doubled: it also wrecks a part"), first.results[Result.DOUBLE]),) * bool(parts_of(world, target)),
        damage_dice=dice,
        cases=tuple(Case(*_CASES[dodging], one.chance, one.mean) for dodging, one in odds.items() if len(odds) > 1),
    )


def _of_lost_attack(outlook: Outlook, attack: Attack, reason: Message) -> Forecast:
    """It comes to nothing if the target coasts, so the chance that it would otherwise have is given on the side."""
    world, (unit, target, weapon) = outlook.world, attack
    dodging = outlook.declared.dodging.get(unit, False)
    roll = attack_roll(unit, *(aiming(world, unit, weapon, dodging=dodging) if weapon else flying(world, unit)))
    blows = (blow for swerve in outlook.swerves(target) if isinstance(blow := outlook.blow(attack, swerve), Blow))
    best = max((odds_against(world, target, blow.roll, None, dodging=False).chance for blow in blows), default=0.0)
    check = _check(roll, defence_of(world, target, dodging=False), _LOST)
    risks = ((msg("At best, if it thrusts into reach"), best),)
    return Forecast(_title(world, attack), (check,), reason, damage={target: _LOST.map(int)}, risks=risks, void=True)


def _title(world: World, attack: Attack) -> Message:
    if attack.weapon and is_launch(world, attack):
        return msg("Shot with {weapon}, to strike next round", weapon=attack.weapon)
    return msg("Shot with {weapon}", weapon=attack.weapon) if attack.weapon else msg("Ram")


def _check(roll: Request, defence: Defence, results: Chances[Result]) -> Check:
    against = defence.dodge or Request.plain(msg("Defence"), Code(pips=defence.least), "S4")
    outcomes = tuple(Outcome(result.name.lower(), verdict, results[result]) for result, verdict in VERDICTS.items())
    return Check(roll, against, outcomes, passes=2)


def _worded(payload: Payload) -> Message:
    dice = str(payload.damage.code)
    if payload.soak:
        return msg("{dice} less {points} for armour", dice=dice, points=payload.soak)
    return msg("{name}", name=dice)


class Threat(NamedTuple):
    """Something that could hit a ship this round, and its odds without a dodge and with one."""

    source: int
    weapon: str | None  # a ram has none, and nor has a torpedo in flight
    steady: Odds
    dodging: Odds


def threats(outlook: Outlook, unit: int) -> Iterator[Threat]:
    """Each torpedo that is due, each turret that bears, and the worst that each enemy pilot could do."""
    world = outlook.world

    def threat(source: int, weapon: str | None, roll: Request | int, payload: Payload | None) -> Threat:
        steady, dodging = (odds_against(world, unit, roll, payload, dodging=case) for case in (False, True))
        return Threat(source, weapon, steady, dodging)

    for torpedo in outlook.incoming(unit):
        yield threat(torpedo, None, world.get(torpedo, Torpedo).score, warhead(world, unit))
    for enemy in (one for one in enemies_of(world, unit) if one in outlook.moves):
        weapons, pilots = ready_weapons(world, enemy), []
        for name in (*weapons, None):
            attack = Attack(enemy, unit, name)
            if not is_launch(world, attack) and isinstance(blow := outlook.blow(attack), Blow):
                if name and weapons[name].is_turret:
                    yield threat(enemy, name, blow.roll, blow.payload)
                else:
                    pilots.append(threat(enemy, name, blow.roll, blow.payload))
        yield from sorted(pilots, key=lambda one: one.steady.mean)[-1:]


def _of_dodge(outlook: Outlook, unit: int) -> Forecast:
    """What it buys, against everything that could strike the ship this round, which a new torpedo cannot (S7)."""
    found = sorted(threats(outlook, unit), key=lambda threat: -threat.steady.mean)
    if not found:
        return Forecast(msg("Dodge"), detail=msg("Nothing in view could hit it this round, if all coast"))
    steady, dodging = sum(one.steady.mean for one in found), sum(one.dodging.mean for one in found)
    detail = msg(
        "If all fire at it this round: {dodging} hull lost on average, not {steady}", dodging=dodging, steady=steady
    )
    risks = tuple((_lessened(outlook.world, threat), threat.dodging.chance) for threat in found[:_THREATS_LISTED])
    return Forecast(msg("Dodge"), detail=detail, risks=risks)


def _lessened(world: World, threat: Threat) -> Message:
    name, chance = name_of(world, threat.source), percent(threat.steady.chance)
    if threat.weapon:
        return msg("{name} hits with {weapon}: {chance} falls to", name=name, weapon=threat.weapon, chance=chance)
    return msg("{name} hits: {chance} falls to", name=name, chance=chance)

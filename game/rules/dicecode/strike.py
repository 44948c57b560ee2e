"""How a shot's dice are read, and the exact odds of one shot or several (D13, D20, D24)."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.dice import Chances, Contest, Dice, Request, explore
from game.frozen import frozen
from game.rules.dicecode.damage import Protection
from game.rules.dicecode.evasion import Defence, mark_of

# The `_effort` past which a volley is quicker sampled than summed. Six kinds of heavy gun would take a minute.
MOST_EFFORT = 6000


@frozen
class Payload:
    damage: Request
    protection: Protection
    can_cripple: bool = True  # only a vehicle takes special damage


@frozen
class Shot:
    attack: Request
    defence: Defence
    payload: Payload
    explosive: bool = False


class Strike(NamedTuple):
    contest: Contest
    roll: int = 0  # of damage, already halved on a half hit
    harm: int = 0
    drain: int = 0  # of the screen
    special: bool = False


MISSED = Strike(Contest.LOST)


def read_attack(margin: Contest, defence: Defence, *, explosive: bool) -> Contest:
    """A tie is a half hit (D13), except for an explosive (D20) and against the 5 that hits what cannot evade."""
    return Contest.WON if margin is Contest.TIED and (explosive or defence is None) else margin


def roll_to_hit(attack: Request, defence: Defence, explosive: bool, dice: Dice) -> Contest:
    return read_attack(dice.opposed(attack, mark_of(defence)), defence, explosive=explosive)


def roll_damage(payload: Payload, contest: Contest, dice: Dice) -> Strike:
    """A half hit halves the roll, and does no special damage (D13)."""
    if contest is Contest.LOST:
        return MISSED
    if contest is Contest.WON:
        roll, six = dice.total_showing(payload.damage, 6)
    else:
        roll, six = dice.total(payload.damage) // 2, False
    harm, drain = payload.protection.harm(roll), payload.protection.drain(roll)
    return Strike(contest, roll, harm, drain, special=six and harm > 0 and payload.can_cripple)


def resolve_shot(shot: Shot, dice: Dice) -> Strike:
    return roll_damage(shot.payload, roll_to_hit(shot.attack, shot.defence, shot.explosive, dice), dice)


@lru_cache(maxsize=8192)
def hit_chances(attack: Request, defence: Defence, explosive: bool) -> Chances[Contest]:
    return explore(lambda dice: roll_to_hit(attack, defence, explosive, dice))


@lru_cache(maxsize=4096)
def damage_chances(payload: Payload, contest: Contest) -> Chances[Strike]:
    return explore(lambda dice: roll_damage(payload, contest, dice)._replace(roll=0))


# The shots that have landed: each one's place in the volley, and how well.
Landed = tuple[tuple[int, Contest], ...]


class Volley(NamedTuple):
    """The best result among shots at one target, all their harm, the chance of special damage, and the mean drain."""

    contests: Chances[Contest]
    harm: Chances[int]
    special: float
    drain: float


@lru_cache(maxsize=1024)
def volley_of(shots: tuple[Shot, ...]) -> Volley:
    strikes = _strikes(shots)
    return Volley(
        strikes.map(lambda strike: strike.contest),
        strikes.map(lambda strike: strike.harm),
        strikes.mean(lambda strike: strike.special),
        strikes.mean(lambda strike: strike.drain),
    )


def _strikes(shots: tuple[Shot, ...]) -> Chances[Strike]:
    """They face one and the same evasion (D14)."""
    if len(shots) > 1 and isinstance(evasion := shots[0].defence, Request):
        landings = explore(lambda dice: dice.total(evasion)).then(lambda total: _landings(shots, total))
    else:
        landings = _landings(shots, shots[0].defence)
    if sum(_effort(shots, landed) for landed in landings.of if landed) > MOST_EFFORT:
        return explore(partial(_resolve_volley, shots), budget=0)
    return landings.then(lambda landed: _all_harm(tuple((shots[nth].payload, contest) for nth, contest in landed)))


def _effort(shots: tuple[Shot, ...], landed: Landed) -> int:
    """Adding a hit pairs each of its totals with each of the sum so far."""
    *earlier, last = (shots[nth].payload.damage.code.dice for nth, _ in landed)
    return sum(earlier) * last


def _resolve_volley(shots: tuple[Shot, ...], dice: Dice) -> Strike:
    so_far, defence = MISSED, shots[0].defence
    standing = dice.total(defence) if isinstance(defence, Request) else defence
    for shot in shots:
        strike = resolve_shot(Shot(shot.attack, standing, _after(so_far, shot.payload), shot.explosive), dice)
        so_far = _together(so_far, strike)
    return so_far


def _landings(shots: tuple[Shot, ...], defence: Defence) -> Chances[Landed]:
    """Like shots are not told apart, nor is their order unless a screen takes the first: that keeps the sum short."""
    payloads = [shot.payload for shot in shots]
    chances: Chances[Landed] = Chances({(): 1.0})
    for shot in shots:
        hits = hit_chances(shot.attack, defence, shot.explosive)
        chances = chances.combine(hits, partial(_with_hit, payloads.index(shot.payload)))
    return chances if payloads[0].protection.screen else chances.map(lambda landed: tuple(sorted(landed)))


def _with_hit(nth: int, before: Landed, contest: Contest) -> Landed:
    return (*before, (nth, contest)) if contest else before


@lru_cache(maxsize=1024)
def _all_harm(hits: tuple[tuple[Payload, Contest], ...]) -> Chances[Strike]:
    if not hits:
        return Chances({MISSED: 1.0})
    payload, contest = hits[-1]

    def add(so_far: Strike) -> Chances[Strike]:
        return damage_chances(_after(so_far, payload), contest).map(lambda strike: _together(so_far, strike))

    return _all_harm(hits[:-1]).then(add)


def _after(so_far: Strike, payload: Payload) -> Payload:
    """Against what is left of the screen."""
    worn = payload.protection._replace(screen=payload.protection.screen - so_far.drain)
    return Payload(payload.damage, worn, payload.can_cripple)


def _together(a: Strike, b: Strike) -> Strike:
    return Strike(max(a.contest, b.contest), 0, a.harm + b.harm, a.drain + b.drain, a.special or b.special)

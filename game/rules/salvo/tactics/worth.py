"""What an attack is worth."""

from game.common.stakes import stake
from game.dice import Request
from game.rules.salvo.attacks import Attack, Blow, is_launch
from game.rules.salvo.damage import Payload, harm_chances, run_after_hit
from game.rules.salvo.house import house_of
from game.rules.salvo.odds import Odds, odds_against
from game.rules.salvo.scores import Result
from game.rules.salvo.ships import Hull, Ship, Torpedo, ready_turrets, ready_weapons, weapon_of
from game.rules.salvo.tactics.intents import chance_of_dodge
from game.rules.salvo.torpedoes import warhead
from game.rules.salvo.weapons import damage_of
from game.turns.objectives import Goal, Objective, objectives_of
from game.world.units import camp_of, side_of
from game.world.world import World

WRECKING = 6.0  # for the part that a doubled hit wrecks
FINISHING = 0.6  # how much more the last of a hull is worth than the first
DODGES = 0.4  # how often an enemy is taken to dodge
SHOT_DOWN = 0.25  # the share of torpedoes that each of the target's turrets is taken to stop
BYSTANDER = 0.6  # the weight of an ordinary enemy, to a side that has something else to destroy
LIFE = 30.0  # what a rammer would give not to be destroyed
DESPERATE = 0.3  # the share of its caution that is left to a rammer with no other weapon
PRECIOUS = 4.0  # how much more cautious a ship is when an objective turns on it


def weight_of(world: World, unit: int, target: int) -> float:
    """What a point of harm to a target is worth. Scenery is worth nothing."""
    hull, weight = world.get(target, Hull), stake(world, unit, target)
    if weight is None:
        busy = any(aim.goal is Goal.DESTROY for aim in objectives_of(world, side_of(world, unit)))
        weight = world.has(target, Ship) * (BYSTANDER if busy and ready_weapons(world, unit) else 1)
    return weight * (1 + FINISHING * (1 - hull.points / hull.full))


def loss(odds: Odds) -> float:
    return odds.mean + WRECKING * odds.results[Result.DOUBLE]


def likely_loss(world: World, target: int, roll: Request | int, payload: Payload | None) -> tuple[float, float]:
    """What a target stands to lose, and the chance that it is hit, not knowing whether it dodges."""
    steady, dodging = (odds_against(world, target, roll, payload, dodging=case) for case in (False, True))
    dodges = chance_of_dodge(world, target, DODGES)
    return (
        loss(steady) + dodges * (loss(dodging) - loss(steady)),
        steady.chance + dodges * (dodging.chance - steady.chance),
    )


def worth(world: World, attack: Attack, blow: Blow) -> float:
    unit, target, name = attack
    harm, chance = likely_loss(world, target, blow.roll, blow.payload)
    if flight := world.find(target, Torpedo):
        if camp_of(world, flight.target) != camp_of(world, unit) and (stake(world, unit, flight.target) or 0) >= 0:
            return 0.0
        return chance * likely_loss(world, flight.target, flight.score, warhead(world, flight.target))[0]
    if name and not blow.payload:
        # A hit that only starts a run is worth what it makes possible.
        run, needed = run_after_hit(world, unit, name, target)
        harm = damage_of(house_of(world), weapon_of(world, unit, name)).mean * chance ** (1 + needed - run)
    if is_launch(world, attack) and world.has(target, Ship):
        harm *= (1 - SHOT_DOWN) ** len(ready_turrets(world, target))
    value = weight_of(world, unit, target) * min(harm, world.get(target, Hull).points + WRECKING)
    return value - chance * _recoil(world, unit, blow.recoil) if blow.recoil else value


def _recoil(world: World, unit: int, recoil: Payload) -> float:
    left = world.get(unit, Hull).points
    cost = harm_chances(recoil, Result.HIT).mean(lambda harm: harm + LIFE * (harm >= left))
    if any(aim.who and unit in aim.subjects for _, aim in world.all(Objective)):
        return PRECIOUS * cost
    return cost if ready_weapons(world, unit) else DESPERATE * cost

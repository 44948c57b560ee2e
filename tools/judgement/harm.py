"""What an attack is worth before its dice are rolled, as each system's own tactics count it."""

from game.rules.dicecode import components as dicecode
from game.rules.dicecode.tactics.matchup import SCREEN
from game.rules.dicecode.tactics.values import points_worth
from game.rules.dicecode.vehicle import scale_of
from game.rules.throttle.appraisal import stakes_of
from game.rules.windship.gunnery import Fire
from game.rules.windship.tactics.gunnery import worth_of
from game.turns.forecast import Forecast, Plan
from game.turns.state import setup_of
from game.world.world import World


def harm_of(world: World, plan: Plan, forecast: Forecast, victim: int) -> float:
    chances = forecast.damage[victim]
    match setup_of(world).ruleset, plan.steps[0]:
        case "dicecode", _:
            hull, scale = world.get(victim, dicecode.Condition).hull, scale_of(world)
            drained = SCREEN * forecast.drain.get(victim, 0) / scale
            return chances.mean(lambda points: points_worth(points, hull, scale)) + drained
        case "throttle", _:
            return stakes_of(world, victim).of(chances)
        case _, Fire() as fire:
            return worth_of(world, fire)
    # A boarding fight's damage is in hands. It counts once it ends in a surrender.
    return 0.0 if victim in forecast.pools else chances.mean(float)

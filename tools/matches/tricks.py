"""Players with one trick, for every system. They fire and do their chores as the rookie would.

| trick | where units steer | in chase |
| --- | --- | --- |
| park | Stops, and stays. An aeroplane flies as slowly as it can. | Slows down, stops, and stays. |
| ram | Makes for the nearest enemy, and takes every legal ram. | Speeds up, closes, and takes every legal ram. |
| circle | Turns steadily to the right. | Only ever drives on, at its speed and in its lane. |
| flee | Ends each move as far from the nearest enemy as it can. | Speeds up, opens the gap, and escapes if it may. |
"""

from functools import partial
from random import Random

from game.ai import Player
from game.ai.rookie import best_of, choose_greedily
from game.turns.contract import Rules
from game.turns.orders import Order
from game.turns.queries import legal
from game.turns.state import Decision, State, target_named
from game.world.geometry import distance
from game.world.units import enemies_of, name_of, pose_of
from tools.matches import chasing, steering

SHOTS = ("fire", "snap")
CHARGES = ("ram", "level")  # in windship a vessel must draw level before it can ram
# What the trick decides. The last three use up a pilot's action in throttle, and run straight on.
DRIVING = (
    *("move", "manoeuvre", "about", "boost", "ram", "level", "overtake", "board", "force", "escape", "stop", "spend"),
    *("brace", "smoke", "repair"),
)


def _choose(trick: str, rules: Rules, view: State, decision: Decision, whim: Random) -> Order:
    candidates, guesses = list(rules.candidates(view, decision)), list(rules.estimates(view, decision))
    for verb in CHARGES if trick == "ram" else ():
        if charge := _charge(verb, rules, view, decision, candidates):
            return charge
    shots = (guess for guess in guesses if guess[1].verb in SHOTS)
    favourite = best_of(rules, view, decision, guesses, whim)
    if favourite and favourite.verb not in (*DRIVING, *SHOTS, "end"):
        return favourite
    orders = list(dict.fromkeys((*(order for _, order in sorted(guesses, key=lambda one: -one[0])), *candidates)))
    move = (chasing if view.setup.ruleset == "chase" else steering).move_for(trick, rules, view, decision, orders)
    if move and (shot := best_of(rules, view, decision, shots, whim)):
        plan = rules.plan(view, decision, shot)
        return move if plan.collides or plan.leaves_map else shot
    rest = (guess for guess in guesses if guess[1].verb != "ram")
    return move or best_of(rules, view, decision, rest, whim) or choose_greedily(rules, view, decision, whim)


def _charge(verb: str, rules: Rules, view: State, decision: Decision, candidates: list[Order]) -> Order | None:
    """At the nearest enemy that it can, as fast as it can: speeds are listed slowest first."""
    world, here = view.world, pose_of(view.world, decision.unit)
    enemies = {name_of(world, enemy) for enemy in enemies_of(world, decision.unit)}
    rams = (order for order in reversed(candidates) if order.verb == verb and order.args[0] in enemies)
    open_rams = (order for order, plan in legal(rules, view, decision, rams) if not plan.leaves_map)
    return min(
        open_rams, key=lambda ram: distance(here, pose_of(world, target_named(world, ram.args[0]))), default=None
    )


TRICKS: dict[str, Player] = {trick: partial(_choose, trick) for trick in ("park", "ram", "circle", "flee")}

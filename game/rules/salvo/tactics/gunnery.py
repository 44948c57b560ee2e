"""The pilot's action, and each turret's."""

from collections.abc import Iterator

from game.rules.salvo.attacks import Attack, Blow, is_launch
from game.rules.salvo.listing import attacks_of
from game.rules.salvo.models import PILOT, Arm
from game.rules.salvo.odds import threats
from game.rules.salvo.orders import bare_order, order_for
from game.rules.salvo.outlook import Outlook
from game.rules.salvo.ships import Ship, Torpedo, ready_turrets, ready_weapons
from game.rules.salvo.tactics.intents import chance_of_attack
from game.rules.salvo.tactics.worth import loss, weight_of, worth
from game.rules.salvo.torpedoes import solid_ahead
from game.turns.orders import Order
from game.turns.state import Decision
from game.world.units import Hidden, enemies_of, friends_of

LONG_SHOT = 0.02  # of an attack that comes off only if its target thrusts into it
GUARDING = 3.0  # of a turret on guard, while an enemy has a torpedo to launch
SECOND_SHOT = 0.4  # what is left of a torpedo's worth for each friend that already aims at it
AMBUSH = 5.0  # the least for which a hidden ship gives itself away
DODGING_TURRET = 0.35  # the share of its worth that a turret loses to a dodge


def estimates(outlook: Outlook, decision: Decision) -> Iterator[tuple[float, Order]]:
    world, unit = outlook.world, decision.unit
    yield AMBUSH * world.has(unit, Hidden), bare_order(world, decision, "hold")
    yield from ((value, order_for(world, attack)) for value, attack in _attacks(outlook, decision))
    if decision.station == PILOT:
        yield _dodging(outlook, decision), bare_order(world, decision, "dodge")
    else:
        foes = (ready_weapons(world, enemy).values() for enemy in enemies_of(world, unit) if world.has(enemy, Ship))
        armed = any(weapon.kind is Arm.TORPEDO for weapons in foes for weapon in weapons)
        yield GUARDING if armed else -1, bare_order(world, decision, "guard")


def _attacks(outlook: Outlook, decision: Decision) -> Iterator[tuple[float, Attack]]:
    world = outlook.world
    for attack in attacks_of(world, decision):
        unit, target, weapon = attack
        if world.has(target, Torpedo):
            if weapon and not is_launch(world, attack) and isinstance(blow := outlook.blow(attack), Blow):
                aimed = sum(other.target == target for other in outlook.declared.attacks)
                yield worth(world, attack, blow) * SECOND_SHOT**aimed, attack
        elif (weapon or world.has(target, Ship)) and weight_of(world, unit, target) > 0:
            blow, launching = outlook.blow(attack), is_launch(world, attack)
            if isinstance(blow, Blow) and not (launching and solid_ahead(world, attack)):
                yield worth(world, attack, blow), attack
            elif weapon and not launching:
                yield LONG_SHOT, attack


def _dodging(outlook: Outlook, decision: Decision) -> float:
    """What it saves, if enemies share their fire among the side's ships, less what it costs the turrets."""
    world, unit = outlook.world, decision.unit
    share = (1 + sum(world.has(friend, Ship) for friend in friends_of(world, unit))) ** -0.5
    saved = sum(
        (loss(threat.steady) - loss(threat.dodging))
        * (1 if world.has(threat.source, Torpedo) else chance_of_attack(world, threat.source, unit, share))
        for threat in threats(outlook, unit)
        if not world.has(unit, Hidden)
    )
    turrets = (Decision(decision.side, unit, turret) for turret in ready_turrets(world, unit))
    firepower = sum(max((value for value, _ in _attacks(outlook, turret)), default=0) for turret in turrets)
    return saved - DODGING_TURRET * firepower + 2 * LONG_SHOT

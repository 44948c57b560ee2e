"""What a player has guessed that the enemy's ships will do, in a form that the tactics can read."""

from typing import NamedTuple

from game.common.guesses import Guesses
from game.rules.salvo.attacks import Attack
from game.rules.salvo.outlook import Outlook
from game.turns.state import BATTLE, State
from game.world.world import World

TRUST = 0.8  # how often a guess is taken to be right


class Intent(NamedTuple):
    dodges: bool
    attacks: tuple[Attack, ...]


def outlook_of(view: State) -> Outlook:
    """Its world has an `Intent` on each ship whose orders are guessed."""
    outlook, guesses = Outlook(view), view.world.find(BATTLE, Guesses)
    for ship in guesses.units if guesses else ():
        attacks = tuple(attack for attack in outlook.declared.attacks if attack.unit == ship)
        outlook.world.put(ship, Intent(outlook.declared.dodging.get(ship, True), attacks))
    return outlook


def chance_of_dodge(world: World, ship: int, usual: float) -> float:
    intent = world.find(ship, Intent)
    return usual + TRUST * (intent.dodges - usual) if intent else usual


def chance_of_attack(world: World, enemy: int, ship: int, usual: float, weapon: str | None = None) -> float:
    """With that weapon, or with none named, the share of the enemy's attacks."""
    if not (intent := world.find(enemy, Intent)):
        return usual
    aimed = [attack.target == ship for attack in intent.attacks if weapon in (None, attack.weapon)]
    return usual + TRUST * (sum(aimed) / max(1, len(aimed)) - usual)

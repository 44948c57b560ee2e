"""salvo in a few words, for the menu and the help page."""

from game.text import msg
from game.turns.panels import Primer

PRIMER = Primer(
    msg("Salvo"),
    msg("Space duels: plot in secret, then everyone moves and fires at once."),
    (
        (msg("Plot"), msg("Drag the ghost inside its ring, and turn its bow. Speed carries over, so brake early.")),
        (msg("Enemies"), msg("Each will end somewhere in its ring. The odds take it to coast to the middle.")),
        (msg("Pilot"), msg("One action a round: fire a fixed beam, launch a torpedo, ram, or dodge.")),
        (msg("Turrets"), msg("Each picks its own target, and aims worse if its ship dodges. Guard stops torpedoes.")),
        (msg("Dice"), msg("A d100 plus skill must beat 70, or a better dodge. By 50 or more, damage is doubled.")),
        (msg("Torpedoes"), msg("One strikes a round after its launch. Shoot it, dodge it, or get behind a rock.")),
        (msg("Armour"), msg("Above 15, a laser must hit two rounds running to do damage; above 20, three.")),
    ),
    "first-salvo",
    "UNIT move 120,80 turn=-30",
)

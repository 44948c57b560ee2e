"""salvo for a newcomer."""

from game.text import msg
from game.turns.primer import Idea, Part, Primer

PRIMER = Primer(
    msg("Salvo"),
    msg("Space duels: plot in secret, then everyone moves and fires at once."),
    (
        Idea(
            msg("Round"),
            msg("All plot in secret, then move, then fire at once. A ship destroyed still gets its shot."),
        ),
        Idea(
            msg("Dice"),
            msg("To hit, roll over 70 on d100 + skill; a dodge can raise that. Beat it by 50 for double damage."),
        ),
        Idea(msg("Armour"), msg("Above 15, a laser must hit two rounds running to do damage; above 20, three.")),
        Idea(
            msg("Plot"),
            msg("Drag the ghost inside its ring, and turn its bow. Speed carries over, so brake early."),
            Part.GHOST,
        ),
        Idea(
            msg("Enemies"),
            msg("Each plots in secret, and ends somewhere in its ring. The odds take it to coast to the middle."),
            Part.ENEMY,
        ),
        Idea(
            msg("Pilot"), msg("One action a round: fire a fixed beam, launch a torpedo, ram, or dodge."), msg("Dodge")
        ),
        Idea(
            msg("Turrets"),
            msg("Each picks its own target, and aims worse if its ship dodges. On guard, it fires at torpedoes."),
            msg("Guard"),
        ),
        Idea(
            msg("Torpedoes"),
            msg("One strikes a round after its launch. Shoot it, dodge it, or get behind a rock."),
            msg("Torpedo"),
        ),
    ),
    "first-salvo",
    "UNIT move 120,80 turn=-30",
)

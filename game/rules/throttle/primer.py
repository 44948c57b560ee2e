"""throttle for a newcomer."""

from game.text import msg
from game.turns.primer import Idea, Part, Primer
from game.world.terrain import Ground

PRIMER = Primer(
    msg("Throttle"),
    msg("Quick armour skirmishes on one ten-sided die, where a wreck may fight on."),
    (
        Idea(msg("Round"), msg("Vehicles take turns. The pilot has two actions, and the vehicle runs on after each.")),
        Idea(
            msg("Dice"),
            msg("A d10 plus skill must reach the difficulty, which starts at 8 for a shot and 6 for the rest."),
        ),
        Idea(
            msg("Own actions"), msg("Each design has its own. One takes an action, and the vehicle runs straight on.")
        ),
        Idea(
            msg("Tips"), msg("At ×3 you are harder to hit. Rough ground spoils your aim. Line up a ram, then make it.")
        ),
        Idea(
            msg("Move"),
            msg("Drag the ghost to steer, and to shift one gear up or down. Then give the order."),
            Part.GHOST,
        ),
        Idea(
            msg("Steering"),
            msg("A gentle turn is free. A wider one takes a test, so slow down before the corner."),
            Part.LEVER,
        ),
        Idea(
            msg("Fire"),
            msg("Each gunner fires once: after both moves, click an enemy, or pick Fire at any time before."),
            msg("Fire"),
        ),
        Idea(
            msg("Integrity"),
            msg("At 0, a vehicle rolls on a table: it may fight on, lose a system, coast or explode."),
            Part.SHEET,
        ),
    ),
    "first-gear",
    "UNIT move speed=2 turn=-30",
    {
        Ground.ROUGH: msg("shakes a gunner’s aim"),
        Ground.RUBBLE: msg("shakes a gunner’s aim"),
        Ground.DENSE: msg("shakes a gunner’s aim badly"),
        Ground.HAZARD: msg("shakes a gunner’s aim badly"),
        Ground.ROAD: msg("steady going"),
    },
)

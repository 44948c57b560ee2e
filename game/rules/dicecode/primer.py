"""dicecode for a newcomer."""

from game.text import msg
from game.turns.primer import Idea, Part, Primer
from game.world.terrain import Ground

PRIMER = Primer(
    msg("Dice code"),
    msg("Car duels and dogfights, with handfuls of six-sided dice."),
    (
        Idea(msg("Round"), msg("Vehicles take turns. Each moves once, and each person aboard takes one action.")),
        Idea(msg("Dice"), msg("4D+2 is four dice plus 2. §D13 is the number of a rule.")),
        Idea(msg("Evasion"), msg("Once rolled, it stands for the whole round. A tie with it is a half hit.")),
        Idea(
            msg("Crew"),
            msg("Fire lists each weapon and each way to use it; Other lists the rest. Keys 1 to 9 pick one."),
        ),
        Idea(
            msg("Move"),
            msg("Drag the ghost across the blue fan, then press Drive. A further arc is a higher speed."),
            Part.GHOST,
        ),
        Idea(
            msg("Fire"),
            msg("After the move, click an enemy; point at it to see the odds. To fire before moving, pick Fire."),
            msg("Fire"),
        ),
        Idea(msg("Speed"), msg("From 3D up you are harder to hit. Flat out, the pilot cannot fire."), Part.LEVER),
        Idea(msg("Armour"), msg("It is taken off each hit, and is usually thinnest at the rear."), Part.SHEET),
        Idea(
            msg("Manoeuvre"),
            msg("Each shows its chance and its path. One marked with arrows would shake off a pursuer."),
            msg("Manoeuvre"),
        ),
    ),
    "proving-ground",
    "UNIT move speed=3D turn=-30",
    {
        Ground.ROAD: msg("easy going"),
        Ground.ROUGH: msg("harder going"),
        Ground.RUBBLE: msg("harder going"),
        Ground.DENSE: msg("much harder going"),
        Ground.HAZARD: msg("very hard going"),
    },
)

"""dicecode for a newcomer."""

from game.text import msg
from game.turns.panels import Primer
from game.world.terrain import Ground

PRIMER = Primer(
    msg("Dice code"),
    msg("Car duels and dogfights, with handfuls of six-sided dice."),
    (
        (msg("Move"), msg("Drag the ghost across the blue fan, then press Drive. A further arc is a higher speed.")),
        (
            msg("Fire"),
            msg("After the move, click an enemy; point at it to see the odds. To fire before moving, pick Fire."),
        ),
        (
            msg("Tips"),
            msg("Speed makes you harder to hit. Armour is thinnest at the rear. Flat out, the pilot cannot fire."),
        ),
        (
            msg("Manoeuvre"),
            msg("Each shows its chance and its path. One marked with arrows would shake off a pursuer."),
        ),
        (
            msg("Crew"),
            msg("Fire lists each weapon and each way to use it; Other lists the rest. Keys 1 to 9 pick one."),
        ),
        (msg("Dice"), msg("4D+2 is four dice plus 2. §D13 is the number of a rule.")),
        (msg("Evasion"), msg("Once rolled, it stands for the whole round. A tie with it is a half hit.")),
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

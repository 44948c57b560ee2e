"""windship for a newcomer."""

from game.text import msg
from game.turns.primer import Idea, Part, Primer
from game.world.terrain import Ground

PRIMER = Primer(
    msg("Windship"),
    msg("Crewed vessels of sea, air and sand, at the mercy of the wind."),
    (
        Idea(msg("Round"), msg("Vessels take turns. Each makes one manoeuvre, and fires the loaded guns that bear.")),
        Idea(msg("Dice"), msg("A test is a d20 plus modifiers: 6 is a partial success, 11 a success, 20 a critical.")),
        Idea(msg("Dodge"), msg("A vessel under way dodges by itself, and less well with each shot.")),
        Idea(
            msg("Sail"),
            msg("Drag the ghost, then give the order. Either change the pace or turn hard: not both at once."),
            Part.GHOST,
        ),
        Idea(
            msg("Wind"),
            msg("Tests are easiest with the wind behind you. Heading into it, you cover less ground."),
            Part.CONDITIONS,
        ),
        Idea(
            msg("Fire"),
            msg("Click an enemy off your beam, or first pick a part of it. Reloading takes a round."),
            msg("Fire"),
        ),
        Idea(
            msg("Crew"),
            msg("Before you sail or fire, you can move hands among sails, guns, buckets and repairs."),
            msg("Crew"),
        ),
        Idea(
            msg("Engage"),
            msg("Draw level in one round, and ram or board in the next. Board if you have more hands."),
            msg("Engage"),
        ),
    ),
    "weather-gauge",
    "UNIT move pace=cruise turn=-30",
    {
        Ground.ROUGH: msg("harder going"),
        Ground.RUBBLE: msg("harder going, and no top pace"),
        Ground.DENSE: msg("much harder going, and no top pace"),
        Ground.HAZARD: msg("very hard going, and slow pace only"),
    },
)

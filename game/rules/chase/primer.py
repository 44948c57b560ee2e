"""chase for a newcomer."""

from game.text import msg
from game.turns.primer import Idea, Part, Primer

PRIMER = Primer(
    msg("Road chase"),
    msg("A pursuit through traffic, where distance is won with pools of dice."),
    (
        Idea(
            msg("Round"),
            msg("Each driver takes one driving action, and each person aboard may attack. Then the pack moves on."),
        ),
        Idea(msg("Dice"), msg("Each 5 or 6 is a hit. Hits above the threshold, or the opponent’s, are net hits.")),
        Idea(
            msg("Winning"),
            msg("The quarry must reach the finish or shake off pursuit. Wrecked, or caught at a standstill, it loses."),
        ),
        Idea(
            msg("Driving"),
            msg("Nobody steers on the map. Roll your driving test, then spend your net hits."),
            Part.CONFIRM,
        ),
        Idea(
            msg("Net hits"),
            msg("The first can change your speed, and the second your distance. The rest hinder your opponents."),
            Part.ANSWERS,
        ),
        Idea(
            msg("The pack"),
            msg("Each round all advance at the quarry’s speed. Anyone slower drops back a band."),
            Part.ENEMY,
        ),
        Idea(
            msg("Accidents"),
            msg("No hit, or too many 1s, means a test. Even a pass collides, unless net hits buy that off."),
            Part.ORDER_ODDS,
        ),
        Idea(
            msg("Attack"),
            msg("A driver fires first, and loses 2 dice of driving. Ram and Crowd need short distance."),
            msg("Ram"),
        ),
        Idea(msg("Crowd"), msg("Each net hit takes a die from their next driving test."), msg("Crowd")),
        Idea(
            msg("Escape"),
            msg("From round 3, a quarry at long distance and faster than every pursuer may try it."),
            msg("Escape"),
        ),
    ),
    "getaway",
    "UNIT move",
    steers=False,
)

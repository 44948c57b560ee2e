"""chase in a few words, for the menu and the help page."""

from game.text import msg
from game.turns.panels import Primer

PRIMER = Primer(
    msg("Road chase"),
    msg("A pursuit through traffic, where distance is won with pools of dice."),
    (
        (msg("Dice"), msg("Each 5 or 6 is a hit. Hits above the threshold, or the opponent’s, are net hits.")),
        (msg("Driving"), msg("Press Drive, then spend net hits: the first on speed, the second on distance.")),
        (msg("The pack"), msg("Each round all advance at the quarry’s speed. Anyone slower drops back a band.")),
        (
            msg("Accidents"),
            msg("No hit, or too many 1s, means a test. Even a pass collides, unless net hits buy that off."),
        ),
        (msg("Attack"), msg("A driver fires first, and loses 2 dice of driving. Ram and Crowd need short distance.")),
        (msg("Crowd"), msg("Each net hit takes a die from their next driving test. In a ram or a shot, a tie hits.")),
        (msg("Escape"), msg("From round 3, a quarry at long distance and faster than every pursuer may try it.")),
        (msg("Winning"), msg("The quarry must reach the finish or shake off pursuit. Stopped or wrecked, it loses.")),
    ),
    "getaway",
    "UNIT move",
    steers=False,
)

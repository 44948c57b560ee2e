"""What dicecode's figures and statuses mean."""

from game.text import msg
from game.turns.glossary import RESULTS, STATES, Glossary

GLOSSARY = Glossary(
    dice=msg("3D+1 means three dice, added up, plus 1 (D1)."),
    initiative=msg("The pilot’s roll of reflexes + handling. The highest acts first (D5)."),
    pace=msg("Its speed code. A higher one covers more ground, turns less and is harder to control (D9)."),
    lever=msg("The speed for this move, and the distance it covers. Flat out, it costs the pilot’s action (D8)."),
    weapon=msg("The damage that this weapon rolls on a hit, before screen and armour (D24)."),
    damage=msg("The screen soaks up what it can, armour comes off the rest, and the hull loses what is left (D24)."),
    figures={
        "Hull": msg("The damage it can still take. With none left it is destroyed (D24)."),
        "Health": msg("The wounds this person can still take. At 0 they are down (D3)."),
        "Screen": msg("It soaks up damage before armour and hull, until it is used up (D24)."),
        "Armour": msg("Taken off the damage of each hit, on the face that is struck (D24)."),
        "On foot": msg("A person walks any way, and dodges instead of evading (D9, D14)."),
        "Class": msg("Damage is multiplied by the weapon’s power, and divided by this (D24)."),
        "Dodge": msg("Rolled when first attacked in a round. Attacks must beat it for a full hit (D14)."),
        "Top speeds": msg("Combat speed, then maximum. Going past the first costs the pilot’s action (D8)."),
        "Handling": msg(
            "Added to piloting for checks, evasion and control, and to the pilot’s fixed guns (D10, D11, D14)."
        ),
        "{damage}, {shots} shots": msg("It fires a burst for one action, each shot worse than the last (D15)."),
        "{damage}, blast": msg("It is aimed at a point, and strikes everyone in its zones, on any side (D20)."),
        "{damage}, jammed": msg("Special damage has stuck its turret, and narrowed its arc (D25)."),
        "{damage}, damaged": msg("Special damage has cost its attacks a die (D25)."),
        "Destroyed": msg("Special damage has put it out of use (D25)."),
        "Smoke": msg("Charges left. Each leaves a cloud astern that stops sight and shots (D43)."),
    },
    stations={
        "Pilot": msg("Drives, evades, and has one main action a turn (D7)."),
        "Gunner": msg("Has one main action a turn, such as firing or aiming (D7)."),
        "Passenger": msg("Has one main action a turn, and can use a personal weapon (D7)."),
    },
    states={
        **STATES,
        "Out of control": msg(
            "It goes straight, slows and evades worse, until it stops or the pilot passes a control roll (D29)."
        ),
        "Cannot fire": msg("A loss of control has silenced its guns until its next turn is over (D27, D28)."),
        "On fire": msg(
            "It loses hull at the end of each turn, until someone spends an action putting it out (D25, D43)."
        ),
        "Surprised": msg("It cannot evade or dodge before its first turn, unless it is warned (D6)."),
        "Overshot": msg("Carried past its prey: its next turn has no move, ram or manoeuvre (D31)."),
        "Cannot manoeuvre": msg("Its prey has looped behind it, so it has no manoeuvre in its next turn (D36)."),
        "Zigzag": msg("Until its next turn it evades better, and all aboard shoot worse (D33)."),
        "Barrel roll": msg("Until its next turn it evades better, and shoots worse to the sides (D34)."),
        "Upside down": msg("A half loop has left it with less handling until its next turn (D37)."),
        "360": msg("It is spinning: every weapon bears all round, but shoots worse (D41)."),
        "{manoeuvre}": msg(
            "A manoeuvre of this scenario’s own. Its effects last until the unit’s next turn (D30, D43)."
        ),
        "Crabbing": msg("It slides side-on. Next turn it straightens, and may then face about for free (D42)."),
        "Evasion {total}": msg("Rolled for this round. A shot must beat it, and does half damage on a tie (D13, D14)."),
        "Down": msg("With no health left, they can do nothing."),
        "Stunned": msg("Cannot steer or act for a turn, but still evades (D25)."),
        "Aiming": msg("Has +1D on that target in the round after taking aim (D16)."),
        "To move": msg("The vehicle has not made this turn’s move yet (D7)."),
        "Spent": msg("Has used this turn’s action."),
        "Idle": msg("Has no weapon to use, or the turn is over."),
        "Ready": msg("Can still act this round."),
        "Ready, wounded": msg("Can still act, with fewer dice for each wound (D25)."),
    },
    actions={
        "Move": msg("Make this turn’s one move. It leaves everyone their action, unless it is flat out (D7, D8)."),
        "Fire": msg("Spend someone’s action on a shot: gunnery + accuracy against the target’s evasion (D11, D13)."),
        "Ram": msg("Drive into a slower target. It takes the move and the pilot’s action, and hurts both (D21, D23)."),
        "Manoeuvre": msg("A piloting feat in place of the move. It takes the pilot’s action, and may fail (D30)."),
        "Aim": msg("Spend an action now, for +1D on that target next round (D16)."),
        "Control": msg("Spend the pilot’s action on a control roll, before moving (D29)."),
        "About": msg("Come out of the crab facing the other way, for free (D42)."),
        "Put out": msg("Spend someone’s action putting out the fire, with no roll (D43)."),
        "End": msg("End this unit’s turn. A vehicle that has not moved drives straight on first (D7)."),
        "Other": msg("Errands that take an action and no roll, such as changing places (D43)."),
    },
    results={
        **RESULTS,
        "Half": msg("Level with the evasion: half the damage roll, and nothing special (D13)."),
        "Skid": msg("No fire until the vehicle’s next turn is over (D28)."),
        "Spin": msg("A skid, with a random twist, half speed and no control (D28)."),
        "Crash": msg("A spin, with a roll of its speed as damage, and all the speed it can lose (D28)."),
        "Special damage": msg("A full hit that costs hull, with a 6 among its damage dice, rolls on the table (D25)."),
        "Rammed by {unit}": msg("A pursuer at point-blank range may run into a vehicle that brakes hard (D38)."),
        "Fails and loses control": msg("The manoeuvre fails, and so does the control roll that follows (D28, D30)."),
    },
)

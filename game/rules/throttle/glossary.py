"""What throttle's figures and statuses mean."""

from game.text import msg
from game.turns.glossary import RESULTS, STATES, Glossary

_ESCAPES = {
    "Gets clear": msg("Passed the athletics test to get out of the explosion (T7)."),
    "Caught inside": msg("Failed the athletics test to get out of the explosion (T7)."),
}

GLOSSARY = Glossary(
    dice=msg("A test is a d10 plus a skill, and must reach its difficulty (T1)."),
    initiative=msg("The pilot’s roll of d10 + reflexes. The highest acts first (T2)."),
    pace=msg("Its speed factor: in a round it covers its base speed that many times. R is reverse (T4)."),
    lever=msg("The speed factor, and the run that follows this action. A move shifts it one step at most (T4)."),
    weapon=msg("The dice that this weapon rolls on a hit, before armour (T6)."),
    damage=msg("Armour comes off the dice, and the rest wears down integrity (T6, T7)."),
    figures={
        "Integrity": msg(
            "Damage wears it down. At 0 a vehicle rolls on the integrity table, and may yet fight on (T7)."
        ),
        "Armour": msg("Taken off the damage of each hit, from any side (T6)."),
        "Base speed": msg("What it covers in a round at ×1 (T4)."),
        "Handling": msg("Taken off the difficulty of a turn (T5)."),
        "At 0 integrity": msg("The chance that its next integrity roll, made here, puts it out of the fight (T7, T9)."),
        **dict.fromkeys(
            ("Ram", "Boost", "Smoke", "Brace", "Repair"),
            msg("The uses of this action that are left for the battle (T3)."),
        ),
    },
    stations={
        "Pilot": msg("After each of the pilot’s actions, the vehicle drives part of the round’s distance (T4)."),
        "Gunner": msg("Has one shot a round, at any point of the turn (T6)."),
    },
    states={
        **STATES,
        "Out of control": msg("It runs straight, and each action is a piloting test to get control back (T10)."),
        "Weakened": msg("Its next integrity roll has a second d10 (T8)."),
        "Main gun lost": msg("The integrity table has cost it its first weapon (T7)."),
        "Damaged drive": msg("The integrity table has held down its speed factor (T7)."),
        "Damaged sights": msg("The integrity table has made all its shots more difficult (T7)."),
        "Unsteady: −{points} to shoot": msg("The ground under it takes this off every shot from aboard (T6)."),
        "Braced +{points}": msg("Added to its armour until its next turn begins (T3)."),
        "Integrity rolls {value}": msg(
            "Added to integrity rolls here, and to the difficulty of the tests that follow. Higher is worse (T9)."
        ),
        "Actions: {count}": msg("That many are left this turn (T4)."),
        "Wounded": msg("A grave accident has lowered all this person’s rolls (T10)."),
        "Spent": msg("Has used this turn’s action."),
        "Idle": msg("Has no weapon to use, or the turn is over."),
        "Ready": msg("Can still act this round."),
        **_ESCAPES,
    },
    actions={
        "Move": msg(
            "One of the pilot’s actions: steer, and shift one gear at most. A sharp turn takes a test (T4, T5)."
        ),
        "Fire": msg("Each gunner has one shot a round. The pilot’s costs an action (T6)."),
        "Ram": msg("A piloting test to hit what lies straight ahead. Both take damage by their closing speed (T10)."),
        "Boost": msg("Shift several gears with one action, without steering (T3)."),
        "Smoke": msg("Spend an action leaving a cloud that blocks sight (T3)."),
        "Brace": msg("Spend an action for more armour until the next turn (T3)."),
        "Repair": msg("When stopped, spend an action getting integrity back (T3)."),
        "Other": msg("This vehicle’s own actions. Each is followed by a straight run (T3)."),
        "Control": msg("Spend an action on a piloting test to get control back (T10)."),
        "End": msg("End the turn. Any action left is spent holding the course (T4)."),
    },
    results={
        **RESULTS,
        **_ESCAPES,
        "Control lost": msg("The test fails so badly that the vehicle slews, and then runs straight (T5, T10)."),
        "Fights on": msg("It gets a quarter of its integrity back (T7)."),
        "Minor loss": msg("It fights on with a quarter of its integrity, less a secondary weapon or its sights (T7)."),
        "Major loss": msg("It fights on with a quarter of its integrity, less its main gun or most of its speed (T7)."),
        "Out, coasting": msg("It is out of the fight, and rolls on, slower each round (T7, T10)."),
        "Out, stopping": msg(
            "It is out of the fight and stops, in a grave accident unless the pilot passes a test (T7)."
        ),
        "Explodes": msg("It blows up, and each of the crew tests athletics to get clear (T7)."),
        "{unit} rolls for integrity": msg(
            "The chance that the damage takes all its integrity, and sends it to the table (T7)."
        ),
        "{unit} is knocked out": msg("The chance that it is sent to the integrity table, and rolls 7 or more (T7)."),
        "{unit} explodes": msg("The chance that it is sent to the integrity table, and rolls 11 or more (T7)."),
    },
)

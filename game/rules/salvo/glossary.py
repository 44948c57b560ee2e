"""What salvo's figures and statuses mean."""

from game.text import msg
from game.turns.glossary import RESULTS, STATES, Glossary

_SEALED = msg("Its order is sealed, and is carried out when all sides have given theirs (S1).")

GLOSSARY = Glossary(
    dice=msg("Roll a d100 and add the rest. An attack must beat the target’s score (S4)."),
    pace=msg("How far it goes each round if it coasts (S9)."),
    lever=msg("How far the bow turns this round. It points the weapons, and does not change the course (S9)."),
    weapon=msg("Its damage. A run counts the rounds in a row that a laser has hit the same armoured target (S8)."),
    damage=msg(
        "Beams and torpedoes lose part of their damage to armour, and lasers none. Doubling comes after (S4, S8)."
    ),
    figures={
        "Hull": msg("The damage it can still take. A ship that loses the last of it still fires that round (S5)."),
        "Ship": msg("It repeats its last move each round, changed by its thrust (S9)."),
        "Torpedo": msg("It strikes the round after its launch, unless any hit destroys it first (S7)."),
        "Target": msg("What it was launched at (S7)."),
        "Attack": msg("Rolled at launch. It must beat the target’s score in the round that it strikes (S7)."),
        "Defence": msg("What a shot must beat to destroy it (S4)."),
        "Damage": msg("Rolled if it strikes, before armour (S8)."),
        "Armour": msg(
            "It lessens beams and torpedoes. From 16, a laser must hit two rounds running to do damage, and from 21 "
            "three (S8)."
        ),
        "Thrust, turn": msg("How much it can change its move in a round, and how far it can turn its bow (S9)."),
        "Piloting": msg("The pilot’s skill and the ship’s manoeuvrability. Both are added to attack or to dodge (S3)."),
        "Prow": msg("It takes half damage from its own rams (S10)."),
    },
    stations={
        "Moves": msg("The helm picks where the ship ends, and turns the bow (S9)."),
        "Acts": msg("The pilot attacks or dodges, but never both (S1)."),
        "Gunner": msg("A turret has an attack of its own (S6)."),
        "Gunner {skill}": msg("A turret has an attack of its own, and adds its gunner’s skill to the roll (S3, S6)."),
    },
    states={
        **STATES,
        **dict.fromkeys(("Plotted", "Will fire", "Will ram", "Will dodge", "On guard", "Will hold"), _SEALED),
        "Ready": msg("It works, and has no order that you know of (S1)."),
        "Destroyed": msg("A doubled hit has wrecked it (S8)."),
        "No gunner": msg("Unmanned, it cannot fire (S6)."),
        "Drive wrecked": msg("A doubled hit has cut its thrust (S8)."),
        "Turret wrecked": msg("A doubled hit has cost it a turret (S8)."),
        "Score {score}": msg(
            "Its attack roll, made at launch. The target must shoot it down, or dodge at least as high (S7)."
        ),
        "Score {score}: it will miss": msg("Its roll at launch is too low to hit even a steady ship (S4, S7)."),
    },
    actions={
        "Plot": msg("Choose where the ship ends, within its thrust of where it would coast (S9)."),
        "Fire": msg(
            "Fire once everyone has moved. The shot is lost if the target slips out of arc, range or sight (S9)."
        ),
        "Torpedo": msg("It is rolled for now, and strikes next round unless it is shot down (S7)."),
        "Dodge": msg("One roll stands against every attack this round, but the ship’s turrets aim worse (S2, S6)."),
        "Hold": msg("Do nothing this round. A pilot who holds leaves the turrets their best aim (S6)."),
        "Ram": msg("Strike a ship in passing. Both take damage by their closing speed (S10)."),
        "Guard": msg("The turret shoots at the nearest enemy torpedo (S6)."),
    },
    results={
        **RESULTS,
        **dict.fromkeys(
            ("Doubled", "Doubled: it also wrecks a part"),
            msg("It beats the score so well that its damage is doubled, and wrecks a turret or the drive (S4, S8)."),
        ),
        "If it does not dodge": msg(
            "The odds if its pilot does anything but dodge. Its orders are sealed, so you cannot know (S1, S4)."
        ),
        "At best, if it thrusts into reach": msg(
            "The shot is lost if it coasts. This is the best that can come of it (S9)."
        ),
        "{name} hits: {chance} falls to": msg(
            "That attack’s chance against this ship, without a dodge and with one (S4)."
        ),
        "{name} hits with {weapon}: {chance} falls to": msg(
            "That attack’s chance against this ship, without a dodge and with one (S4)."
        ),
        "If it dodges": msg("The odds if its pilot gives up attacking, and rolls a dodge (S1, S4)."),
    },
)

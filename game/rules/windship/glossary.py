"""What windship's figures and statuses mean."""

from game.text import msg
from game.turns.glossary import ACTIONS, RESULTS, STATES, Glossary

_BURNING = msg("The fire’s rating, less one for each hand at the buckets, comes off the hull every round (W10).")
_CRYSTALS = msg("The generator burns one a round, and then the wind’s direction does not matter (W17).")
_MURK = msg("Poor light and bad weather count against the pilot and the gunner (W5, W16).")

GLOSSARY = Glossary(
    dice=msg("Roll a d20, add the skill and the modifiers, and read the total as one of five results (W1)."),
    initiative=msg("One piloting roll sets the order of play for the battle. The highest acts first (W1)."),
    pace=msg("Its pace. Piloting is +5 at slow and −5 at top (W4)."),
    lever=msg("The pace for this move, and the distance it covers. Changing it takes a piloting test (W4, W12)."),
    weapon=msg("The fixed damage of each piece, before protection. A clean hit also adds any fire that it has (W16)."),
    damage=msg("Damage is fixed, less protection. A partial does less of it, and a critical more (W1, W16)."),
    wind=msg(
        "The arrow flies with the wind. Round the ring is what each heading costs the pilot and crew under sail (W3)."
    ),
    figures={
        "Hull": msg("The damage it can still take. The more a vessel has lost, the harder it is to handle (W2)."),
        "Sails": msg("With none left it drifts, unless it can run on a generator (W17)."),
        "Masts": msg("With none left it cannot steer (W17)."),
        "Generator": msg("It drives the vessel whatever the wind. Losing it rules out top pace (W17)."),
        "Hands": msg(
            "The crew left to share among sails, guns, fires and repairs. With none, the vessel is disabled (W7)."
        ),
        "Loaded": msg(
            "The pieces that are loaded on each side, out of those it carries. Reloading takes hands and a round (W16)."
        ),
        "Crystals": _CRYSTALS,
        "Burning crystals": _CRYSTALS,
        "Protection": msg("Taken off the damage of each shot (W1)."),
        "Coordination": msg("The degrees of the captain’s roll, added to every test aboard until the next turn (W7)."),
        "In command": msg("The captain has fallen, so the mate coordinates, if there is one (W7)."),
        "Maximum hull": msg("What fire has left of the hull’s maximum (W10)."),
    },
    stations={
        "Sails": msg("Hands at the sails. With less than a full crew, piloting suffers (W6)."),
        "Artillery": msg("Hands at the guns. A piece needs its hands to fire, and again to reload (W16)."),
        "Buckets": _BURNING,
        "Repairs": msg("Hands at repairs. After five rounds’ work, the carpenter tests (W9)."),
    },
    states={
        **STATES,
        **dict.fromkeys(("Dusk", "Moonlight", "Darkness", "Rain", "Fog", "Storm"), _MURK),
        "Gusts of {speed} km/h": msg("Gusts add to what the wind costs the pilot and crew (W3)."),
        "In round {round}: {news}": msg("Your lookout has seen this change coming, and has told no other side (W8)."),
        **dict.fromkeys(
            ("Full crew", "−{points} to piloting"), msg("What the hands at the sails mean for the pilot (W6).")
        ),
        **dict.fromkeys(
            ("{count} pieces manned", "{count} piece manned", "No piece manned"),
            msg("Only a piece that has its hands can fire or be reloaded (W16)."),
        ),
        **dict.fromkeys(("Nothing burning", "Burns for {points}", "Puts the fire out"), _BURNING),
        **dict.fromkeys(
            ("Nothing to mend", "Needs {count}", "Rounds to go: {count}"),
            msg("A repair eases the penalty of a holed hull, and rigs lost sails or masts. It restores no hull (W9)."),
        ),
        "Capsized": msg("Righting it takes a turn and a test (W13)."),
        **dict.fromkeys(
            ("Grappled", "Grapnels"),
            msg("The crews fight until one surrenders or cuts free. Both can still fire (W14)."),
        ),
        "Fire {rating}": _BURNING,
        "Dismasted": msg("With no masts it cannot steer (W17)."),
        "Adrift": msg("With no sails, or too few hands at them, it is at the mercy of the wind (W6, W17)."),
        "Moored": msg("It neither drifts nor is blown over, and must cast off to move (W12)."),
        "Slalom": msg("Shots at it are harder until its next turn (W12)."),
        "Level with {target}": msg("Having drawn level, it can ram or board in the round after (W14)."),
    },
    actions={
        **ACTIONS,
        "Sail": msg("This round’s manoeuvre. Changing pace or turning sharply takes a piloting test (W12, W13)."),
        "Fire": msg("Fire every manned, loaded piece that bears, at the hull or at a called part (W16, W17)."),
        "Engage": msg("Draw level with an enemy in one round, to ram or board it in the next (W14)."),
        "Manoeuvre": msg("Slalom, moor and the like, in place of this round’s move (W12)."),
        "Crew": msg("Share the hands among sails, guns, fires and repairs, before moving or firing (W7)."),
        "Melee": msg("Fight the grappled crew, or try to cut free (W14)."),
        "Recover": msg("Spend the turn on a test to right the vessel (W13)."),
    },
    results={
        **RESULTS,
        "Critical": msg("The best result: three degrees of success (W1)."),
        "Success": msg("A full success: two degrees (W1)."),
        "Partial": msg(
            "One degree. It passes, but a shot does less damage, and a manoeuvre is cut short or strains the hull "
            "(W1, W13)."
        ),
        "Failure": msg("No degree of success. After a failed manoeuvre, the vessel runs straight on (W1, W13)."),
        "Mishap": msg("A critical failure. In a manoeuvre, it stops the vessel and damages it (W1, W13)."),
        "Half": msg("It lands, but a partial roll or a partial dodge lessens the damage (W1, W16)."),
        "+{count} to tests": msg("Added to every test aboard until the next turn (W7)."),
        "Drops a pace": msg("The chance that the manoeuvre fails, and so does the test that follows (W13)."),
        "Capsizes": msg("The chance that it ends on its side. Righting it takes a turn and a test (W13)."),
        "Stops in a mishap": msg("The chance of a critical failure, which stops the vessel and damages it (W13)."),
        "Starts a fire": msg("The chance of a clean hit from a piece that throws fire (W10, W16)."),
        "Its first dodge, {code}, gets clear": msg(
            "The chance that the target dodges the first shot that would strike it. Later dodges are harder (W1, W19)."
        ),
        "First bout won, {own} hands to {theirs}": msg("The chance to win the bout that is fought on boarding (W14)."),
        "No bonus": msg("The coordination fails, and adds nothing this turn (W7)."),
    },
)

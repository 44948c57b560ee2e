"""What chase's figures and statuses mean."""

from game.text import msg
from game.turns.glossary import ACTIONS, RESULTS, STATES, Glossary

_TRAFFIC = msg(
    "The hits that a driving test needs here. The denser the traffic, the harder a collision is to miss (C3, C10)."
)
_MURK = msg("Dice lost from driving tests on this stretch (C3).")
_FINISH = msg("The pack goes at the leading quarry’s speed, and the quarry wins at the finish (C4).")
_NET = msg(
    "Hits past what was needed. In driving, one changes speed and two a gap; in crowding, each costs the "
    "other a die (C5, C8)."
)

GLOSSARY = Glossary(
    dice=msg("Roll that many dice, and count the 5s and 6s as hits (C1)."),
    initiative=msg("The driver’s roll of 2D + agility, or + logic if jacked in. The highest acts first (C1)."),
    pace=msg("Its speed. Anyone slower than the leading quarry loses a band each round (C4)."),
    weapon=msg("Its damage, to which net hits are added, and how far it reaches (C12)."),
    damage=msg("The hits of the armour’s roll come off the damage, and then the resistance (C14)."),
    journey=msg("The route, stretch by stretch, and how far along it the leading quarry is (C4)."),
    figures={
        "Structure": msg("The damage it can still take. With none left it is wrecked (C2)."),
        "Armour": msg("Rolled as a pool. Each hit takes 1 off the damage (C14)."),
        "Top speed": msg(
            "The fastest it can go. To escape, a quarry must be going faster than every pursuer (C2, C6)."
        ),
        "Driving": msg("The dice of its next driving test, with all that modifies them now (C3)."),
        "Defence": msg("The dice that it rolls against a shot: agility + mobility (C12)."),
        "Resistance": msg(
            "Taken off all damage to it. The higher it is, the more it hurts others in a collision (C11, C14)."
        ),
        "Perception": msg(
            "The dice that it rolls to see what lies ahead, and to keep a quarry from escaping (C6, C13)."
        ),
        "Basic sensors": msg(
            "Perception may use the autopilot, or the electronic warfare of a driver jacked in (C13)."
        ),
        "Improved sensors": msg("As sensors, with more dice of perception for anyone (C13)."),
        "Night vision": msg("It loses no dice to visibility (C2)."),
        "Radio scanner": msg("It finds roadblocks with no test (C2)."),
        "Ram bar": msg("More dice when it rams (C2)."),
        "Tuned engine": msg("More dice when it simply drives (C2)."),
        "Nimble": msg("More dice of driving in dense traffic and worse (C2)."),
        "Stable": msg("More dice in accident tests (C2)."),
        "All-weather": msg("It loses no dice to the weather (C2)."),
    },
    stations={
        "Driver": msg(
            "Tests driving once a round. Attacking first costs dice, unless the autopilot takes over (C3, C12)."
        ),
        "Passenger": msg("May attack once a round, before or after the driving test (C12)."),
    },
    states={
        **STATES,
        **dict.fromkeys(("Light traffic", "Normal traffic", "Dense traffic", "Very dense traffic"), _TRAFFIC),
        **dict.fromkeys(
            ("Good visibility", "Poor visibility", "Bad visibility", "Dry road", "Rain", "Rainstorm"), _MURK
        ),
        **dict.fromkeys(
            ("Finish line", "Finish in {metres} m", "Finish this round", "{count} rounds to go at this speed"), _FINISH
        ),
        "Against the traffic": msg("A collision with traffic here is head-on, which hurts most (C11)."),
        "Road hazard": msg("When the leading quarry reaches it, everyone takes an accident test (C10)."),
        "Roadblock": msg("When the leading quarry reaches it, all but the pursuers take an accident test (C10)."),
        "Quarry": msg("The one being chased. It wins by reaching the finish, or by escaping (C4, C6)."),
        "Losing touch": msg("It is past long distance behind, and may be left behind when the round ends (C4)."),
        "Loses {dice}": msg("Opponents have taken these dice from its next driving test (C5, C8)."),
        "{health} health": msg("Shots aimed at this person take health, and at 0 they are down (C14)."),
        "Down": msg("With no health left, they can do nothing."),
    },
    actions={
        **ACTIONS,
        "Drive": msg("Test driving, and spend the net hits on speed and distance (C5)."),
        "Fire": msg(
            "Agility + gunnery against the target’s defence. A driver who attacks drives with fewer dice (C12)."
        ),
        "Ram": msg(
            "At short distance, your driving against theirs. If yours at least ties, both take an accident test (C7)."
        ),
        "Crowd": msg("At short distance, each net hit takes a die from their next driving test (C8)."),
        "Escape": msg(
            "Far enough ahead and faster than every pursuer, match their perception to get away for good (C6)."
        ),
        "Brake": msg("Stop dead, at the risk of an accident test (C9)."),
    },
    results={
        **RESULTS,
        **dict.fromkeys(("3+ net", "2 net", "1 net", "0 net", "No net hit", "1 net hit", "{count} net hits"), _NET),
        "Barely": msg("The test is passed, with too few net hits to miss the collision (C10)."),
        "{unit} crashes to a stop": msg("The chance of having to take an accident test, and of failing it (C9, C10)."),
        "Accident test": msg("The chance of a roll with no hit, or with fewer hits than complications (C9)."),
    },
    questions={
        "The road forks ahead: which way?": msg("The quarry picks the branch, and the whole pack takes it (C4)."),
        "Accident test passed. {hits}: how will you recover?": msg(
            "You lose a step of speed and collide, unless net hits buy that off (C10)."
        ),
        "{hits} to spend: what will you do?": msg(
            "One net hit can change your speed, and two a gap as well. The rest take dice from your opponents (C5)."
        ),
    },
)

"""What forms call the keys of a file. A label is in English, which is also its id among the translations."""

from game.turns.spec import Place, plain_key

HOUSE = "house"


def label_at(place: Place) -> str:
    key = plain_key(place[-1])
    if place[0] != HOUSE or len(place) == 1:
        labels, above = _LABELS, place[-3:-2]
    else:
        labels, above = _HOUSE_LABELS, place[-2:-1]
    return labels.get(".".join(map(str, (*above, key)))) or labels.get(key) or key.replace("_", " ").capitalize()


# Where the key alone would say too little, or is a word that the game already uses in another sense.
# With a section in front, it is for that section’s entries alone.
_LABELS = {
    "at": "Position",
    "like": "Based on",
    "do": "Then",
    "side": "Flanks",
    "drive": "Runs on",
    "house": "House rules",
    "vehicles": "Designs",
    "vehicle": "Design",
    "include": "Catalogues",
    "deploy": "Deploys in",
    "control": "Played by",
    "strict": "Strict rules",
    "medium": "Setting",
    "fire": "To fire",
    "count": "How many",
    "move": "Share of the move",
    "turn": "Swing",
    "escape": "Escape by",
    "hold": "Hold a zone",
    "reach": "Reach a zone",
    "to": "Destination",
    "lost": "Loss of",
    "damaged": "Damage to",
    "enters": "Entry into",
    "arrive": "Reinforcements",
    "victory": "Victory for",
    "along": "Along the route",
    "base": "Base difficulty",
    "max": "Maximum",
    "course": "Drifts towards",
    "reserve": "In reserve",
    "weapons.fire": "Incendiary",
}
# The same for house numbers, where what is in front is the key above.
_HOUSE_LABELS = {
    "abeam": "Wind abeam",
    "accident": "Accident margins",
    "against": "Headwind",
    "arcs": "Arc widths",
    "astern": "Wind astern",
    "bands": "Range bands",
    "base": "Base difficulty",
    "behind": "Distance behind",
    "brisk": "Brisk pace",
    "called": "Called shots",
    "clear": "Clear weather",
    "clear_by": "Clearance",
    "coasting": "Coasting loss",
    "crab": "Crab walk",
    "cut": "Cutting free",
    "damage_a_hand": "Damage per hand",
    "dark": "Pitch dark",
    "dense": "Dense ground",
    "end_faces": "Front and rear faces",
    "free_ones": "Ones allowed",
    "hands_a_point": "Hands per point",
    "large": "Large size",
    "least": "Minimum",
    "limp": "Limping speed",
    "most": "Maximum",
    "move": "Share of the move",
    "opposed": "Opposed rolls",
    "reach": "Longest range",
    "rough": "Rough ground",
    "shot": "Shots",
    "sights": "Damaged sights",
    "strike_at": "Surrender at",
    "unrolled": "Left inverted",
    "wreck": "Hurt in a wreck",
    "alert.alert": "On the alert",
    "arcs.end": "Bow or stern",
    "arcs.side": "Broadside",
    "half_loop.roll": "Half roll",
    "house.astern": "Backing off",
    "house.bonus": "Bonus dice",
    "house.dive": "Pace in a dive",
    "house.fall": "Share who fall",
    "house.fire": "Fire damage",
    "house.ram": "Ramming",
    "house.range": "Range modifiers",
    "house.shot": "Hard shots",
    "house.spin": "Widest spin",
    "house.station": "Space station",
    "house.turns": "Turn angles",
    "shot.fast": "High speed",
    "threshold.dense": "Dense traffic",
    "threshold.light": "Light traffic",
    "threshold.normal": "Normal traffic",
    "threshold.very_dense": "Very dense traffic",
    "turns.hold": "Holding course",
}

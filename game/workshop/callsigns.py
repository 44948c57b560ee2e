"""Names for generated vehicles. They read well in both languages, and none is one that a gauntlet's company uses."""

from random import Random

_CALLSIGNS = (
    *("Attila", "Brutus", "Piranha", "Barracuda", "Vandal", "Gorgon", "Moloch", "Nemesis", "Raptor", "Scylla"),
    *("Typhon", "Baron", "Dingo", "Anaconda", "Grizzly", "Bandit", "Loki", "Magma", "Ogre", "Spectre"),
)


def callsigns(seed: int) -> tuple[str, ...]:
    """All of them, in an order of that seed's."""
    return tuple(Random(f"callsigns {seed}").sample(_CALLSIGNS, len(_CALLSIGNS)))

"""Names for vehicles and for those aboard, which read well in both languages."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.career.gauntlet.run import Run
from game.content.keys import free_name

VEHICLES = (
    *("Mistral", "Sirocco", "Fennec", "Cobra", "Condor", "Lynx", "Orion", "Puma", "Mamba", "Atlas", "Bison", "Ibis"),
    *("Pampero", "Caracal", "Sirius", "Titan", "Goliath", "Rigel", "Oryx", "Javelin", "Toucan", "Kraken", "Sphinx"),
    *("Coyote", "Python", "Jaguar", "Mercury", "Bora", "Cyclone", "Tango"),
)
PEOPLE = (
    *("Inès", "Bako", "Théo", "Maud", "Yann", "Zora", "Malik", "Léa", "Oskar", "Nadia", "Hugo", "Awa", "Rémi", "Suki"),
    *("Ivo", "Jade", "Tarek", "Elsa", "Noé", "Mina", "Gaël", "Rosa", "Kofi", "Lise", "Enzo", "Anouk", "Sami", "Olga"),
    *("Basile", "Chloé", "Diego", "Fanny", "Idris", "Katia", "Loïc", "Nour", "Pablo", "Runa", "Sacha", "Tess", "Ugo"),
    *("Vera", "Wen", "Yara", "Aldo", "Bruna", "Côme", "Dina", "Emil", "Flora", "Gus", "Hana", "Igor", "June"),
)


def christen(run: Run, names: Sequence[str]) -> tuple[Run, str]:
    """Once they have all been used, they come round again with a number."""
    random = Random(f"name {run.seed} {len(run.named)}")
    name = free_name(random.choice([name for name in names if name not in run.named] or names), run.named)
    return replace(run, named=(*run.named, name)), name


def release(run: Run, *names: str) -> Run:
    """Those who leave without having fought give their names back."""
    return replace(run, named=tuple(name for name in run.named if name not in names))

"""A random route, for a battle that is generated."""

from random import Random

from game.turns.steward import Keys

HEIGHT = 520  # of its map


def highway(random: Random) -> tuple[list[Keys], list[list[int]]]:
    """Its stretches and its corners. It winds eastwards, well clear of the map's edges, and may fork once."""
    corners = [[20, HEIGHT // 2], [320, HEIGHT // 2]]
    for _ in range(random.randint(4, 6)):
        corners.append([corners[-1][0] + random.randint(240, 360), HEIGHT // 2 + random.randint(-80, 80)])
    stretches: list[Keys] = [{"name": "start", "path": corners[:2]}]
    stretches += [_stretch(f"leg {leg}", [corners[leg]], random) for leg in range(2, len(corners))]
    if random.random() < 0.5:
        leg = random.randrange(2, len(corners) - 1)
        (x0, y0), (x1, y1) = corners[leg - 1 : leg + 1]
        bend = [(x0 + x1) // 2, (y0 + y1) // 2 + random.choice((-80, 80))]
        stretches[leg - 1] = {"fork": [stretches[leg - 1], _stretch("detour", [bend, corners[leg]], random)]}
    return stretches, corners


def _stretch(name: str, path: list[list[int]], random: Random) -> Keys:
    obstacle = {"kind": random.choice(("hazard", "roadblock")), "hidden": random.random() < 0.5}
    return {
        "name": name,
        "path": path,
        "traffic": random.choices(("light", "normal", "dense", "very-dense"), (3, 4, 2, 1))[0],
        "visibility": random.choices(("clear", "poor", "bad"), (7, 2, 1))[0],
        "weather": random.choices(("dry", "rain", "storm"), (7, 2, 1))[0],
        "oncoming": random.random() < 0.15,
        "obstacles": [obstacle] if random.random() < 0.25 else [],
    }

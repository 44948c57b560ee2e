"""Generated battles for chase."""

from random import Random

from game.content.catalogues import stock_designs
from game.world.geometry import Point
from tools.matches.forces import fair_forces
from tools.matches.terrain import Disc, Spec, blob

# One quarry among its escorts, or a side that is all quarry.
MISSIONS = ("escort", "flight")
ROUNDS = 40
HEIGHT = 520
LANES = ("middle", "left", "right")
ROW = 10  # metres from one row of vehicles to the next


def pursuit(mission: str, units: int, random: Random) -> Spec:
    points = {name: design.points for name, design in stock_designs("chase").items()}
    runners, hunters = fair_forces(points, units, random)
    depth = ROW * ((units - 1) // len(LANES))
    lead = 120 + depth
    stretches, corners = _route(random)
    scenery = (
        blob(random.choice(("rock", "cover", "dense")), Disc(Point(x, y), random.uniform(10, 25)), random)
        for x, _ in corners[1:-1]
        for y in (30, HEIGHT - 30)
    )
    return {
        "ruleset": "chase",
        "title": mission,
        "rounds": ROUNDS,
        "quarry": "runners-1" if mission == "escort" else "runners",
        "route": {"stretches": stretches},
        "map": {
            "size": [corners[-1][0] + 30, HEIGHT],
            "terrain": [{"kind": kind, "polygon": [[round(x), round(y)] for x, y in ring]} for kind, ring in scenery],
        },
        "sides": {
            "runners": _pack("runners", runners, lead),
            "hunters": _pack("hunters", hunters, lead - depth - random.randint(15, 45 - min(30, depth))),
        },
    }


def _pack(side: str, force: tuple[str, ...], front: int) -> Spec:
    rows = ((name, *divmod(place, len(LANES))) for place, name in enumerate(force))
    entries = ({"vehicle": name, "along": front - ROW * row, "lane": LANES[lane]} for name, row, lane in rows)
    return {"units": {f"{side}-{number}": entry for number, entry in enumerate(entries, 1)}}


def _route(random: Random) -> tuple[list[Spec], list[list[int]]]:
    """It winds eastwards, well clear of the map's edges, and may fork once."""
    corners = [[20, HEIGHT // 2], [320, HEIGHT // 2]]
    for _ in range(random.randint(4, 6)):
        corners.append([corners[-1][0] + random.randint(240, 360), HEIGHT // 2 + random.randint(-80, 80)])
    stretches: list[Spec] = [{"name": "start", "path": corners[:2]}]
    stretches += [_stretch(f"leg {leg}", [corners[leg]], random) for leg in range(2, len(corners))]
    if random.random() < 0.5:
        leg = random.randrange(2, len(corners) - 1)
        (x0, y0), (x1, y1) = corners[leg - 1 : leg + 1]
        bend = [(x0 + x1) // 2, (y0 + y1) // 2 + random.choice((-80, 80))]
        stretches[leg - 1] = {"fork": [stretches[leg - 1], _stretch("detour", [bend, corners[leg]], random)]}
    return stretches, corners


def _stretch(name: str, path: list[list[int]], random: Random) -> Spec:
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

"""Generated battles for chase."""

from random import Random

from game.content.catalogues import stock_designs
from game.rules.chase.highways import HEIGHT, highway
from game.workshop.landscapes import Disc, blob
from game.world.geometry import Point
from tools.matches.forces import fair_forces
from tools.matches.terrain import Spec

# One quarry among its escorts, or a side that is all quarry.
MISSIONS = ("escort", "flight")
ROUNDS = 40
LANES = ("middle", "left", "right")
ROW = 10  # metres from one row of vehicles to the next


def pursuit(mission: str, units: int, random: Random) -> Spec:
    points = {name: design.points for name, design in stock_designs("chase").items()}
    runners, hunters = fair_forces(points, units, random)
    depth = ROW * ((units - 1) // len(LANES))
    lead = 120 + depth
    stretches, corners = highway(random)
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

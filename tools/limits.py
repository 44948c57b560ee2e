"""How quickly, and in how much memory, a file past each limit is refused: `python -m tools.limits`."""

import json
import math
import resource
import struct
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from game.content.problems import BadFile
from game.content.scenario import check
from game.content.stock import stock_scenarios
from game.workshop.importing import imported

Files = dict[str, str | bytes]

DUEL = """\
sides:
  blue: {units: {alpha: {vehicle: buggy, at: [20, 20]}}}
  red: {units: {bravo: {vehicle: buggy, at: [60, 20]}}}
"""
UNIT = {"vehicle": "buggy", "at": [20, 20]}
RING = [[round(120 + 70 * math.cos(n / 32), 1), round(90 + 60 * math.sin(n / 32), 1)] for n in range(200)]


def _rows(item: str, count: int) -> str:
    """So many lists of a thousand."""
    row = f"[{','.join([item] * 1000)}]"
    return f"[{','.join([row] * count)}]"


def _duel(**keys: Any) -> Files:
    return {"main.yaml": DUEL + "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items())}


def _design(**keys: Any) -> Files:
    return _duel(vehicles={"mine": {"speed": "3D", "hull": 9} | keys})


def _army(count: int, **keys: Any) -> Files:
    sides = {side: {"units": {f"{side}{n}": UNIT | keys for n in range(count)}} for side in "ab"}
    return {"main.yaml": json.dumps({"sides": sides})}


def _catalogues(count: int, text: str) -> Files:
    chain = {f"{n}.yaml": f"kind: catalogue\ninclude: {n + 1}.yaml\n{text}" for n in range(count)}
    return _duel(include="0.yaml") | chain | {f"{count}.yaml": "kind: catalogue"}


def _pictured(content: bytes) -> Files:
    return _duel(map={"picture": "map.png"}) | {"map.png": content}


def _walled(walls: list[list[tuple[float, float]]]) -> Files:
    lines = [[{"x": x, "y": y} for x, y in wall] for wall in walls]
    return {"main.dd2vtt": json.dumps({"resolution": {"map_size": {"x": 99, "y": 99}}, "line_of_sight": lines})}


def _doubling(step: str) -> Files:
    lines = (f"a{n}: &a{n} {step.replace('@', f'*a{n - 1}')}\n" for n in range(1, 25))
    return {"main.yaml": "a0: &a0 {x: y}\n" + "".join(lines)}


# The file that is opened comes first.
EXCESSES: dict[str, Callable[[], Files]] = {
    "file size": lambda: {"main.yaml": "#" * 1_000_001},
    "nesting": lambda: {"main.yaml": "a: " + "[" * 999_000},
    "nesting by aliases": lambda: {
        "main.yaml": "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
    },
    "alias expansion": lambda: _doubling("[@, @]"),
    "merge expansion": lambda: _doubling("{<<: [@, @]}"),
    "aliases of a long text": lambda: {"main.yaml": f"a: &a {'x' * 500_000}\nb: {_rows('*a', 100)}"},
    "values": lambda: {"main.yaml": f"a: {_rows('1', 490)}"},
    "values of one key each": lambda: {"main.yaml": f"a: {_rows('{a}', 240)}"},
    "values after a tight colon": lambda: {"main.yaml": f"{{a:{_rows('1', 490)}}}"},
    "values with tight colons": lambda: {"main.yaml": f"a: {_rows('{a:}', 190)}"},
    "values after an emoji": lambda: {"main.yaml": f"z: {json.dumps('🚗')}\na: {_rows('1', 490)}"},
    "values that libyaml refuses": lambda: {"main.yaml": f"%ODD\n---\na: {_rows('1', 490)}"},
    "entries in a list": lambda: {"main.yaml": f"a: [{'1,' * 490_000}]"},
    "values in catalogues": lambda: _catalogues(40, f"a: {_rows('1', 100)}"),
    "catalogues": lambda: _catalogues(60, ""),
    "designs": lambda: _duel(vehicles={f"v{n}": {"like": f"v{n + 1}"} for n in range(5000)}),
    "characters like each other": lambda: _duel(characters={f"c{n}": {"like": f"c{n + 1}"} for n in range(1999)}),
    "units": lambda: _army(5000),
    "waypoints": lambda: _army(100, waypoints=[[9, 9]] * 50),
    "features": lambda: _duel(map={"terrain": [{"kind": "wall", "path": [[1, 1], [2, 2]]}] * 5000}),
    "corners of a shape": lambda: _duel(map={"terrain": [{"kind": "rock", "polygon": RING * 25}]}),
    "points in all": lambda: _duel(map={"terrain": [{"kind": "rock", "polygon": RING}] * 250}),
    "weapons": lambda: _design(weapons={f"w{n}": {"damage": "1D"} for n in range(5000)}),
    "crew": lambda: _army(1, crew={f"c{n}": {} for n in range(5000)}),
    "dice in a code": lambda: _design(speed="9" * 900_000 + "D"),
    "length of a name": lambda: _army(1, vehicle="e" + "\u0301\u0323" * 30_000),
    "length of a text": lambda: _duel(briefing="word " * 190_000),
    "size of a map": lambda: _duel(map={"size": [1e6, 1e6]}),
    "rounds": lambda: _duel(rounds=1_000_000),
    "problems": lambda: _army(100, **{f"k{n}": 1 for n in range(400)}),
    "size of a picture": lambda: _pictured(bytes(30_000_001)),
    "pixels": lambda: _pictured(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60_000, 60_000)),
    "padding in a JPEG": lambda: _pictured(b"\xff\xd8" + b"\xff" * 29_000_000),
    "size of an imported map": lambda: {"main.dd2vtt": bytes(60_000_001)},
    "values of an imported map": lambda: {"main.dd2vtt": f"[{'[],' * 19_000_000}[]]"},
    "walls of an imported map": lambda: _walled([[(n % 97, 1), (n % 89, 2)] for n in range(30_000)]),
    "points of an imported map": lambda: _walled([[(n / 1000, n % 2) for n in range(90_000)]]),
}


def written(folder: Path, files: Files) -> Path:
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / next(iter(files))


def refusals(path: Path) -> list[str]:
    """The codes of its errors."""
    try:
        problems = check(path) if path.suffix == ".yaml" else imported(path, path, "dicecode") and ()
    except BadFile as bad:
        problems = bad.problems
    return [problem.code for problem in problems if problem.severity == "error"]


def _measured(path: Path) -> str:
    """In a process of its own, once a sound file has paid for the imports."""
    check(stock_scenarios()["proving-ground"])
    start = time.process_time()
    codes = sorted(set(refusals(path)))
    seconds, megabytes = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{seconds:5.2f} s {megabytes:4.0f} MB  {', '.join(codes) or 'NOT REFUSED'}"


def main() -> None:
    with ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as pool:
        pool.submit(int).result()  # started before this process has grown, as a child's peak begins at its parent's
        for name, files in EXCESSES.items():
            with tempfile.TemporaryDirectory() as folder:
                print(f"{name:28}", pool.submit(_measured, written(Path(folder), files())).result(), flush=True)


if __name__ == "__main__":
    main()

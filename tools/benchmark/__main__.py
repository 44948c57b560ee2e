"""Prints the table of docs/figures.md. Run it on Linux, with nothing else going on."""

import argparse
import compileall
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import game
from tools.benchmark import activations, commands, frames, window

PARTS = {
    "frames": frames.figures,
    "window": window.figures,
    "check": commands.checking,
    "sim": commands.simulating,
    "size": activations.figures,
    "endurance": commands.enduring,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all if left out")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    # As pip does when it installs the game.
    compileall.compile_dir(Path(game.__file__).parent, quiet=1)
    print("| measure | found | target |\n| --- | --- | --- |")
    with TemporaryDirectory() as home:
        os.environ |= {"EPERON_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        for part in parts:
            for figure in PARTS[part]():
                print(figure.row, flush=True)


if __name__ == "__main__":
    main()

"""What shows only in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

from tests.battle.duel import write

ROOT = Path(__file__).parents[2]

HEADLESS = """
import sys
import game
from game.cli import main

for name in game.__all__:
    getattr(game, name)
for call in ("--help", "list", "check FILE", "odds FILE alpha end", "sim FILE -n 1", "play FILE --text"):
    sys.argv[1:] = call.replace("FILE", "duel.yaml").split()
    try:
        main()
    except SystemExit as stop:
        assert not stop.code, call
print("loaded:", [name for name in sys.modules if name.startswith(("pygame", "game.ui"))])
"""


def python(folder, *words, typed=b"", **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.run([sys.executable, *words], cwd=folder, input=typed, capture_output=True, env=environment)


def test_headless_commands_and_the_python_interface_load_no_pygame(tmp_path):
    write(tmp_path)
    done = python(tmp_path, "-c", HEADLESS)
    assert done.stdout.rstrip().endswith(b"loaded: []"), done.stderr


def test_a_console_that_is_not_utf_8_gets_no_traceback(tmp_path):
    write(tmp_path, ("alpha", "戦車"))
    typed = b"\xe9 \x81\nlook\nconcede\n"
    done = python(tmp_path, "-m", "game", "play", "duel.yaml", "--text", typed=typed, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?? (blue)" in done.stdout
    assert b"red wins" in done.stdout

"""What shows only in a process of its own."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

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


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_signal_to_sim_alone_leaves_no_worker(tmp_path, name):
    """The workers hold its output open, so that reading to the end waits for the last of them."""
    write(tmp_path, ("rounds: 8", "rounds: 1"))
    call = [sys.executable, "-m", "game", "sim", "duel.yaml", "-n", "2000", "--jobs", "2", "--json", "--save-dir", "."]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(call, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment) as sim:
        while sim.poll() is None and len(list(tmp_path.glob("*.json"))) < 40:
            time.sleep(0.02)
        sim.send_signal(getattr(signal, name))
        output, errors = sim.communicate(timeout=60)
    if name == "SIGINT":
        assert (sim.returncode, errors) == (130, b"")
        assert json.loads(output)["battles"] <= len(list(tmp_path.glob("*.json"))) < 2000
    else:
        assert (sim.returncode, output) == (-signal.SIGKILL, b"")

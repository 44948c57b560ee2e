import subprocess
import sys

from game.turns import referee
from tools.soak.__main__ import main


def test_the_soak_plays_each_system_to_the_end(capsys):
    assert main(["dicecode", "salvo", "throttle", "windship", "chase", "-n", "1", "--first", "1"]) == 0
    assert capsys.readouterr().out.count(": 1 battles, 0 failed") == 5


def test_the_soak_goes_on_after_a_failure_and_says_how_to_repeat_it(monkeypatch, capsys):
    monkeypatch.setattr(referee, "close_round", lambda draft: 1 / 0)
    assert main(["chase", "-n", "2", "--first", "7", "--seed", "3"]) == 1
    told = capsys.readouterr().out
    assert "python -m tools.soak chase --seed 3 --first 8 -n 1" in told
    assert told.count("ZeroDivisionError") == 2


def test_the_soak_shares_its_battles_among_workers():
    command = [sys.executable, "-m", "tools.soak", "chase", "-n", "2", "--first", "1", "--jobs", "2"]
    assert "chase: 2 battles, 0 failed" in subprocess.check_output(command, text=True, timeout=60)

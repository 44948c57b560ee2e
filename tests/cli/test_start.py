"""start.py, with installing left out: `.ci/run` does that for real."""

import runpy
import shutil
import sys
import venv
from pathlib import Path

import pytest

START = Path(__file__).parents[2] / "start.py"


class Clone:
    """A copy of start.py in a folder of its own, which notes the commands it would run."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copy(START, folder)
        (folder / "pyproject.toml").write_text("one")

    def start(self, *arguments, missing=(), failing=None):
        """The targets installed, and the arguments handed to Python."""
        self.commands, handed = [], []

        def run(*command):
            self.commands.append(command)
            if failing in command:
                sys.exit("failed")
            if "venv" in command:
                venv.create(command[-1], symlinks=sys.platform != "win32")

        main = runpy.run_path(str(self.folder / "start.py"))["main"]
        main.__globals__.update(run=run, hand_over=handed.extend, find_spec=lambda name: name not in missing)
        main(list(arguments))
        return [command[-1] for command in self.commands if "install" in command], handed


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    return Clone(tmp_path)


def test_it_installs_once_and_passes_arguments_on(clone, capsys):
    assert clone.start() == (["."], ["game"])
    assert clone.start("sim", "a b.yaml", "--json") == ([], ["game", "sim", "a b.yaml", "--json"])
    assert capsys.readouterr().out == ""


def test_the_tests_bring_their_tools_which_then_stay(clone):
    clone.start()
    installed, handed = clone.start("test", "-k", "odds")
    assert (installed, handed[:3], handed[-2:]) == ([".[test]"], ["pytest", "-n", "auto"], ["-k", "odds"])
    assert clone.start()[0] == clone.start("test")[0] == []


def test_it_installs_again_when_pyproject_changes(clone):
    clone.start()
    (clone.folder / "pyproject.toml").write_text("two")
    assert clone.start()[0] == ["."]
    assert not any("venv" in command for command in clone.commands)


def test_a_failed_install_is_tried_again(clone):
    with pytest.raises(SystemExit):
        clone.start(failing="install")
    assert clone.start()[0] == ["."]


def test_an_environment_that_has_lost_its_python_is_made_again(clone):
    clone.start()
    shutil.rmtree(clone.folder / ".venv" / ("Scripts" if sys.platform == "win32" else "bin"))
    assert clone.start()[0] == ["."]
    assert "venv" in clone.commands[0]


def test_under_uv_it_needs_neither_venv_nor_pip(clone, monkeypatch):
    monkeypatch.setenv("UV", "/somewhere/uv")
    assert clone.start(missing=("venv", "ensurepip"))[0] == ["."]
    assert {command[0] for command in clone.commands} == {"/somewhere/uv"}


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_missing_venv_module_gets_one_line(clone, module):
    with pytest.raises(SystemExit, match=r"^This Python lacks its venv module.*$"):
        clone.start(missing=(module,))
    assert not (clone.folder / ".venv").exists()


def test_an_old_python_gets_one_line(clone, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 4))
        with pytest.raises(SystemExit, match=r"^This game needs Python 3\.11 or newer.*$"):
            clone.start()

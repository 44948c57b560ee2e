"""No test opens a window, makes a sound, touches the real player folder or depends on the machine's language."""

import gc
import os
import tempfile
from pathlib import Path

import pytest

from game.settings import load_settings
from game.text import use_language

# Set on import, since modules and wide fixtures may start pygame before any test runs. Subprocesses inherit them.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")


def pytest_collection_finish():
    """The collector would otherwise spend a tenth of the run going over the collected tests."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def afresh(tmp_path_factory, monkeypatch):
    """Each call is a new player, and returns their folder."""

    def start():
        # `mktemp` lists all that it has made so far, each time.
        folder = Path(tempfile.mkdtemp(prefix="player", dir=tmp_path_factory.getbasetemp()))
        monkeypatch.setenv("EPERON_HOME", str(folder))
        load_settings()
        return folder

    return start


@pytest.fixture(autouse=True)
def player_home(afresh):
    """The folder that saves go to. It is apart from `tmp_path`, which tests may expect to be empty."""
    return afresh()


@pytest.fixture(autouse=True)
def _english():
    use_language("en")
    yield
    use_language("en")

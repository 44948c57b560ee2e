import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from tests.battle.duel import write


@pytest.fixture
def eperon(tmp_path, monkeypatch):
    """Runs a command in this process, in a folder that holds duel.yaml. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path)

    def run(*words, typed="", status=0):
        result = CliRunner().invoke(app, [str(word) for word in words], input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run

import pytest

from game.rules import MODULES
from tests.conformance import toy


@pytest.fixture(autouse=True)
def _toy_rules(monkeypatch):
    monkeypatch.setitem(MODULES, "toy", toy.__name__)

"""The editor speaks of things as its forms do, and not as the file does."""

from game.text import use_language
from game.ui.editor.screen import open_editor
from tests.ui.editor.conftest import Author


def test_a_new_scenario_in_french_shows_none_of_the_files_english():
    use_language("fr")
    author = Author()
    open_editor(author.app)
    author.app.frame(0)
    author.press("return")
    author.go("tool wall")
    author.sweep((100, 50), (100, 120))
    author.fill("map.terrain.0.width", "2;5")
    read = author.reads().replace("\u00a0", " ")
    assert [words for words in ("sans-titre.yaml", "Mur 1", "« Largeur »", "Rouge") if words not in read] == []
    assert not {"untitled", "width", "blue", "red"} & set(read.split())

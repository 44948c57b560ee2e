from game.files import scenario_folder
from game.ui.editor.screen import EditorScreen
from game.world.units import Unit
from tests.ui.editor.conftest import Author
from tests.ui.proofreader import names_in


def after(*clicks, source="proving-ground"):
    def scene(tmp_path):
        author = Author(source)
        for name in clicks:
            author.app.frame(1)
            author.press(name[1:]) if name.startswith("+") else author.click(name)
        # The editor shows sides and designs by their keys in the file.
        state = author.bench.proof.state
        keys = " ".join((*state.setup.sides, *(unit.design for _, unit in state.world.all(Unit))))
        return author, f"{names_in(state)} {keys} {source} yaml {scenario_folder()}"

    return scene


def balance(tmp_path):
    author, names = after(source="first-gear")(tmp_path)
    author.screen.balance.battles = 2
    author.click("run")
    while not author.screen.balance.report or author.screen.balance.report.battles < 2:
        author.app.frame(0.1)
    author.click("details")
    return author, names


def new_scenario(tmp_path):
    author = Author()
    author.click("editor")
    return author, ""


SCENES = {
    EditorScreen: {
        "editor": after(),
        "editor, a unit picked": after("+tab"),
        **{f"editor, {tool} tool": after(f"tool {tool}") for tool in ("terrain", "road", "unit", "zone", "ruler")},
        "editor, route tool": after("tool route", source="getaway"),
        "editor, new scenario": new_scenario,
        "editor, saving": after("file", "pick save as"),
        "editor, balance": balance,
    }
}

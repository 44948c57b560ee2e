from game.career.records import note_result
from game.ui.menus.picker import Picker
from game.ui.play.screen import BattleScreen
from game.ui.report.screen import ReportScreen
from tests.battle.duel import DUEL, write
from tests.lab.fought import won
from tests.ui.player import Player
from tests.ui.proofreader import names_in


def victory(tmp_path):
    player = Player(won("first-gear"))
    player.app.frame(1)
    assert player.sees("report")
    return player, names_in(player.match.opening)


def report(page):
    def scene(tmp_path):
        player = Player()
        player.app.open(ReportScreen(player.app, won("first-gear"), lambda moment: None))
        player.app.redraw()
        player.click(f"tab {page}")
        return player, names_in(won("first-gear").opening)

    return scene


def picker(tmp_path):
    note_result(won("first-gear"))
    player = Player()
    player.click("new")
    player.click("rules throttle")
    return player, names_in(won("first-gear").opening)


def crowded_picker(tmp_path):
    """As many scenarios and sides as there can be."""
    more = (
        f"  s{n}: {{units: {{u{n}: {{vehicle: car, at: [{20 * n}, 85], crew: {{c{n}: {{}}}}}}}}}}\n"
        for n in range(1, 5)
    )
    path, player = write(tmp_path, text=DUEL + "".join(more)), Player()
    player.click("new")
    for _ in range(2):
        player.screen.drop(path)
    player.point((0, 0))
    assert player.sees("s4 ace"), player.app.message
    return player, "duel alpha bravo"


SCENES = {
    BattleScreen: {"victory": victory},
    ReportScreen: {f"report, {page}": report(page) for page in ("course", "damage", "luck")},
    Picker: {"picker, with a best result": picker, "picker, crowded": crowded_picker},
}

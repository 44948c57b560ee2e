from game.turns.events import Kind
from game.ui.play.replay import ReplayScreen
from tests.ui.proofreader import names_in
from tests.ui.watching import fought, just_before


def dice_on_the_table(tmp_path):
    player, _ = just_before(match := fought("getaway"), Kind.SHOT)
    for _ in range(8):
        player.screen.update(0.1)
    player.app.redraw()
    return player, names_in(match.opening)


SCENES = {ReplayScreen: {"dice": dice_on_the_table}}

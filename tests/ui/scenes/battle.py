from functools import cache

from game.battle.custom import Custom
from game.battle.match import HUMAN, Match, Seat
from game.battle.opening import match_in
from tests.ui.player import Player
from tests.ui.proofreader import names_in


@cache
def _story(scenario, orders):
    match = match_in(scenario, 3)[0]
    match.seats = dict.fromkeys(match.seats, Seat("rookie"))
    while match.decision and len(match.story) <= orders:
        match.play(match.computer_order(match.decision))
    return match


def under_way(scenario="proving-ground", orders=9, others="rookie"):
    """With a person to play."""
    played = _story(scenario, orders)
    side = played.decision.side if played.decision else played.opening.setup.sides[0]
    seats = dict.fromkeys(played.seats, Seat(others)) | {side: Seat(HUMAN)}
    return Match(played.opening, seats, played.seed, list(played.story))


def after(*clicks, custom=None, **battle):
    def scene(tmp_path):
        match = under_way(**battle)
        match.custom = custom or Custom()
        player = Player(match)
        for name in (None, *clicks):
            if name:
                player.click(name)
            for _ in range(3):
                player.app.frame(1)
        return player, names_in(match.opening)

    return scene


def asked_for_a_roll(tmp_path):
    player, names = after(custom=Custom(gm=True, every_roll=True))(tmp_path)
    player.press("v", "return")
    player.app.frame(9)
    assert player.sees("roll")
    return player, names


GM = Custom(gm=True)
SCENES = {
    "battle": after(),
    "paused": after("menu"),
    "saving": after("menu", "save"),
    "conceding": after("menu", "concede"),
    "export": after("menu", "export"),
    "help": after("help"),
    "advice": after("advise"),
    "why": after("why"),
    "timeline": after("timeline", "earlier"),
    "timeline of a finished battle": after("board", "timeline", orders=999),
    "recap": after("recap", others=HUMAN),
    "deployment": after("close", scenario="signal-post", orders=0),
    "desk, units": after("desk", custom=GM),
    "desk, rolls": after("desk", "tab rolls", custom=GM),
    "desk, table": after("desk", "tab table", custom=GM),
    "a roll at the table": asked_for_a_roll,
}

"""Weather that a trigger or a GM brings over the whole route."""

from dataclasses import replace

from game.rules.chase.route import Route
from game.rules.chase.setting import Downpour
from game.rules.chase.wording import VISIBILITIES, WEATHERS
from game.text import msg
from game.turns.draft import Draft
from game.turns.events import Event, Kind
from game.turns.state import BATTLE


def change_weather(draft: Draft, downpour: Downpour) -> None:
    visibility, weather, route = downpour.visibility, downpour.weather, draft.world.get(BATTLE, Route)
    if news := (*([VISIBILITIES[visibility]] if visibility else ()), *([WEATHERS[weather]] if weather else ())):
        lap = (
            tuple(replace(one, visibility=visibility or one.visibility, weather=weather or one.weather) for one in leg)
            for leg in route.lap
        )
        draft.world.put(BATTLE, replace(route, lap=tuple(lap)))
        draft.tell(Event(Kind.REVEAL, msg("The conditions change"), "C3", notes=news))

"""The sky, seen from above. Whatever is at the height of the fight is crisp, and the land far below is faint."""

from game.ui.backdrop.air import land, solids, weather
from game.ui.backdrop.air.mountains import Mountain, Ridge, Tableland, foothills
from game.ui.backdrop.canvas import Tones
from game.ui.backdrop.parts import clouds
from game.ui.backdrop.parts.lanes import Lane
from game.ui.backdrop.parts.patches import Veil
from game.ui.backdrop.parts.solids import by_shape
from game.ui.backdrop.theme import Layer, Theme
from game.world.terrain import Ground

_CLOUD = clouds.Cloud(Tones("#8488ac", "#c6cada", "#f6f1e4"))
_SHADOW = clouds.Shadow(13, 0.3)

THEME = Theme(
    base=land.paint,
    footing=foothills,
    layers=(
        Layer(Ground.SMOKE, _SHADOW, _SHADOW.reach),
        Layer(Ground.HAZARD, _SHADOW, _SHADOW.reach),
        Layer(Ground.COVER, Veil("#d9d2c0", 0.44)),
        Layer(Ground.ROUGH, weather.turbulence),
        Layer(Ground.DENSE, weather.squall),
        Layer(Ground.ROAD, Lane("#b4c4c8", 0.2, "#eef0e4", ("#fff0c0", "#fff0c0"))),
        Layer(Ground.RUBBLE, weather.ASH),
        Layer(Ground.HAZARD, weather.storm, clouds.REACH),
        Layer(Ground.SMOKE, _CLOUD, clouds.REACH),
    ),
    shadows=0.8,
    solids={
        Ground.SHORE: Tableland,
        Ground.WALL: Ridge,
        Ground.ROCK: Mountain,
        Ground.BUILDING: solids.Tower,
        Ground.OBJECT: by_shape(solids.Balloon, solids.Barrage, solids.Barrage),
    },
)

"""A river or a sea, in dark greens against which the blue side and its overlays stand out."""

from game.ui.backdrop.canvas import Tones
from game.ui.backdrop.parts import clouds, waves
from game.ui.backdrop.parts.cargo import Crates
from game.ui.backdrop.parts.lanes import Lane
from game.ui.backdrop.parts.patches import Veil
from game.ui.backdrop.parts.solids import by_shape
from game.ui.backdrop.theme import Layer, Theme
from game.ui.backdrop.water import sea, shore, solids
from game.world.terrain import Ground

_CHANNEL = Lane("#0f373f", 0.62, "#8fc2b0", ("#f0564a", "#6fe08a"))
_FOG = clouds.Cloud(Tones("#8fa3a8", "#b4c2c0", "#d8ded4"), opacity=0.95, softness=1.3)
_SHADOW = clouds.Shadow(1.8, 0.28)

THEME = Theme(
    base=sea.paint,
    footing=solids.lapped,
    layers=(
        Layer(Ground.SHORE, shore.shoal, shore.REACH),
        Layer(Ground.ROUGH, sea.shallows),
        Layer(Ground.HAZARD, sea.rapids),
        Layer(Ground.DENSE, sea.REEDS),
        Layer(Ground.ROAD, _CHANNEL),
        Layer(Ground.SHORE, shore.land, 4),
        Layer(Ground.RUBBLE, sea.FLOTSAM),
        Layer(Ground.COVER, Veil("#d3e0da", 0.42)),
        Layer(Ground.SMOKE, _SHADOW, _SHADOW.reach),
        Layer(Ground.SMOKE, _FOG, clouds.REACH),
        Layer(Ground.SHORE, waves.waterline, 1),
    ),
    shadows=1.0,
    solids={
        Ground.OBJECT: by_shape(solids.Buoy, solids.Boom, Crates),
        Ground.WALL: solids.Breakwater,
        Ground.ROCK: solids.Skerry,
        Ground.BUILDING: solids.Wharf,
    },
)

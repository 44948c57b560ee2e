"""A desert."""

from game.ui.backdrop.canvas import Tones
from game.ui.backdrop.ground import areas, desert, pond, roads
from game.ui.backdrop.ground.objects import Barricade, Drums
from game.ui.backdrop.parts import clouds, waves
from game.ui.backdrop.parts.buildings import building
from game.ui.backdrop.parts.cargo import Crates
from game.ui.backdrop.parts.rocks import Rock
from game.ui.backdrop.parts.solids import by_shape
from game.ui.backdrop.parts.walls import Wall
from game.ui.backdrop.theme import Layer, Theme
from game.world.terrain import Ground

_SMOKE = clouds.Cloud(Tones("#66626e", "#9f9ca2", "#dedace"), opacity=0.93, softness=0.9)
_SHADOW = clouds.Shadow(2.6, 0.34)

THEME = Theme(
    base=desert.paint,
    footing=lambda solid, canvas: solid.paint_soil(canvas),
    layers=(
        Layer(Ground.ROUGH, areas.rough),
        Layer(Ground.COVER, areas.cover),
        Layer(Ground.DENSE, areas.dense),
        Layer(Ground.HAZARD, areas.hazard),
        Layer(Ground.ROAD, roads.paint, roads.REACH),
        Layer(Ground.RUBBLE, areas.rubble, 4),
        Layer(Ground.SHORE, pond.paint, pond.REACH),
        Layer(Ground.SMOKE, _SHADOW, _SHADOW.reach),
        Layer(Ground.SMOKE, _SMOKE, clouds.REACH),
        Layer(Ground.SHORE, waves.waterline, 1),
    ),
    shadows=1.0,
    solids={
        Ground.OBJECT: by_shape(Drums, Barricade, Crates),
        Ground.WALL: Wall,
        Ground.ROCK: Rock,
        Ground.BUILDING: building,
    },
)

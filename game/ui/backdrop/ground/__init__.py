"""A desert."""

from game.ui.backdrop.ground import areas, desert, roads, smoke
from game.ui.backdrop.parts.buildings import building
from game.ui.backdrop.parts.rocks import Rock
from game.ui.backdrop.parts.walls import Wall
from game.ui.backdrop.theme import Layer, Theme
from game.world.terrain import Ground

THEME = Theme(
    base=desert.paint,
    footing=lambda solid, canvas: solid.paint_soil(canvas),
    below=(
        Layer(Ground.ROUGH, areas.rough),
        Layer(Ground.COVER, areas.cover),
        Layer(Ground.DENSE, areas.dense),
        Layer(Ground.HAZARD, areas.hazard),
        Layer(Ground.ROAD, roads.paint, roads.REACH),
    ),
    shadows=1.0,
    solids={Ground.WALL: Wall, Ground.ROCK: Rock, Ground.BUILDING: building},
    above=(Layer(Ground.SMOKE, smoke.paint, 9),),
)

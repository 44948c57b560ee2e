"""Deep space. Nothing is near enough to catch a shadow."""

from game.ui.backdrop.parts import clouds
from game.ui.backdrop.parts.lanes import Lane
from game.ui.backdrop.parts.patches import Veil
from game.ui.backdrop.parts.solids import by_shape
from game.ui.backdrop.space import drifts, stars, structures
from game.ui.backdrop.space.asteroids import Asteroid, IceShelf
from game.ui.backdrop.theme import Layer, Theme
from game.world.terrain import Ground

THEME = Theme(
    base=stars.paint,
    footing=None,
    layers=(
        Layer(Ground.COVER, Veil("#b09470", 0.3)),
        Layer(Ground.SMOKE, drifts.nebula, clouds.REACH),
        Layer(Ground.HAZARD, drifts.ion_storm, clouds.REACH),
        Layer(Ground.ROUGH, drifts.DEBRIS),
        Layer(Ground.DENSE, drifts.SWARM),
        Layer(Ground.ROAD, Lane("#38506c", 0.3, "#8fb0c4", ("#ffe9a8", "#ffe9a8"))),
        Layer(Ground.RUBBLE, drifts.WRECKAGE),
    ),
    shadows=0.0,
    solids={
        Ground.SHORE: IceShelf,
        Ground.OBJECT: by_shape(structures.Mine, structures.Pods, structures.Pods),
        Ground.WALL: structures.Girder,
        Ground.ROCK: Asteroid,
        Ground.BUILDING: by_shape(structures.Wheel, structures.Station, structures.Station),
    },
)

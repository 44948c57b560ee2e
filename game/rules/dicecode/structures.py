"""Buildings and objects as targets (D3, D23)."""

from bisect import bisect_right

from game.dice import NOTHING
from game.rules.dicecode.components import Condition, Motion, Structure
from game.rules.dicecode.damage import ARMOURED_CLASS, BUILDING_CLASS, VEHICLE_CLASS
from game.rules.dicecode.house import house_of
from game.rules.dicecode.models import Armour, Design, Size, TopSpeeds
from game.rules.dicecode.vehicle import scale_of
from game.turns.spec import Sturdiness
from game.world.geometry import distance
from game.world.shapes import centre_of, pieces_of
from game.world.terrain import Feature, Ground
from game.world.world import World

# The greatest width, in metres of the board, at which each size above tiny begins.
SIZE_STEPS = (1.5, 3.5, 8, 16)


def fortify(world: World, entity: int, sturdiness: Sturdiness) -> None:
    feature, house, scale = world.get(entity, Feature), house_of(world), scale_of(world)
    usual, grade = (house.object, VEHICLE_CLASS) if feature.kind is Ground.OBJECT else (house.building, BUILDING_CLASS)
    hull = sturdiness.hull or usual.hull * scale
    plate = usual.armour * scale if sturdiness.armour is None else sturdiness.armour
    armour = Armour(front=plate, side=plate, rear=plate)
    design = Design(size=_size(feature), speed=TopSpeeds(combat=NOTHING), hull=hull, armour=armour)
    structure = Structure(ARMOURED_CLASS if sturdiness.armoured else grade, marked=bool(sturdiness.hull))
    world.put(entity, structure, design, Condition(hull), Motion())


def _size(feature: Feature) -> Size:
    centre = centre_of(feature.shape)
    reach = max(distance(centre, corner) for piece in pieces_of(feature.shape) for corner in piece.corners)
    return tuple(Size)[bisect_right(SIZE_STEPS, 2 * reach)]

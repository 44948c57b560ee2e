"""chase's vehicles in a GM's hands."""

from collections.abc import Container, Mapping
from dataclasses import replace
from random import Random

from game.common.characters import CHARACTERS
from game.rules.chase.components import Condition, Crew, Member, Motion, Part, Role
from game.rules.chase.highways import HEIGHT, highway
from game.rules.chase.house import House, house_of
from game.rules.chase.ladders import Density, Lane
from game.rules.chase.models import Character, Design, Occupant
from game.rules.chase.pack import pose_for, quarries
from game.rules.chase.pools import autopilot, item, pool
from game.rules.chase.route import Route, Stretch, course_of, length_of, obstacles_on
from game.rules.chase.spawn import Cast, price_of
from game.text import msg
from game.turns.library import Library
from game.turns.state import BATTLE, Secret, State
from game.turns.steward import Aboard, Arena, Berth, Hand, Keys, Manning, Steward
from game.world.geometry import Pose, distance
from game.world.media import Medium
from game.world.terrain import Feature
from game.world.units import Body, Unit, name_of
from game.world.world import World

# A generated chase, in metres along its route.
LEAD, ROW, GAP = 120, 10, (15, 45)
LANES = (Lane.MIDDLE, Lane.LEFT, Lane.RIGHT)
SAME_PLACE = 2  # metres: within this, the lap that a vehicle is on decides
PROMOTION = 1


class ChaseSteward(Steward):
    arenas = (Arena(Medium.GROUND, "muscle-car", 60, (520, 360)),)
    promotion = msg("+{points} to piloting and gunnery", points=PROMOTION)

    def set_hull(self, world: World, unit: int, points: int) -> None:
        world.change(unit, Condition, structure=points)

    def place(self, world: World, unit: int, pose: Pose) -> None:
        """In the nearest lane of the route, short of the finish."""
        course, motion = course_of(world), world.get(unit, Motion)
        gaps = {along: distance(course.line.pose(along), pose) for along in range(int(course.finish))}
        least = min(gaps.values())
        near = [along for along, gap in gaps.items() if gap < least + SAME_PLACE]
        lap = min(near, key=lambda along: abs(along - motion.along))
        along = min((one for one in near if abs(one - lap) < LEAD), key=gaps.__getitem__)
        places = (replace(motion, along=float(along), lane=lane) for lane in Lane)
        motion = min(places, key=lambda one: distance(pose_for(world, one), pose))
        world.put(unit, motion)
        world.change(unit, Body, pose=pose_for(world, motion))

    def placement(self, world: World, unit: int) -> Keys:
        motion = world.get(unit, Motion)
        return {"at": None, "along": min(motion.along, int(course_of(world).finish) - 1), "lane": motion.lane}

    def expect(self, world: World) -> None:
        hunted = [world.get(unit, Unit) for unit, part in world.all(Part) if part.role is Role.QUARRY]
        world.put(BATTLE, Cast(tuple(unit.name for unit in hunted), tuple(unit.side for unit in hunted)))

    def hands(self, world: World, unit: int) -> tuple[Hand, ...]:
        if members := world.get(unit, Crew).members:
            return tuple(_hand(unit, member) for member in members)
        return (Hand("autopilot", (pool(msg("Autopilot"), "C1", unit, [autopilot(world, unit, "C1")]),)),)

    def difficulty(self, world: World) -> int:
        """The hits that ordinary traffic asks of a driver (C3)."""
        return house_of(world).threshold[Density.NORMAL]

    def entry_of(self, world: World, unit: int) -> Keys:
        crew = world.get(unit, Crew).members
        aboard = {one.name: one.character.written | {"health": max(1, one.health)} for one in crew}
        return {"speed": world.get(unit, Motion).speed, "crew": aboard}

    def own_features(self, opening: World) -> Container[int]:
        """A road for the main way, and one for each other branch. They are laid first."""
        roads = 1 + sum(len(leg) - 1 for leg in opening.get(BATTLE, Route).lap)
        return [entity for entity, _ in opening.all(Feature)[:roads]]

    def setting_of(self, state: State) -> Keys:
        """A fork that has been passed keeps only the branch that was taken, unless there are more laps."""
        world, route = state.world, state.world.get(BATTLE, Route)
        taken = route.taken if route.laps == 1 else ()
        legs = [(leg[taken[index]],) if index < len(taken) else leg for index, leg in enumerate(route.lap)]
        written = [[_stretch(world, stretch) for stretch in leg] for leg in legs]
        written[0][0]["path"].insert(0, route.start)
        stretches = [leg[0] if len(leg) == 1 else {"fork": leg} for leg in written]
        hunted = [name_of(world, unit) for unit in quarries(world)]
        return {"quarry": hunted, "route": {"stretches": stretches, "laps": route.laps}}

    def price(self, design: Design) -> int:
        return price_of(design, House.model_validate({}).price)

    def standalone(self, design: Design, library: Library) -> Design:
        """One who is like nobody in the library is left so, for the loader to refuse."""

        def in_full(one: Occupant) -> Occupant:
            found: tuple[str, Character] | None = library[CHARACTERS].find(one.like or "")
            return Occupant.model_validate(found[1].written | one.written | {"like": None}) if found else one

        usual = {} if design.autopilot else {"driver": Occupant()}
        crew = usual if design.crew is None else design.crew
        return design.model_copy(update={"crew": {post: in_full(one) for post, one in crew.items()}})

    def berths(self, design: Design) -> tuple[Berth, ...]:
        crew = enumerate((design.crew or {}).items())
        return tuple(Berth(post, msg("Passenger") if nth else msg("Driver"), one.health) for nth, (post, one) in crew)

    def manned(self, design: Design, crew: Mapping[str, Aboard]) -> Manning:
        people = {}
        for post, usual in (design.crew or {}).items():
            one = crew[post]
            skills = {key: min(12, getattr(usual, key) + PROMOTION * one.rank) for key in ("piloting", "gunnery")}
            people[one.name] = usual.written | skills | {"health": one.health}
        return Manning({"crew": people}, {})

    def health_left(self, world: World, unit: int, person: Aboard) -> int:
        return next(one.health for one in world.get(unit, Crew).members if one.name == person.name)

    def stage(self, scenario: Keys, random: Random, runners: str | None) -> Keys:
        """One side runs from the other down a highway."""
        (stretches, corners), sides = highway(random), dict(scenario["sides"])
        runners, hunters = sorted(random.sample(list(sides), 2), key=lambda side: side != runners)
        depth = ROW * ((len(sides[runners]["units"]) - 1) // len(LANES))
        behind = ROW * ((len(sides[hunters]["units"]) - 1) // len(LANES))
        fronts = {runners: LEAD + depth + behind, hunters: LEAD + behind - random.randint(*GAP)}
        for side, front in fronts.items():
            units = enumerate(sides[side]["units"].items())
            sides[side] = sides[side] | {"units": {name: _on_grid(keys, front, place) for place, (name, keys) in units}}
        area = {"size": [corners[-1][0] + 30, HEIGHT]}
        return scenario | {
            "rounds": 40,
            "map": area,
            "sides": sides,
            "quarry": runners,
            "route": {"stretches": stretches},
        }


def _on_grid(keys: Keys, front: int, place: int) -> Keys:
    row, lane = divmod(place, len(LANES))
    kept = {key: value for key, value in keys.items() if key not in ("at", "heading")}
    return kept | {"along": front - ROW * row, "lane": LANES[lane]}


def _hand(unit: int, member: Member) -> Hand:
    one = member.character
    agility, logic = item(msg("Agility"), one.agility, "C1"), item(msg("Logic"), one.logic, "C1")
    skills = (
        (agility, item(msg("Piloting"), one.piloting, "C1")),
        (agility, item(msg("Gunnery"), one.gunnery, "C1")),
        (logic, item(msg("Electronic warfare"), one.electronic_warfare, "C1")),
        (agility,),
        (logic,),
    )
    return Hand(member.name, tuple(pool(items[-1].label, "C1", unit, items) for items in skills))


def _stretch(world: World, stretch: Stretch) -> Keys:
    length = length_of(world, stretch)
    obstacles = [
        {"kind": one.peril, "along": int(one.share * length), "hidden": world.has(entity, Secret)}
        for entity, one in obstacles_on(world, stretch)
    ]
    conditions = {key: getattr(stretch, key) for key in ("traffic", "visibility", "weather", "oncoming")}
    return {"name": stretch.name, "path": list(stretch.points), **conditions, "obstacles": obstacles or None}

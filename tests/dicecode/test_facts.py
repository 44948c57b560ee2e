"""What is remembered about a unit is what would be worked out afresh, from that unit alone."""

from game.content.scenario import stock_scenario
from game.lab.batch import nth_battle
from game.world.units import fighting
from game.world.world import BATTLE, FACTS, World


def alone(world, entity):
    lonely = World()
    for one in (BATTLE, entity):
        lonely.put(one, *world.components(one).values())
    return lonely


def test_no_fact_is_stale_or_rests_on_another_entity():
    asked = set()
    for name in ("crossroads", "dogfight"):
        opening = stock_scenario(name).opening
        match = nth_battle(opening, {opening.setup.sides[0]: "veteran"}, 1, 0)
        while match.decision and len(match.story) < 30:
            match.play(match.computer_order(match.decision))
        for world in (chapter.after.world for chapter in match.story):
            for entity in (BATTLE, *dict(fighting(world))):
                for work_out, answer in list(world._facts[entity].items()):
                    assert work_out(alone(world, entity), entity) == answer, work_out
                    asked.add(work_out)
    assert asked >= {one for one in FACTS if "dicecode" in one.__module__ or "world" in one.__module__}

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from game.battle import saves, timeline
from game.battle.custom import Custom
from game.battle.match import Seat
from game.career.records import Outcome, Score, load_records, note_result, records_file, scenario_key
from game.content.problems import BadFile
from game.dice import ScriptedDice
from game.turns.events import Event, Kind
from game.turns.orders import Order
from tests.battle.duel import DUEL, THIRD_SIDE, duel, give
from tests.lab.fought import fought


def won(folder, *, harm=0, seed=1, level="rookie"):
    """By blue, whose car of 20 points first takes `harm` through 6 of armour."""
    match = duel(folder, ("hull: 30", "hull: 20"), seed=seed, red=level)
    give(match, "alpha end")
    match.play(Order.parse("bravo fire gun at alpha"), ScriptedDice([5, 20, 6 + harm, *[7] * 9]))
    return give(match, "red concede")


def test_only_a_better_result_is_a_new_best(tmp_path):
    noted = [note_result(won(tmp_path, harm=harm, seed=seed)) for seed, harm in enumerate((11, 12, 2, 2))]
    assert [(one.score.strength, one.score.stars, one.is_new_best) for one in noted] == [
        (45, 2, True),
        (40, 2, False),
        (90, 3, True),
        (90, 3, False),
    ]
    (record,) = load_records().records
    assert (record.side, record.level, record.wins, record.best.strength) == ("blue", "rookie", 4, 90)


def test_a_first_defeat_is_kept_but_is_no_news(tmp_path):
    noted = note_result(give(duel(tmp_path, red="ace"), "blue concede"))
    assert (noted.score.outcome, noted.score.stars, noted.is_new_best) == (Outcome.DEFEAT, 0, False)
    assert load_records().proudest(noted.record.scenario) is None


def test_results_rank_by_outcome_then_stars_then_strength_then_speed():
    rising = [
        (Outcome.DEFEAT, 0, 2, 3),
        (Outcome.DEFEAT, 0, 2, 9),
        (Outcome.DRAW, 0, 2, 3),
        (Outcome.VICTORY, 49, 1, 2),
        (Outcome.VICTORY, 80, 1, 2),
        (Outcome.VICTORY, 50, 0, 9),
        (Outcome.VICTORY, 50, 0, 8),
        (Outcome.VICTORY, 51, 0, 20),
    ]
    scores = [Score(**dict(zip(Score.model_fields, one, strict=True))) for one in rising]
    assert all(worse.merit < better.merit for worse, better in pairwise(scores))
    assert [score.stars for score in scores] == [0, 0, 0, 1, 2, 3, 3, 3]


def test_each_level_has_its_own_best_and_the_highest_beaten_is_shown_off(tmp_path):
    for level, harm in (("veteran", 12), ("rookie", 1)):
        key = note_result(won(tmp_path, harm=harm, level=level)).record.scenario
    records = load_records()
    assert {level: one.best.strength for level, one in records.of(key, "blue").items()} == {"veteran": 40, "rookie": 95}
    assert records.proudest(key).level == "veteran"
    assert records.of(key, "red") == {}


def test_among_several_enemies_the_weakest_gives_the_level(tmp_path):
    match = duel(tmp_path, text=DUEL + THIRD_SIDE, red="ace", green="random")
    assert note_result(give(match, "red concede", "green concede")).record.level == "random"


def test_a_battle_counts_once_however_often_it_is_loaded(tmp_path):
    match = won(tmp_path)
    saves.save(match, tmp_path / "save.json")
    note_result(match)
    before = records_file().read_bytes()
    assert note_result(saves.load(tmp_path / "save.json")).record.wins == 1
    assert records_file().read_bytes() == before


def retried(match):
    return give(timeline.played_on_from(match, 2), "red concede")


def meddled_with(match):
    """By a GM who has since left the table."""
    beats = match.story[0].beats
    match.story[0] = match.story[0]._replace(beats=(*beats, beats[-1]._replace(event=Event(Kind.GM))))


def typed(match):
    beats = [
        beat._replace(event=replace(beat.event, rolls=tuple(replace(roll, typed=True) for roll in beat.event.rolls)))
        for beat in match.story[0].beats
    ]
    match.story[0] = match.story[0]._replace(beats=tuple(beats))


@pytest.mark.parametrize(
    "spoil",
    [
        retried,
        meddled_with,
        typed,
        lambda match: setattr(match, "custom", Custom(gm=True)),
        lambda match: match.seats.update(red=Seat("human")),
        lambda match: match.seats.update(blue=Seat("ace")),
        lambda match: match.story.__delitem__(-1),
    ],
    ids=["retried", "meddled with", "typed dice", "a GM", "two people", "nobody", "unfinished"],
)
def test_only_a_persons_fair_battle_with_the_computer_counts(tmp_path, spoil):
    match = won(tmp_path)
    assert note_result(spoil(match) or match) is None
    assert not records_file().exists()


def test_a_stock_scenario_goes_by_its_name_and_any_other_by_its_content(tmp_path):
    saves.save(fought("first-salvo"), tmp_path / "save.json")
    assert scenario_key(saves.load(tmp_path / "save.json").opening) == "first-salvo"
    plain, commented, easier = (
        scenario_key(duel(tmp_path, *edits).opening)
        for edits in ((), [("map:", "# Flat\nmap:")], [("gunnery: 4D", "gunnery: 9D")])
    )
    assert plain == commented != easier


def test_the_file_is_as_the_manual_says(tmp_path):
    note_result(won(tmp_path, harm=2))
    content = json.loads(records_file().read_bytes())
    (record,) = content.pop("records")
    assert content == {"kind": "records", "format": 1}
    assert record.keys() == {"scenario", "side", "level", "battles"}
    assert list(record["battles"].values()) == [{"outcome": 2, "strength": 90, "losses": 0, "rounds": 1}]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"kind": "save", "format": 1, "records": []}', "damaged"),
        (
            '{"kind": "records", "format": 1, "records": [{"scenario": "a", "battles": {}}]}',
            "damaged",
        ),
        ('{"kind": "records", "format": 2}', "format 2"),
    ],
)
def test_a_file_that_cannot_be_read_is_reported_and_left_alone(tmp_path, content, complaint):
    records_file().write_text(content)
    with pytest.raises(BadFile, match=complaint):
        note_result(won(tmp_path))
    assert records_file().read_text() == content

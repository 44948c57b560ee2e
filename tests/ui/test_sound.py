"""The sound files, and when they are heard."""

import io
import subprocess
import sys
import wave
from collections import Counter

import numpy as np
import pygame
import pytest

from game.settings import change_settings
from game.turns.events import Kind
from game.ui import sound
from game.ui.play import soundtrack
from game.ui.sound import FOLDER, Sound, play
from tests.battle.duel import duel, give
from tests.ui.player import Player
from tests.ui.watching import fought, on_the_timeline
from tools.sounds import made

pytestmark = pytest.mark.usefixtures("coarse_ground")


def samples(content):
    with wave.open(io.BytesIO(content)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(soundtrack, "play", sounds.append)
    return sounds


def watch(screen, seconds, step=0.05):
    for _ in range(round(seconds / step)):
        screen.update(step)


@pytest.mark.parametrize("one", Sound)
def test_each_file_is_what_the_script_makes_and_neither_clips_nor_clicks(one):
    stored = samples(one.file.read_bytes())
    np.testing.assert_allclose(stored, samples(made(one)), atol=1e-3)
    assert 0.05 < abs(stored).max() < 0.75
    assert abs(stored[[0, -1]]).max() < 1e-3
    assert abs(stored.mean()) < 0.01


def test_the_folder_holds_only_those_and_is_small():
    assert set(FOLDER.iterdir()) == {one.file for one in Sound}
    assert sum(one.file.stat().st_size for one in Sound) < 1_000_000


def test_the_volume_is_obeyed_and_one_sound_never_takes_every_channel():
    sample, levels = sound._sample(Sound.DEFEAT), []
    for volume, playing in ((0, 0), (30, 2), (100, 2)):
        pygame.mixer.stop()
        change_settings(volume=volume)
        for _ in range(9):
            play(Sound.DEFEAT)
        assert sample.get_num_channels() == playing
        levels.append(sample.get_volume())
    assert 0 < levels[1] < levels[2] <= 1


def test_with_no_device_it_is_merely_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    script = "import pygame; from game.ui.sound import *; [play(one) for one in Sound]; print(pygame.mixer.get_init())"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("None\n", "")


def test_a_shot_is_rolled_then_fired_then_heard_to_strike(tmp_path, heard):
    match = give(duel(tmp_path, ("gunnery: 4D", "gunnery: 20D"), ("hull: 30", "hull: 300")), "alpha fire at bravo")
    watch(on_the_timeline(match).screen, 3)
    assert heard[:3] == [Sound.DICE, Sound.GUNS, Sound.HIT]


def test_a_person_is_called_once_for_a_turn_and_what_is_skipped_is_not_heard(tmp_path, heard):
    change_settings(pace=0)
    player = Player(duel(tmp_path, ("hull: 30", "hull: 300")))
    player.wait()
    player.press("f", "return")
    player.wait()
    assert any(event.kind is Kind.SHOT for event, _ in player.match.beats())
    assert heard == [Sound.YOUR_TURN]


@pytest.mark.parametrize(("ada", "fanfare"), [("human", Sound.VICTORY), ("rookie", Sound.DEFEAT)])
def test_the_end_is_heard_from_the_side_of_the_people_at_the_table(tmp_path, heard, ada, fanfare):
    deadly = ("gunnery: 4D", "gunnery: 20D"), ("damage: 4D", "damage: 20D")
    match = give(duel(tmp_path, *deadly, blue=ada, red="rookie" if ada == "human" else "human"), "alpha fire at bravo")
    watch(on_the_timeline(match).screen, 6)
    assert (heard.count(Sound.EXPLOSION), heard.count(fanfare), heard[-1]) == (1, 1, fanfare)


def test_sounds_do_not_pile_up_at_speed_and_scrubbing_is_silent(heard):
    replay = on_the_timeline(fought("proving-ground")).screen
    for moment in range(len(replay.match.story), 0, -1):
        replay.start_at(moment, playing=False).update(0.02)
    assert not heard
    replay.way, replay.speed = 1, 16
    watch(replay, 1, step=0.02)
    assert 0 < max(Counter(heard).values()) <= 4
    assert not {Sound.ENGINE, Sound.DICE} & set(heard)

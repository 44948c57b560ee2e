"""Settings last from one evening to the next, and a bad file loses nothing."""

import errno
import json
from unittest.mock import patch

import platformdirs
import pytest

from game.settings import Settings, change_settings, load_settings, settings, settings_file

# As format 1 was released. It must always open whole.
RELEASED = """{"kind": "settings", "format": 1, "language": "fr", "scale": 150, "full_screen": true,
"window": [1280, 720], "volume": 30, "pace": 4, "reduced_motion": true, "keys": {"f": "t", "t": "f"},
"learnt": ["salvo"]}"""
AS_RELEASED = Settings("fr", 150, True, (1280, 720), 30, 4, True, {"f": "t", "t": "f"}, ("salvo",))


def test_format_1_opens_whole_and_is_written_back_the_same():
    settings_file().write_text(RELEASED)
    assert load_settings() is None
    assert settings() == AS_RELEASED
    change_settings(volume=40)
    assert json.loads(settings_file().read_text()) == json.loads(RELEASED) | {"volume": 40}


def test_they_are_kept_in_the_config_folder(monkeypatch):
    monkeypatch.delenv("EPERON_HOME")
    assert settings_file().parent == platformdirs.user_config_path("eperon", appauthor=False)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("scale", 900),
        ("scale", "150"),
        ("volume", True),
        ("volume", -1),
        ("language", "de"),
        ("window", [1, 1]),
        ("window", [1280]),
        ("pace", 3),
        ("keys", {"f": "t"}),
        ("keys", {"f": 1}),
        ("learnt", [3]),
        ("colour", "red"),
    ],
)
def test_a_bad_value_is_named_and_the_others_are_used(key, value):
    settings_file().write_text(json.dumps({"reduced_motion": True, key: value}))
    assert str(load_settings()).endswith(f"these cannot be used: {key}")
    assert settings() == Settings(reduced_motion=True)


@pytest.mark.parametrize("content", [b"{", b"[]", b"\xff\xfe{", b"[" * 99_000, b'{"format": 2, "volume": 10}'])
def test_a_file_that_is_not_understood_is_set_aside_and_not_overwritten(content):
    settings_file().write_bytes(content)
    assert str(settings_file()) in str(load_settings())
    assert settings() == Settings()
    change_settings(volume=20)
    assert settings_file().with_name("settings.old.json").read_bytes() == content
    assert load_settings() is None
    assert settings().volume == 20


def test_settings_from_a_newer_version_are_named_and_outlast_a_full_disk_and_each_other():
    for number in (2, 3):
        settings_file().write_text(f'{{"format": {number}}}')
        assert f"format {number}; this version reads format 1, so it needs a newer Éperon" in str(load_settings())
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "full")), pytest.raises(OSError, match="full"):
            change_settings(volume=20)
        assert json.loads(settings_file().read_text()) == {"format": number}
        change_settings(volume=20)
    kept = [json.loads(path.read_text())["format"] for path in sorted(settings_file().parent.iterdir())]
    assert kept == [1, 2, 3]

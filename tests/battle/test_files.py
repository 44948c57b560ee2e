"""Writing a file never costs the old one."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from game.files import ASSETS, interrupted_writes, write_whole
from game.text.failures import cannot_write

posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("stage", ["fsync", "replace"])
def test_a_failure_part_way_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch, stage, failure):
    def fail(*_):
        raise failure

    path = tmp_path / "battle.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, stage, fail)
    with pytest.raises(type(failure)):
        write_whole(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_missing_folders_are_made_and_an_old_file_is_replaced(tmp_path):
    path = tmp_path / "a" / "b" / "battle.json"
    write_whole(path, b"a longer one")
    write_whole(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize("name", [".", "file/battle.json"])
def test_an_error_names_the_file_asked_for(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match=r"\w") as error:
        write_whole(tmp_path / name, b"new")
    assert error.value.filename == str(tmp_path / name)


@posix
def test_the_longest_name_allowed_can_be_written(tmp_path):
    write_whole(tmp_path / ("n" * 255), b"new")
    assert (tmp_path / ("n" * 255)).read_bytes() == b"new"


@posix
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_whole(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


@posix
def test_a_file_keeps_its_mode(tmp_path):
    (path := tmp_path / "battle.json").touch(0o600)
    write_whole(path, b"new")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_file_that_may_not_be_written_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "battle.json").write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # as no mode stops root
    with pytest.raises(PermissionError) as refusal:
        write_whole(path, b"new")
    assert path.read_bytes() == b"old"
    assert str(cannot_write(refusal.value)) == f"cannot write {path}: permission is denied; it is left as it was"


CUT_SHORT = """
import resource, signal, sys, pathlib
from game.files import write_whole
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
write_whole(pathlib.Path(sys.argv[1]), bytes(5000))
"""


@posix
def test_a_kill_in_mid_write_leaves_the_old_file_and_is_found_out_later(player_home):
    write_whole(path := player_home / "saves" / "battle.json", b"old")
    assert subprocess.run([sys.executable, "-c", CUT_SHORT, path], cwd=ASSETS.parent).returncode == -signal.SIGXFSZ
    (part,) = path.parent.glob(".*")
    assert (path.read_bytes(), part.stat().st_size) == (b"old", 1000)
    assert interrupted_writes() == [], "it could be another window's, and still in hand"
    (foreign := path.with_name(".download.part")).touch()
    for one in (part, foreign):
        os.utime(one, (0, 0))
    assert interrupted_writes() == [path]
    assert set(path.parent.iterdir()) == {path, foreign}

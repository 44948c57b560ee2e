"""Set the game up in .venv, and start it.

    python start.py             the game
    python start.py test        the tests; what follows goes to pytest
    python start.py sim ...     any `eperon` command

With uv, write `uv run` for `python`. An old Python must be able to parse this file, to say that it is too old.
"""

# With this block, uv runs the script by itself and writes no lock file.
# /// script
# requires-python = ">=3.11"
# ///

import sys

OLDEST: "tuple[int, int]" = (3, 11)  # This game needs Python 3.11 or newer. (Python 2 prints this line.)
if sys.version_info < OLDEST:
    sys.exit(f"This game needs Python 3.11 or newer, and this is {sys.version.split()[0]}. Try: uv run start.py")

import hashlib
import os
import shutil
import signal
import subprocess
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = VENV / "eperon-installed.txt"
NO_VENV = "This Python lacks its venv module. Install it (Debian, Ubuntu: apt install python3-venv), or use uv."


def can_run(code: str) -> bool:
    """Whether the environment's Python runs this. It may be missing, or outlive the Python it was made from."""
    try:
        return subprocess.run([PYTHON, "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False


def run(*command: str) -> None:
    # Standard output is kept for the game, whose JSON may be piped.
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("Setting up failed; the reason is above. Run the same command again to retry.")


def find_uv() -> str | None:
    """`uv run` names itself in UV. Otherwise pip comes first, since it is the one that the user has configured."""
    return os.environ.get("UV") or (None if find_spec("venv") and find_spec("ensurepip") else shutil.which("uv"))


def make_environment(uv: str | None) -> None:
    if not uv and not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(NO_VENV)
    if (VENV / "pyvenv.cfg").is_file():
        shutil.rmtree(VENV)
    if uv:
        run(uv, "venv", "--quiet", "--no-project", "--python", sys.executable, str(VENV))
    else:
        run(sys.executable, "-m", "venv", str(VENV))


def install(uv: str | None, target: str) -> None:
    if uv:
        run(uv, "pip", "install", "--quiet", "--python", PYTHON, "--editable", target)
        return
    if not can_run("import pip"):  # uv made this environment, or making it was interrupted
        run(PYTHON, "-m", "ensurepip")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)


def set_up(*, tests: bool) -> None:
    """Install again only if pyproject.toml has changed, the folder has moved, or the tests' tools are missing."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    target = ".[test]" if tests else "."
    usable = can_run(f"import sys; sys.exit(sys.version_info < {OLDEST})")
    if usable and STAMP.is_file() and STAMP.read_text() in (f"{digest} {target}", f"{digest} .[test]"):
        return
    uv = find_uv()
    if not usable:
        make_environment(uv)
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr, flush=True)
    install(uv, target)
    STAMP.write_text(f"{digest} {target}")


def hand_over(arguments: list[str]) -> None:
    # Python before 3.13 on Windows can misread an editable install's path if it has accents.
    path = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    # -P keeps a `game` folder or `random.py` in the user's directory from being imported.
    command, environment = [PYTHON, "-P", "-m", *arguments], dict(os.environ, PYTHONPATH=path)
    if os.name != "nt":
        os.execve(PYTHON, command, environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer
    sys.exit(subprocess.run(command, env=environment).returncode)


def main(arguments: list[str]) -> None:
    tests = arguments[:1] == ["test"]
    try:
        set_up(tests=tests)
    except OSError as error:
        sys.exit(f"Setting up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    if tests:
        os.chdir(ROOT)
    # Stealing keeps a file's tests in one process, with the battles that they share.
    pytest = ["pytest", "-n", "auto", "--maxprocesses", "8", "--dist", "worksteal"]
    hand_over([*pytest, *arguments[1:]] if tests else ["game", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])

"""Help, bad calls and bad files are answered in French too."""

import errno
import shlex
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from game.cli import main
from game.cli.commands import app
from game.content.problems import bad_file
from game.settings import change_settings
from game.text import msg, use_language
from game.text.failures import cannot_write
from tools.messages import translations

COMMANDS = get_command(app).commands


def spaced(text):
    return " ".join(text.split())


def test_each_command_s_help_is_all_in_french(eperon):
    french = translations()
    for name, command in COMMANDS.items():
        page = spaced(eperon(name, "--help", "--lang", "fr").stdout)
        assert page.startswith(f"Usage : eperon {name} ")
        for english in (command.help, *(one.help for one in command.params)):
            assert spaced(french[english]) in page


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("paly", "il n’y a pas de commande « paly » ; vouliez-vous dire « play » ?"),
        ("play", "Il manque SCÉNARIO|SAUVEGARDE."),
        ("check", "Il manque FICHIER. "),
        ("list more", "il y a des mots en trop : more"),
        ("list --jsno", "vouliez-vous dire « --json » ?"),
        ("list --json=3", "--json ne prend pas de valeur"),
        ("sim duel.yaml -n", "-n attend une valeur."),
        ("sim duel.yaml -n 0", "-n n’accepte pas cette valeur. Le nombre de batailles, de 1 à"),
        ("render duel.yaml -o .", "-o : c’est un dossier"),
        ("sim duel.yaml --save-dir duel.yaml", "--save-dir : un fichier occupe la place d’un dossier"),
        ("--text list", "--text se met après play ou replay"),
    ],
)
def test_a_bad_call_is_explained(eperon, call, answer):
    result = eperon("--lang=fr", *shlex.split(call), status=2)
    assert result.stdout == ""
    assert answer in spaced(result.stderr)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("title: *b", "1:8: error: il n’y a pas de &b plus haut"),
        ("title: a\n---\nrounds: 2", "2:1: error: un fichier ne contient qu’un document"),
        ('title: "C:\\dir"', "error: la barre oblique inverse"),
        ("title: %a", "1:8: error: une valeur ne peut pas commencer par ce signe"),
        ("title: &x a\nrounds: &x 2", "2:9: error: deux ancres"),
        ("map:\n  - 1\n size: 2", "3:2: error: ce n’est pas du YAML valide ; vérifiez l’alignement"),
        ("rounds: x", "1:1: error: « rounds » doit être un entier"),
    ],
)
def test_a_bad_file_is_explained_in_the_promised_frame(eperon, text, answer):
    Path("bad.yaml").write_text(text, "utf-8")
    assert answer in spaced(eperon("check", "bad.yaml", "--lang", "fr", status=1).stdout)


def test_a_player_is_told_of_a_problem_without_that_frame():
    use_language("fr")
    problems = (bad_file("a.yaml", "unreadable", msg("no such file"), line).problems[0] for line in (1, 3))
    assert [spaced(problem.in_words) for problem in problems] == [
        "a.yaml : fichier introuvable",
        "a.yaml, ligne 3 : fichier introuvable",
    ]


def test_the_system_s_own_errors_are_translated(eperon):
    result = eperon("sim", "duel.yaml", "-n", 1, "--jobs", 1, "--csv", "duel.yaml/a.csv", "--lang", "fr", status=1)
    assert "un fichier occupe la place d’un dossier" in result.stderr
    full = OSError(errno.ENOSPC, "No space left on device")
    assert spaced(str(cannot_write(full))) == "impossible d’écrire la sortie : le disque est plein"


@pytest.mark.parametrize(
    ("system", "stored", "flag", "title"),
    [
        ("fr_BE", "", (), "Options :"),
        ("fr_BE", "en", (), "Options:"),
        ("en_US", "fr", (), "Options :"),
        ("fr_BE", "fr", ("--lang", "en"), "Options:"),
    ],
)
def test_the_flag_comes_before_the_setting_and_that_before_the_system(monkeypatch, capsys, system, stored, flag, title):
    change_settings(language=stored)
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setattr(sys, "argv", ["eperon", "list", "--help", *flag])
    with pytest.raises(SystemExit):
        main()
    assert title in spaced(capsys.readouterr().out)

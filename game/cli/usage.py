"""`--help` and the answers to a bad call. Typer's own are in English only, and change with its version."""

import errno
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise, takewhile
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from game.cli import BAD_CALL, BAD_INPUT
from game.cli.options import fail
from game.text import LANGUAGES, Message, msg, tr, use_language
from game.text.failures import cannot_write, reason_for
from game.text.language import translate
from game.turns.orders import suggesting

# Some versions of Typer use Click and others a private copy of it, so its types cannot be imported by name.
_USAGE_ERROR: Any = typer.BadParameter.__base__
_HELP = "--help"


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)


class Commands(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if code := _language_in(args):
            use_language(code)
        with _explaining(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _explaining(ctx):
            return super().invoke(ctx)


def _language_in(args: Sequence[str]) -> str | None:
    """It is needed before the line is parsed, as help or a complaint may come first."""
    words = [part for word in takewhile("--".__ne__, args) for part in word.split("=", 1)]
    return next(
        (code for flag, code in reversed(list(pairwise(words))) if flag == "--lang" and code in LANGUAGES), None
    )


def _help(context: Any) -> str:
    command, page = context.command, context.make_formatter()
    page.write(_synopsis(context) + "\n\n")
    page.write_text(translate(command.help))
    arguments = [(_name(one), translate(one.help)) for one in _parameters(context, "argument")]
    options = [(_spelling(one), translate(one.help)) for one in _parameters(context, "option")]
    commands = [(name, translate(one.help)) for name, one in getattr(command, "commands", {}).items()]
    options.append((_HELP, tr("Show this help.")))
    for heading, rows in ((tr("Arguments:"), arguments), (tr("Options:"), options), (tr("Commands:"), commands)):
        if rows:
            page.write(f"\n{heading}\n")
            with page.indentation():
                page.write_dl(rows)
    return str(page.getvalue().rstrip())


def _synopsis(context: Any) -> str:
    words = [_name(one) for one in _parameters(context, "argument")] if context.parent else [tr("[COMMAND]")]
    path = " ".join(filter(None, ("eperon", context.parent and context.info_name)))
    return tr("Usage: {call}", call=" ".join([path, "[OPTIONS]", *words]))


def _parameters(context: Any, kind: str) -> list[Any]:
    return [one for one in context.command.params if one.param_type_name == kind]


def _name(parameter: Any) -> str:
    return translate(parameter.metavar) if parameter.param_type_name == "argument" else str(parameter.opts[0])


def _spelling(option: Any) -> str:
    flags = ", ".join((*option.opts, *option.secondary_opts))
    return f"{flags} {translate(option.metavar)}" if option.metavar else flags


@contextmanager
def _explaining(top: Any) -> Iterator[None]:
    try:
        yield
    except _USAGE_ERROR as error:
        context = error.ctx or _context_in_hand(top)
        call = " ".join(filter(None, ("eperon", context.parent and context.info_name, _HELP)))
        lines = (_complaint(error, context), _synopsis(context), tr("For help, type: {call}", call=call))
        fail("\n".join(map(str, lines)), BAD_CALL)
    except BrokenPipeError:
        raise
    except OSError as error:
        if not error.filename:
            _drop_output()
        fail(cannot_write(error), BAD_INPUT)


def _context_in_hand(top: Any) -> Any:
    """The parser does not always say which command it was reading."""
    name = top.invoked_subcommand
    return type(top)(top.command.commands[name], parent=top, info_name=name) if name else top


def _complaint(error: Any, context: Any) -> Message:
    options = {flag: one for one in _parameters(context, "option") for flag in (*one.opts, *one.secondary_opts)}
    if parameter := getattr(error, "param", None):
        name, hint = _name(parameter), translate(parameter.help)
        if type(error).__name__ == "MissingParameter":
            return msg("{name} is missing. {hint}", name=name.removesuffix("..."), hint=hint)
        if kind := re.search(r"is a (directory|file)\.$", error.message):
            reason = reason_for(OSError(errno.EISDIR if kind[1] == "directory" else errno.ENOTDIR, ""))
            return msg("{title}: {verdict}", title=name, verdict=reason)
        return msg("{name} cannot take that value. {hint}", name=name, hint=hint)
    if flag := getattr(error, "option_name", None):
        if flag not in (*options, _HELP):
            return suggesting(msg("there is no option '{name}'", name=flag), flag, (*options, _HELP))
        if flag == _HELP or options[flag].is_flag:
            return msg("{name} takes no value", name=flag)
        return msg("{name} needs a value. {hint}", name=flag, hint=translate(options[flag].help))
    if unknown := re.match(r"No such command ['\"](.*?)['\"]\.", error.message):
        return suggesting(msg("there is no command '{name}'", name=unknown[1]), unknown[1], context.command.commands)
    if extra := re.search(r"extra argument\S* \((.*)\)", error.message):
        return msg("there are too many words: {text}", text=extra[1])
    return msg("this call cannot be read")


def _drop_output() -> None:
    """Or Python tries the full disk again as it exits, and complains in its own way."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""Typer's own words, which come in English alone, found in its text and said in the current language."""

import re

import typer
from typer.core import TyperCommand, TyperGroup

from ethnos.language import tr
from ethnos.state.messages import Message, message

_IN_HELP = (
    message("Usage:"),
    message("Arguments:"),
    message("Options:"),
    message("Commands:"),
    message("[OPTIONS]"),
    message("COMMAND [ARGS]..."),
    message("<path>"),
    message("<str>"),
    message("[required]"),
    message("[default:"),
    message("Show this message and exit."),
)
_PROBLEMS = (
    message("Missing option {option}."),
    message("Missing argument {argument}."),
    message("No such command {command}. Did you mean {commands}?"),
    message("No such command {command}."),
    message("No such option: {option} (Possible options: {options})"),
    message("No such option: {option}"),
    message("Option {option} requires an argument."),
    message("Option {option} does not take a value."),
    message("Got unexpected extra argument(s) ({arguments})"),
)


def translated_problem(error: typer.TyperException) -> Message | str:
    text = error.format_message()
    for problem in _PROBLEMS:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*)", re.escape(problem.text))
        if found := re.fullmatch(pattern, text, re.DOTALL):
            return message(problem.text, **found.groupdict())
    return text


def _translated_help(text: str) -> str:
    for phrase in _IN_HELP:
        text = text.replace(phrase.text, tr(phrase.text))
    return text


class Command(TyperCommand):
    def get_help(self, ctx: typer.Context) -> str:  # type: ignore[override]
        return _translated_help(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: typer.Context) -> str:  # type: ignore[override]
        return _translated_help(super().get_help(ctx))

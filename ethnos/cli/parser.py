"""Typer's parser, with its help and complaints in the current language and with paths expanded."""

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from ethnos.cli.paths import expanded
from ethnos.cli.usage import UsageError
from ethnos.language import tr
from ethnos.state.messages import Message, excerpt, message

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


class Command(TyperCommand):
    allow_extra_args = True  # so that `parse_args` can refuse them in the current language

    def get_help(self, ctx: Any) -> str:
        return _translated_help(super().get_help(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _parsing(ctx):
            extra = super().parse_args(ctx, args)
        if extra:
            raise wrong_usage(message("Got unexpected extra argument(s) ({arguments})", arguments=" ".join(extra)))
        return extra


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _translated_help(super().get_help(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _parsing(ctx):
            return super().parse_args(ctx, args)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        name = excerpt(cmd_name)
        if near := get_close_matches(cmd_name, self.commands, n=1):
            raise wrong_usage(
                message("No such command {command}. Did you mean {commands}?", command=name, commands=excerpt(near[0]))
            )
        raise wrong_usage(message("No such command {command}.", command=name))


def wrong_usage(problem: Message | str) -> UsageError:
    return UsageError(message("{problem} (see 'ethnos --help')", problem=problem))


@contextmanager
def _parsing(context: Any) -> Iterator[None]:
    """Translates a complaint about the arguments, or else expands the paths among them."""
    try:
        yield
    except typer.TyperException as error:
        raise wrong_usage(_problem(error, context.command.get_params(context))) from None
    context.params |= {name: expanded(value) for name, value in context.params.items() if isinstance(value, Path)}


def _problem(error: typer.TyperException, parameters: list[Any]) -> Message | str:
    """Worded from the parameter that the error names, never from its English text."""
    if isinstance(error, typer.BadParameter) and error.param and not error.message:
        name = error.param.get_error_hint()
        if error.param.param_type_name == "argument":
            return message("Missing argument {argument}.", argument=name)
        return message("Missing option {option}.", option=name)
    option = getattr(error, "option_name", None)
    if option is None:
        return error.format_message()
    options = {name: parameter for parameter in parameters for name in parameter.opts if name.startswith("-")}
    if option in options and options[option].is_flag:
        return message("Option {option} does not take a value.", option=excerpt(option))
    if option in options:
        return message("Option {option} requires an argument.", option=excerpt(option))
    if near := get_close_matches(option, options, n=1):
        return message("No such option: {option} (Possible options: {options})", option=option, options=near[0])
    return message("No such option: {option}", option=option)


def _translated_help(text: str) -> str:
    for phrase in _IN_HELP:
        text = text.replace(phrase.text, tr(phrase.text))
    return text

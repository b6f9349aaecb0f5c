"""Sentences for players, kept as templates so that they can be said in any language."""

from gettext import NullTranslations

from attrs import frozen

ENGLISH = NullTranslations()


@frozen
class Message:
    """A sentence and the values for its `{placeholders}`. With a `plural`, the value `n` picks the form."""

    text: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str | None = None

    def render(self, language: NullTranslations) -> str:
        values = {name: _render(value, language) for name, value in self.values}
        if self.plural is None:
            return language.gettext(self.text).format_map(values)
        return language.ngettext(self.text, self.plural, int(values["n"])).format_map(values)

    def __str__(self) -> str:
        return self.render(ENGLISH)


def message(text: str, /, **values: object) -> Message:
    return Message(text, tuple(values.items()))


def counted(singular: str, plural: str, n: int, /, **values: object) -> Message:
    return Message(singular, (("n", n), *values.items()), plural)


def _render(value: object, language: NullTranslations) -> str:
    """A value may be a message, anything with a `label` message, or a tuple, which becomes a list."""
    value = getattr(value, "label", value)
    if isinstance(value, Message):
        return value.render(language)
    if isinstance(value, tuple):
        return ", ".join(_render(item, language) for item in value)
    return str(value)


def excerpt(value: object, limit: int = 60) -> str:
    """A value from outside, quoted, on one line and short enough for an error."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # an enormous number, or very deep nesting
        text = "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"


class EthnosError(ValueError):
    """Something that a player, a file or a program got wrong, with the reason in a player's words."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

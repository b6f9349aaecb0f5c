"""Ready-made choices: seeds, names, first-game tribes, and the games that start in one click."""

import secrets
from datetime import date

from ethnos.language import say, tr
from ethnos.records.record import Record, Seat
from ethnos.state.cards import BASE_TRIBES, Tribe
from ethnos.state.messages import message

# The plainest powers first.
_FIRST_GAME = (Tribe.DWARF, Tribe.MINOTAUR, Tribe.WINGFOLK, Tribe.WIZARD, Tribe.SKELETON, Tribe.ELF, Tribe.HALFLING)
_BOT_NICKNAMES = (message("Stag"), message("Hare"), message("Fox"), message("Owl"), message("Wolf"), message("Hawk"))
_BOT_LABELS = {"wanderer": message("Wanderer"), "chaser": message("Chaser"), "smart": message("Smart")}
_BOT_LEVELS = {
    "wanderer": message("An easy bot, who plays like a relaxed beginner."),
    "chaser": message("A hard bot, who goes after the kingdoms within its reach."),
    "smart": message("The strongest bot, who looks ahead."),
}


def fresh_seed() -> str:
    """Short, and without look-alike characters, so that it can be read out."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(7))


def first_game_tribes(count: int) -> list[Tribe]:
    return [*_FIRST_GAME, *(tribe for tribe in BASE_TRIBES if tribe not in _FIRST_GAME)][:count]


def default_name(seat: int, bot: str | None) -> str:
    return say(_BOT_NICKNAMES[seat]) if bot else tr("Player {number}", number=seat + 1)


def player_kind(bot: str | None) -> str:
    return say(_BOT_LABELS[bot]) if bot else tr("Person")


def player_kind_tip(bot: str | None) -> str:
    return say(_BOT_LEVELS[bot]) if bot else tr("A person plays this seat. Click to hand it to a bot.")


def next_player_kind(bot: str | None) -> str | None:
    kinds = (None, *_BOT_LABELS)
    return kinds[(kinds.index(bot) + 1) % len(kinds)]


def quick_game(seed: str, title: str | None = None) -> Record:
    """One person against a bot of each strength."""
    bots = (Seat(default_name(seat, bot), bot) for seat, bot in enumerate(_BOT_LABELS, 1))
    return Record(seed, (Seat(tr("Hero")), *bots), title=title)


def daily_deal(day: date) -> Record:
    """The same deal and the same bots for everyone who plays on this day."""
    return quick_game(f"daily {day.isoformat()}", tr("Daily deal, {date}", date=day.isoformat()))

"""Statistics in words, for the window and the command line alike."""

from collections.abc import Sequence

from ethnos.bots.levels import LEVELS
from ethnos.language import decimal, say, tr, trn
from ethnos.people.facts import Game
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.person import Person, Rival
from ethnos.records.library import local_time
from ethnos.state.cards import Tribe


def figure_headings() -> tuple[str, ...]:
    return tr("Games"), tr("Wins"), tr("Best Glory"), tr("Largest band"), tr("Rating")


def figures_of(person: Person, ratings: Sequence[int]) -> tuple[str, ...]:
    """One for each of `figure_headings`. A dash stands where no game has yet counted for the figure."""
    bests = (str(person.best_glory), str(person.largest_band)) if person.own_scores else ("-", "-")
    return str(person.games), share(person.wins), *bests, str(ratings[-1]) if ratings else "-"


def share(wins: float) -> str:
    """A count of wins, which a shared win can make a fraction."""
    return str(round(wins)) if round(wins, 1) == round(wins) else decimal(wins)


def date_of(game: Game) -> str:
    return local_time(game.time).date().isoformat()


def tribe_name(tribe: str) -> str:
    return say(Tribe(tribe).label)


def rival_name(hall: HallOfFame, rival: Rival) -> str:
    return _bot_label(rival.key) if rival.is_bot else hall.known[rival.key].name


def _bot_label(bot: str) -> str:
    return tr("{name} (bot)", name=LEVELS[bot].name if bot in LEVELS else bot)


def counting_note(hall: HallOfFame) -> str:
    if not hall.counted and not hall.left_out:
        parts = [tr("No game has been finished yet.")]
    else:
        parts = [trn("{n} game counts.", "{n} games count.", len(hall.counted))]
    if hall.left_out:
        parts.append(trn("{n} is left out.", "{n} are left out.", len(hall.left_out)))
    if hall.damaged:
        parts.append(trn("{n} damaged file was skipped.", "{n} damaged files were skipped.", hall.damaged))
    return " ".join(parts)

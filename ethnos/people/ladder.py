"""Which bots a person has beaten."""

from ethnos.bots.levels import BOT_NAMES
from ethnos.people.person import Person


def beaten_bots(person: Person) -> set[str]:
    """Those that played throughout a standard game which the person won."""
    won = (result.game for result in person.standard_results if result.is_win)
    return {score.bot for game in won for score in game.scores if score.bot in BOT_NAMES and not score.changed_hands}


def next_rival(person: Person) -> str | None:
    """The bot above the strongest that the person has beaten, or None at the top."""
    level = 1 + max(map(BOT_NAMES.index, beaten_bots(person)), default=-1)
    return BOT_NAMES[level] if level < len(BOT_NAMES) else None

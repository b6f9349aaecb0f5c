"""What a hint or a stand-in would cost a person, in the words of the question that is asked first."""

from ethnos.records.help import PRACTICE_TURNS, help_began, is_early
from ethnos.records.record import TRIAL, Record
from ethnos.records.replay import Replay
from ethnos.state.messages import Message, message


def hint_cost(game: Replay, seat: int) -> Message | None:
    if not _has_something_to_lose(game, seat):
        return None
    if not _is_rated(game.record):
        cost = message("With a hint, this game counts for you only as a game played: no win, record or challenge.")
    elif is_rating_at_stake(game, seat):
        cost = message(
            "You are past your first {turns} turns. With a hint, this game can lower your rating but not raise it, "
            "and gives you no win, record or challenge.",
            turns=PRACTICE_TURNS,
        )
    else:
        cost = message(
            "You are within your first {turns} turns. With a hint, this game is practice and counts for you only as "
            "a game played: no win, rating, record or challenge.",
            turns=PRACTICE_TURNS,
        )
    return message("{cost} Everyone will see that you took one.", cost=cost)


def handover_cost(game: Replay, seat: int) -> Message | None:
    """It suits the seat's own person, and somebody else who is calling the bot for them."""
    if not _has_something_to_lose(game, seat):
        return None
    if not _is_rated(game.record):
        return message("Once the bot moves, this seat gets no win, record or challenge from this game.")
    if is_rating_at_stake(game, seat):
        return message(
            "This seat is past its first {turns} turns. Once the bot moves, this game can lower its player's rating "
            "but not raise it, and gives no win, record or challenge.",
            turns=PRACTICE_TURNS,
        )
    return message(
        "This seat is within its first {turns} turns. Once the bot moves, this game is practice for its player: "
        "no win, rating, record or challenge.",
        turns=PRACTICE_TURNS,
    )


def is_rating_at_stake(game: Replay, seat: int) -> bool:
    """Whether it is too late for help to make the game practice for this person."""
    began = help_began(game, seat)
    is_late = not is_early(game, seat, len(game.moves) if began is None else began)
    return is_late and _counts_for(game.record, seat) and _is_rated(game.record)


def _has_something_to_lose(game: Replay, seat: int) -> bool:
    return _counts_for(game.record, seat) and help_began(game, seat) is None


def _counts_for(record: Record, seat: int) -> bool:
    return not (record.players[seat].bot or record.is_branch or record.secrets_opened)


def _is_rated(record: Record) -> bool:
    return not record.has_house_rules and not (record.challenge or "").startswith(TRIAL)

"""Why a move is not allowed, or a marker not placed, in a player's words."""

from ethnos.state.bands import belong_together, is_full_of_skeletons, marker_obstacle
from ethnos.state.cards import SKELETON, Card, Cards, Kingdom, without
from ethnos.state.messages import Message, counted, excerpt, message
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Take, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.powers import Troll
from ethnos.state.regions import Obstacle, markers_to_beat, open_kingdoms, oust_target
from ethnos.state.table import Table

_ANSWERS: dict[Question, tuple[tuple[type, ...], Message]] = {
    Question.ACTION: ((Take, Draw, Band), message("Not now: recruit a card or play a band.")),
    Question.FLIGHT: ((Place,), message("First choose a kingdom for the Wingfolk's marker.")),
    Question.NEXT_BAND: ((Band, Pass), message("First play the Centaur's next band, or pass.")),
    Question.KEEP: ((Keep,), message("First choose the cards that the Elf keeps.")),
    Question.BONUS_MARKER: ((Place,), message("First choose a kingdom for the Merfolk's bonus marker.")),
    Question.TROLL_TOKEN: ((TakeTroll,), message("First take a Troll token.")),
    Question.WIZARD_DRAW: ((Draw, Pass), message("First draw the Wizard's cards, or pass.")),
    Question.PILLAGE: ((Pillage, Pass), message("The Age has ended: pillage with the horde, or pass.")),
    Question.NOTHING: ((), message("The game is over.")),
}


def refusal(table: Table, hand: Cards, move: Move) -> Message | None:
    """Why the player to move, who holds this hand, may not make this move; None if they may."""
    answers, reminder = _ANSWERS[table.question]
    if not isinstance(move, answers):
        if isinstance(move, Move):
            return reminder
        return message("{value} is not a move: read its text with parse_move first.", value=excerpt(move))
    match move:
        case Draw():
            return _hand_is_full(table, hand)
        case Take():
            return _hand_is_full(table, hand) or _not_on_display(table, move.card)
        case Band():
            return _not_held(hand, move.cards) or _not_a_band(table, move)
        case Keep(cards) if len(cards) > table.band.size:
            return counted("This Elf keeps at most {n} card.", "This Elf keeps at most {n} cards.", table.band.size)
        case Keep(cards):
            return _not_held(hand, cards)
        case Place(kingdom):
            return _not_there(table, kingdom)
        case TakeTroll(value) if value not in Troll.free_tokens(table):
            return message("There is no free Troll token of value {value}.", value=value)
        case TakeTroll(value) if value > table.band.size:
            return message("This band takes a Troll token of at most {size}.", size=table.band.size)
    return None


def _hand_is_full(table: Table, hand: Cards) -> Message | None:
    if len(hand) < table.rules.hand_limit:
        return None
    return counted(
        "Your hand is full at {n} card: play a band.", "Your hand is full at {n} cards: play a band.", len(hand)
    )


def _not_on_display(table: Table, card: Card) -> Message | None:
    return None if card in table.display else message("The display has no {card}.", card=card)


def _not_held(hand: Cards, cards: Cards) -> Message | None:
    missing = without(cards, hand)
    if not missing:
        return None
    if missing[0] in hand:
        return message("You do not hold that many of {card}.", card=missing[0])
    return message("You do not hold {card}.", card=missing[0])


def _not_a_band(table: Table, band: Band) -> Message | None:
    if band.leader is SKELETON and not is_full_of_skeletons(table.rules, band.cards):
        return message("A Skeleton cannot lead a band.")
    return None if belong_together(table.rules, band.cards) else mixed_band(table)


def mixed_band(table: Table) -> Message:
    if table.rules.kingdom_bands:
        return message("A band's cards must share a tribe or share a kingdom.")
    return message("A band's cards must share a tribe.")


def _not_there(table: Table, kingdom: Kingdom) -> Message | None:
    seat = table.turn
    if table.question is Question.FLIGHT:
        obstacle = marker_obstacle(table, seat, table.band, kingdom)
        return None if obstacle is None else explain(table, seat, kingdom, obstacle)
    if kingdom in open_kingdoms(table, seat):
        return None
    if kingdom is table.scorched:
        return explain(table, seat, kingdom, Obstacle.SCORCHED)
    return message("{kingdom} is full.", kingdom=kingdom)


def explain(table: Table, seat: int, kingdom: Kingdom, obstacle: Obstacle) -> Message:
    match obstacle:
        case Obstacle.NEVER_PLACES:
            return message("This leader never places a marker.")
        case Obstacle.NO_MARKERS_LEFT:
            return message("You have no markers left.")
        case Obstacle.SCORCHED:
            return message("{kingdom} is scorched.", kingdom=kingdom)
        case Obstacle.OUT_OF_REACH:
            return message("{kingdom} is out of your reach.", kingdom=kingdom)
        case Obstacle.BELOW_SMALLEST_BAND:
            smallest = table.rules.smallest_band[kingdom]
            return message("The smallest band for {kingdom} is {size}.", kingdom=kingdom, size=smallest)
        case Obstacle.OUTNUMBERED:
            return counted(
                "The band must outnumber {n} marker in {kingdom}.",
                "The band must outnumber {n} markers in {kingdom}.",
                markers_to_beat(table, seat, kingdom),
                kingdom=kingdom,
            )
        case Obstacle.FULL:
            rival = oust_target(table, seat, kingdom)
            if rival is None:
                return message("{kingdom} is full.", kingdom=kingdom)
            needed = table.players[rival].markers[kingdom] + 1
            return message("{kingdom} is full: ousting takes strength {needed}.", kingdom=kingdom, needed=needed)

"""Elves: some cards may be kept from the discard."""

from ethnos.state.cards import Cards, selections
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.display import discard_hand
from ethnos.state.events import Kept
from ethnos.state.game import State, Step
from ethnos.state.hands import not_held
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Keep
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.table import Table


class Elf(Power):
    def question(self, table: Table, rest: Cards, placed_marker: bool) -> Question | None:
        return Question.KEEP if rest else None

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        most = min(table.band.size, len(rest))
        return counted("You may keep {n} card.", "You may keep {n} cards.", most) if most else None

    def may_save_cards(self, table: Table, rest: Cards, placed_marker: bool) -> bool:
        return bool(rest)


class Keeping(Decision[Keep]):
    kinds = (Keep,)
    reminder = message("First choose the cards that the Elf keeps.")

    def answers(self, table: Table, hand: Cards) -> tuple[Keep, ...]:
        most = table.band.size
        return tuple(Keep(cards) for cards in selections(hand) if len(cards) <= most)

    def refusal(self, table: Table, hand: Cards, move: Keep) -> Message | None:
        if len(move.cards) > table.band.size:
            return counted("This Elf keeps at most {n} card.", "This Elf keeps at most {n} cards.", table.band.size)
        return not_held(hand, move.cards)

    def answer(self, state: State, move: Keep) -> tuple[Step, TurnStage]:
        state, discarded = discard_hand(state, kept=move.cards)
        return (state, (Kept(state.turn, len(move.cards), move.cards), *discarded)), TurnStage.END_TURN

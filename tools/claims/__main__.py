"""`python -m tools.claims` checks every hint and review of some games, and counts the kinds of sentence."""

import random
from collections import Counter

import typer
from attrs import evolve

from benchmarks.bad_habits import PLANTED, WithHabit
from benchmarks.scratch import scratch_home
from ethnos import replay
from ethnos.lab.tournament import Tournament
from ethnos.records.record import Handover
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from tools.claims.played import real_turn
from tools.claims.reasons import checked_hint
from tools.claims.stories import checked_story


def game_number(number):
    rules = evolve(CONQUEST if number % 3 == 2 else CLASSIC, fairies=True, empty_display_draw=1 + (number % 7 == 6))
    bots = ("chaser", "wanderer", "chaser", "hoarder", "raider", "settler")[: 2 + number % 5]
    return replay(Tournament(bots, f"claims {number}", rules).play(0).record)


def odd_game(number):
    """A game among players with a bad habit, or who answer at random. A bot stands in for part of the first seat's."""
    dice = random.Random(number)

    def any_move(view, own):
        return [dice.choice(view.legal_moves)] if view.question is not Question.ACTION or dice.random() < 0.3 else []

    urges = [any_move, *dice.sample(list(PLANTED.values()), 1 + number % 3), any_move]
    rules = evolve(CONQUEST if number % 3 == 2 else CLASSIC, fairies=True)
    tournament = Tournament(("chaser",) * len(urges), f"odd {number}", rules)
    bots = [WithHabit(bot, urge) for bot, urge in zip(tournament.bots(0), urges, strict=True)]
    record = tournament.play_with(bots, 0).record
    people = tuple(evolve(seat, bot=None) for seat in record.players)
    leaves, returns = sorted(dice.sample(range(len(record.moves)), 2))
    return replay(evolve(record, players=people, handovers=(Handover(leaves, 0, "chaser"), Handover(returns, 0))))


def hints_in(game):
    """The reason of a hint at each move. Every other hint also asks about the turn that was played."""
    return [checked_hint(state, () if n % 2 else real_turn(game, n)) for n, state in enumerate(game.states[:-1], 1)]


def report(sentences, what):
    kinds = Counter(sentence.text for sentence in sentences)
    print(
        *(f"{times:6} {text}" for text, times in kinds.most_common()), f"{kinds.total():6} {what}, all true", sep="\n"
    )


def main(games: int = 10, hints: bool = True) -> None:
    """Half of the games are among ordinary bots, and half among weak and odd players."""
    played = [(odd_game if number % 2 else game_number)(number // 2) for number in range(games)]
    with scratch_home():
        stories = [checked_story(game, seat) for game in played for seat in game.final.seats]
    report([line for lines in stories for line in lines], f"sentences in {len(stories)} reviews")
    if hints:
        report([reason for game in played for reason in hints_in(game)], "hints")


if __name__ == "__main__":
    typer.run(main)

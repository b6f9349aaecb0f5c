"""`python -m tools.claims` checks every hint and review of some games, and counts the kinds of sentence."""

from collections import Counter

import typer
from attrs import evolve

from benchmarks.scratch import scratch_home
from ethnos import replay
from ethnos.lab.tournament import Tournament
from ethnos.state.rules import CLASSIC, CONQUEST
from tools.claims.reasons import checked_hint
from tools.claims.stories import checked_story


def game_number(number):
    rules = evolve(CONQUEST if number % 3 == 2 else CLASSIC, fairies=True, empty_display_draw=1 + (number % 7 == 6))
    bots = ("chaser", "wanderer", "chaser", "hoarder", "raider", "settler")[: 2 + number % 5]
    return replay(Tournament(bots, f"claims {number}", rules).play(0).record)


def hints_in(game):
    """Every third also asks about the move that was played."""
    turns = enumerate(zip(game.states, game.moves, strict=False))
    return [checked_hint(state, None if index % 3 else move) for index, (state, move) in turns]


def report(sentences, what):
    kinds = Counter(sentence.text for sentence in sentences)
    print(
        *(f"{times:6} {text}" for text, times in kinds.most_common()), f"{kinds.total():6} {what}, all true", sep="\n"
    )


def main(games: int = 10) -> None:
    played = [game_number(number) for number in range(games)]
    with scratch_home():
        stories = [checked_story(game, seat) for game in played for seat in game.final.seats]
    report([line for lines in stories for line in lines], f"sentences in {len(stories)} reviews")
    report([reason for game in played for reason in hints_in(game)], "hints")


if __name__ == "__main__":
    typer.run(main)

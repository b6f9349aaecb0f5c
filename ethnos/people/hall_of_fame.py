"""Everyone who has played here, and the house's records."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ethnos.people.counting import left_out, with_known_deals
from ethnos.people.facts import Game
from ethnos.people.names import is_unnamed
from ethnos.people.person import Person, PlayedGame
from ethnos.people.renaming import Renaming, name_now, under_names_now
from ethnos.records.record import person_key
from ethnos.state.messages import Message, message

_RECORDS = {
    "glory": message("Most Glory"),
    "margin": message("Widest win"),
    "largest_band": message("Largest band"),
    "kingdoms": message("Most Glory from kingdoms"),
    "bands": message("Most Glory from bands"),
}


class HouseRecord(NamedTuple):
    title: Message
    value: int
    holder: Person
    game: Game


class HallOfFame:
    def __init__(self, games: Sequence[Game], damaged: int = 0, renamings: Sequence[Renaming] = ()) -> None:
        """`games` are all that are saved, oldest first."""
        self.damaged, self.renamings = damaged, renamings
        self.left_out = left_out(games)
        """The reason why each finished game does not count, by its file."""
        self.games = list(with_known_deals(under_names_now(games, renamings), self.left_out))
        self.counted = [game for game in self.games if game.finished and game.file not in self.left_out]
        self.known: dict[str, Person] = {}
        """Everyone who has sat down to a game, by `person_key`, the latest last."""
        for game in self.games:
            self._meet(game)
        for game in self.counted:
            self._credit(game)

    def _meet(self, game: Game) -> None:
        for score in game.scores:
            if score.bot is None:
                key = person_key(score.name)
                person = self.known.pop(key, None) or Person(score.name)
                self.known[key] = person
                person.name = score.name
                person.colour, person.portrait = score.colour or person.colour, score.portrait or person.portrait

    def _credit(self, game: Game) -> None:
        """Adds the game to its people's results. Someone who held two seats gets it once, for the better seat."""
        for score in sorted(game.scores, key=attrgetter("place")):
            if score.bot is None:
                results = self.known[person_key(score.name)].results
                if not results or results[-1].game is not game:
                    results.append(PlayedGame(game, score))

    @property
    def people(self) -> list[Person]:
        """The people who have a game that counts, with the most wins first."""
        played = (person for person in self.known.values() if person.results)
        return sorted(played, key=lambda person: (-person.wins, -person.games, person.key))

    def regulars(self) -> list[Person]:
        """The people who typed a name, with the latest to play first."""
        return [person for person in reversed(self.known.values()) if not is_unnamed(person.name)]

    def last_renaming(self, person: Person) -> Renaming | None:
        """The latest renaming that gave this person their name, or merged someone's games into theirs."""
        return next((each for each in reversed(self.renamings) if person_key(each.new) == person.key), None)

    def person(self, name: str) -> Person:
        """The person who has this name, or once had it. For an unknown name, it is a person with no results."""
        name = name_now(name, self.renamings)
        return self.known.get(person_key(name)) or Person(name)

    def records(self) -> list[HouseRecord]:
        """The house's records, which only people can set, in standard games. Of equal marks, the earliest stands."""
        results = [
            result for person in self.known.values() for result in person.standard_results if result.score.is_earned
        ]
        results.sort(key=lambda result: result.game.time)
        records = []
        for measure, title in _RECORDS.items():
            if best := max(results, key=attrgetter(f"score.{measure}"), default=None):
                records.append(
                    HouseRecord(title, getattr(best.score, measure), self.person(best.score.name), best.game)
                )
        streaks = sorted(map(_longest_streak, self.people), key=lambda streak: (-streak.value, streak.game.time))
        if streaks and streaks[0].value > 1:
            records.append(streaks[0])
        return [record for record in records if record.value > 0]


def _longest_streak(person: Person) -> HouseRecord:
    run, longest, last_game = 0, 0, person.results[0].game
    for result in person.standard_results:
        run = run + 1 if result.is_win else 0
        if run > longest:
            longest, last_game = run, result.game
    return HouseRecord(message("Most wins in a row"), longest, person, last_game)

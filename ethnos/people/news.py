"""What a finished game has changed, or why it has not, for any screen that shows its result."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from ethnos.bots.levels import BOT_NAMES, LEVELS
from ethnos.people.counting import own_flaw
from ethnos.people.daily import Calendar, day_of
from ethnos.people.facts import Game, Score, game_facts
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.index import Group, Index
from ethnos.people.ladder import beaten_bots, next_rival
from ethnos.people.person import Rival
from ethnos.people.ratings import NEWCOMER, rated_seats, ratings, why_not_rated
from ethnos.people.survey import hall_of
from ethnos.people.trials import trial_of
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.state.messages import Message, counted, message


class Item(NamedTuple):
    text: Message
    icon: str


class NewRating(NamedTuple):
    """A person's rating after a game, and how far the game moved it."""

    seat: int
    name: str
    rating: int
    change: int

    @property
    def text(self) -> Message:
        values = {"name": self.name, "rating": self.rating, "change": f"{self.change:+}"}
        return message("Rating of {name}: {rating} ({change}).", **values)


class News(NamedTuple):
    caveats: tuple[Item, ...] = ()
    """Why the game did not count or was not rated, who took hints, and for whom a bot stood in. Show them all."""
    items: tuple[Item, ...] = ()
    """What it changed, the weightiest first."""
    ratings: tuple[NewRating, ...] = ()
    """The new rating of everyone who was rated, in the order in which they finished. Show them all."""
    daily_score: Score | None = None
    """The person's score, if the game is a first try at a daily deal and so has a line to share."""
    passes_trial: bool = False


def news_of(record: Record, group: Group | None = None) -> News:
    """The news of a finished game. It reads any saved game that is not yet indexed, so it is work for the worker."""
    index, played = Index(group), game_facts(replay(record), "", 0)
    hall = hall_of(index)
    saved = [game for game in hall.games if (game.id, game.fingerprint) == (played.id, played.fingerprint)]
    game = min(saved, key=lambda game: game.file in hall.left_out, default=played)
    absence = index.trouble or message("This game is not in the library, so it does not count in the hall of fame.")
    if reason := own_flaw(played) or (hall.left_out.get(game.file) if saved else absence):
        return News((Item(reason, "ui/warning"), *_help(played)))
    trial, challenger = trial_of(game.challenge), game.scores[0]
    is_void = bool(game.challenge) and not game.kept_its_seats
    caveats = [*_help(game), *_how_it_counts(game)]
    if is_void:
        caveats.append(Item(message("A seat changed hands, so the challenge does not count."), "ui/warning"))
    if reason := why_not_rated(game):
        caveats.append(Item(reason, "ui/chart"))
    return News(
        tuple(caveats),
        () if is_void else tuple(_changes(hall, game)),
        tuple(_new_ratings(hall, game)),
        daily_score=challenger if day_of(game.challenge) and not is_void and not challenger.knew_the_deal else None,
        passes_trial=trial is not None and not is_void and trial.goals_met(challenger) > 0,
    )


def _how_it_counts(game: Game) -> Iterator[Item]:
    """The rule that applies to each person who had help, or who knew the deal."""
    rated = rated_seats(game)
    helped = [score for score in game.scores if not score.bot and score.is_helped and not score.knew_the_deal]
    if names := tuple(score.name for score in helped if score not in rated):
        yield Item(message("This game counts only as a game played for {names}.", names=names), "ui/warning")
    if names := tuple(score.name for score in helped if score in rated):
        text = message("Help came late for {names}: a rating can fall, but not rise.", names=names)
        yield Item(text, "ui/warning")
    if names := tuple(score.name for score in rated if score.learnt_it_late):
        text = message("{names} finished this deal in another game: a rating can fall, but not rise.", names=names)
        yield Item(text, "ui/undo")
    if names := tuple(score.name for score in game.scores if score.knew_the_deal and score not in rated):
        text = message("This deal was not new to {names}, so it counts for them only as a game played.", names=names)
        yield Item(text, "ui/undo")


def _help(game: Game) -> Iterator[Item]:
    people = [score for score in game.scores if not score.bot]
    if names := tuple(score.name for score in people if score.hinted):
        yield Item(counted("{names} took hints.", "{names} each took hints.", len(names), names=names), "ui/hint")
    if names := tuple(score.name for score in people if score.changed_hands):
        yield Item(message("A bot stood in for {names}.", names=names), "ui/bot")


def _changes(hall: HallOfFame, game: Game) -> Iterator[Item]:
    """What the game changed in the hall of fame, as things stood when it ended."""
    people = sorted((score for score in game.scores if not score.bot and score.is_earned), key=attrgetter("place"))
    if people:
        earlier = hall.counted[: hall.counted.index(game)]
        before, after = HallOfFame(earlier), HallOfFame([*earlier, game])
        yield from _challenge(after, game, people[0])
        yield from _records(before, after, game, people)
        yield from _wins(before, after, game, people[0])
        yield from _rivalry(after, people)


def _challenge(hall: HallOfFame, game: Game, score: Score) -> Iterator[Item]:
    if trial := trial_of(game.challenge):
        verdicts = (
            Item(message("The trial's goal was not met."), "ui/close"),
            Item(message("Trial passed! Its harder goal is still open."), "ui/check"),
            Item(message("Trial mastered: both goals met!"), "ui/score"),
        )
        yield verdicts[trial.goals_met(score)]
    elif (day := day_of(game.challenge)) and (days := Calendar.of(hall, score.name).streak(day)) > 1:
        yield Item(counted("Daily streak: {n} day.", "Daily streak: {n} days.", days), "ui/flame")


def _records(before: HallOfFame, hall: HallOfFame, game: Game, people: list[Score]) -> Iterator[Item]:
    """The records and personal bests that the game broke. A first game sets every record, and that is not told."""
    earlier = {record.title: record.value for record in before.records()}
    broken = [record for record in hall.records() if record.value > earlier.get(record.title, record.value)]
    for record in broken[:2]:
        text = message(
            "A house record for {name}! {record}: {value}.",
            name=record.holder.name,
            record=record.title,
            value=record.value,
        )
        yield Item(text, "ui/new")
    for score in people if game.is_standard and not broken else ():
        if 0 < before.person(score.name).best_glory < score.glory:
            yield Item(message("A best for {name}: {glory} Glory.", name=score.name, glory=score.glory), "ui/new")
            break


def _wins(before: HallOfFame, hall: HallOfFame, game: Game, score: Score) -> Iterator[Item]:
    person, earlier = hall.person(score.name), before.person(score.name)
    if not score.win or not game.is_standard:
        return
    if newly_beaten := beaten_bots(person) - beaten_bots(earlier):
        rival = LEVELS[max(newly_beaten, key=BOT_NAMES.index)].name
        text = message("{name} beats {rival} for the first time.", name=score.name, rival=rival)
        if (following := next_rival(person)) and following != next_rival(earlier):
            text = message("{news} Next: {rival}.", news=text, rival=LEVELS[following].name)
        yield Item(text, "ui/bot")
    elif not earlier.wins:
        yield Item(message("A first win for {name}.", name=score.name), "ui/score")
    if person.streak > 1:
        text = counted(
            "{name} has won {n} game in a row.", "{name} has won {n} games in a row.", person.streak, name=score.name
        )
        yield Item(text, "ui/flame")


def _rivalry(hall: HallOfFame, people: list[Score]) -> Iterator[Item]:
    """The head-to-head score between the two people who did best."""
    if len(people) < 2:
        return
    one, other = people[0].name, people[1].name
    rivalry = hall.person(one).rivalries().get(Rival.of(people[1]))
    if rivalry and sum(rivalry) > 1:
        text = message(
            "Head to head: {one} {ahead}, {other} {behind}.",
            one=one,
            other=other,
            ahead=rivalry.ahead,
            behind=rivalry.behind,
        )
        yield Item(text, "ui/oust")


def _new_ratings(hall: HallOfFame, game: Game) -> Iterator[NewRating]:
    scores = sorted(rated_seats(game), key=attrgetter("place"))
    histories = ratings(hall.counted) if scores else {}
    for score in scores:
        person = hall.person(score.name)
        rated = [result.game for result in person.results if result.score in rated_seats(result.game)]
        earlier, now = (NEWCOMER, *histories[person.key])[rated.index(game) :][:2]
        yield NewRating(game.scores.index(score), score.name, now, now - earlier)

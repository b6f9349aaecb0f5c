"""What a finished game has changed, for the result screen."""

from collections.abc import Iterator
from typing import NamedTuple

from ethnos.bots.levels import BOT_NAMES, LEVELS
from ethnos.people.daily import Calendar, day_of
from ethnos.people.facts import Game, Score, game_facts
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.index import Index
from ethnos.people.ladder import beaten_bots, next_rival
from ethnos.people.person import Rival
from ethnos.people.ratings import NEWCOMER, rated_seats, ratings
from ethnos.people.survey import house_of
from ethnos.people.trials import trial_of
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.state.messages import Message, counted, message


class Item(NamedTuple):
    text: Message
    icon: str


class News(NamedTuple):
    items: tuple[Item, ...] = ()
    """The weightiest first."""
    daily_score: Score | None = None
    """If the game is a daily deal that counts."""
    passes_trial: bool = False


def news_of(record: Record) -> News:
    """Empty if the game is not in the library, or only bots played."""
    house, wanted = house_of(Index()), game_facts(replay(record), "", 0)
    game = next((game for game in house.games if (game.id, game.fingerprint) == (wanted.id, wanted.fingerprint)), None)
    if game is None or all(score.bot for score in game.scores):
        return News()
    if game not in house.counted:
        return News((Item(_why_not_counted(game), "ui/warning"),))
    if game.challenge and not game.kept_its_seats:
        return News((Item(message("A seat changed hands, so the challenge does not count."), "ui/warning"),))
    before = HallOfFame([each for each in house.games if each.fingerprint != game.fingerprint or each.id != game.id])
    people = [score for score in game.scores if score.bot is None and not score.changed_hands]
    people.sort(key=lambda score: score.place)
    if not people:
        return News()
    items = (
        *_challenge(house, game, people[0]),
        *_records(before, house, game, people),
        *_wins(before, house, game, people[0]),
        *_rivalry(house, people),
        *_rating(house, game, people[0]),
    )
    trial = trial_of(game.challenge)
    return News(
        items,
        daily_score=people[0] if day_of(game.challenge) else None,
        passes_trial=trial is not None and trial.goals_met(people[0]) > 0,
    )


def _why_not_counted(game: Game) -> Message:
    if game.branch:
        return message("A branch of another game does not count in the hall of fame.")
    if day_of(game.challenge) and not game.secrets_opened:
        return message("Only the first try at a daily deal counts.")
    if game.secrets_opened:
        return message("Its secrets were opened, so this game does not count in the hall of fame.")
    return message("This game has a copy in the library, and does not count again.")


def _challenge(house: HallOfFame, game: Game, score: Score) -> Iterator[Item]:
    if trial := trial_of(game.challenge):
        verdicts = (
            Item(message("The trial's goal was not met."), "ui/close"),
            Item(message("Trial passed! Its harder goal is still open."), "ui/check"),
            Item(message("Trial mastered: both goals met!"), "ui/score"),
        )
        yield verdicts[trial.goals_met(score)]
    elif (day := day_of(game.challenge)) and (days := Calendar.of(house, score.name).streak(day)) > 1:
        yield Item(counted("Daily streak: {n} day.", "Daily streak: {n} days.", days), "ui/flame")


def _records(before: HallOfFame, house: HallOfFame, game: Game, people: list[Score]) -> Iterator[Item]:
    """A first game sets every record, which is no news."""
    earlier = {record.title: record.value for record in before.records()}
    broken = [record for record in house.records() if record.value > earlier.get(record.title, record.value)]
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


def _wins(before: HallOfFame, house: HallOfFame, game: Game, score: Score) -> Iterator[Item]:
    person, earlier = house.person(score.name), before.person(score.name)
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


def _rivalry(house: HallOfFame, people: list[Score]) -> Iterator[Item]:
    """Between the two people who did best."""
    if len(people) < 2:
        return
    one, other = people[0].name, people[1].name
    rivalry = house.person(one).rivalries().get(Rival.of(people[1]))
    if rivalry and sum(rivalry) > 1:
        text = message(
            "Head to head: {one} {ahead}, {other} {behind}.",
            one=one,
            other=other,
            ahead=rivalry.ahead,
            behind=rivalry.behind,
        )
        yield Item(text, "ui/oust")


def _rating(house: HallOfFame, game: Game, score: Score) -> Iterator[Item]:
    person = house.person(score.name)
    rated = [result.game for result in person.results if result.score in rated_seats(result.game)]
    if rated and rated[-1] is game:
        *_, earlier, now = NEWCOMER, *ratings(house.counted)[person.key]
        text = message(
            "Rating of {name}: {rating} ({change}).", name=score.name, rating=now, change=f"{now - earlier:+}"
        )
        yield Item(text, "ui/chart")

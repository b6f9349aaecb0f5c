"""The daily deal: the same game for everyone who plays on one day."""

from datetime import date, timedelta

from attrs import frozen

from ethnos.language import tr
from ethnos.people.counting import first_tries
from ethnos.people.facts import DAILY, Game, Score
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.names import against, person_key
from ethnos.records.record import Record, Seat
from ethnos.state.messages import Message, message

OPPONENTS = ("wanderer", "chaser", "smart")


def challenge_of(day: date) -> str:
    return f"{DAILY}{day.isoformat()}"


def day_of(challenge: str | None) -> date | None:
    """None unless the challenge is a daily deal."""
    try:
        return date.fromisoformat(challenge.removeprefix(DAILY)) if challenge else None
    except ValueError:
        return None


def daily_deal(day: date, person: Seat) -> Record:
    title = tr("Daily deal, {date}", date=day.isoformat())
    return Record(challenge_of(day), against(person, OPPONENTS), title=title, challenge=challenge_of(day))


@frozen
class Calendar:
    """One person's daily deals."""

    tries: dict[date, Game]
    """The first that was begun on each day."""
    scores: dict[date, Score]
    """Of the tries that count: finished, with no secret opened and no seat handed over."""

    @classmethod
    def of(cls, house: HallOfFame, name: str) -> "Calendar":
        tries = {
            day: game
            for (challenge, key), game in first_tries(house.games).items()
            if key == person_key(name) and (day := day_of(challenge))
        }
        scores = {
            day: score
            for game, score in house.person(name).results
            if (day := day_of(game.challenge)) and game.kept_its_seats
        }
        return cls(tries, scores)

    def streak(self, today: date) -> int:
        """Days in a row with a score. Today's may be still to come."""
        day = today if today in self.scores else today - timedelta(1)
        days = 0
        while day - timedelta(days) in self.scores:
            days += 1
        return days


def line_to_share(day: date, score: Score, par: int) -> Message:
    """It says nothing of the tribes or the cards."""
    return message(
        "Ethnos daily deal {date}: place {place} of {players}, {glory} Glory, par {par} ({difference})",
        date=day.isoformat(),
        place=score.place,
        players=1 + len(OPPONENTS),
        glory=score.glory,
        par=par,
        difference=f"{score.glory - par:+}",
    )

"""The daily deal: the same game for everyone who plays on one day."""

from datetime import date, timedelta

from attrs import evolve, frozen

from ethnos.language import tr
from ethnos.people.counting import first_tries
from ethnos.people.facts import Game, Score
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.names import against
from ethnos.records.record import DAILY, BranchPoint, Record, Seat, person_key
from ethnos.state.messages import Message, message

OPPONENTS = ("wanderer", "chaser", "smart")


def challenge_of(day: date) -> str:
    return f"{DAILY}{day.isoformat()}"


def day_of(challenge: str | None) -> date | None:
    """The day of a daily deal, or None if the challenge is something else."""
    try:
        return date.fromisoformat(challenge.removeprefix(DAILY)) if challenge else None
    except ValueError:
        return None


def daily_deal(day: date, person: Seat) -> Record:
    title = tr("Daily deal, {date}", date=day.isoformat())
    return Record(challenge_of(day), against(person, OPPONENTS), title=title, challenge=challenge_of(day))


def practice(first_try: Game, day: date, person: Seat) -> Record:
    """The day's deal for another try. It is marked as a branch of the first try, so that it counts under no name."""
    deal = daily_deal(day, person)
    return evolve(deal, branched_from=BranchPoint(0, deal.title or "", first_try.id))


@frozen
class Calendar:
    """One person's daily deals."""

    tries: dict[date, Game]
    """The first try that was begun on each day. If two merged names each have one, it is the one with a score."""
    scores: dict[date, Score]
    """The score of each try that was finished on a new deal, with no secret opened and no seat handed over."""

    @classmethod
    def of(cls, hall: HallOfFame, name: str) -> "Calendar":
        person, tries, scores = hall.person(name), {}, {}
        for game in reversed(first_tries(hall.games)):
            if person_key(game.scores[0].name) == person.key and (day := day_of(game.challenge)):
                tries[day] = game
        for game, score in sorted(person.results, key=lambda result: result.score.hinted):
            is_fair = game.kept_its_seats and not score.knew_the_deal
            if is_fair and (day := day_of(game.challenge)) and day not in scores:
                tries[day], scores[day] = game, score
        return cls(tries, scores)

    def is_ahead(self, day: date | None, today: date) -> bool:
        """Whether that day's deal can still count for this person, so that seeing another's try would spoil it."""
        return not self.tries[day].finished if day and day in self.tries else day == today

    def streak(self, today: date) -> int:
        """Days in a row with a score made without hints. Today's may be still to come."""
        day = today if today in self.scores else today - timedelta(1)
        days = 0
        while (score := self.scores.get(day - timedelta(days))) and not score.hinted:
            days += 1
        return days


def line_to_share(day: date, score: Score, par: int) -> Message:
    """A result to send to friends. It says nothing of the tribes or the cards."""
    line = message(
        "Ethnos daily deal {date}: place {place} of {players}, {glory} Glory, par {par} ({difference})",
        date=day.isoformat(),
        place=score.place,
        players=1 + len(OPPONENTS),
        glory=score.glory,
        par=par,
        difference=f"{score.glory - par:+}",
    )
    return message("{result}, with hints", result=line) if score.hinted else line

"""Whether each sentence of a review is true of its game."""

from collections import Counter
from itertools import pairwise
from statistics import fmean

from attrs import astuple

from ethnos import Band, Draw, Keep, Pass, TakeTroll, legal_moves
from ethnos.coach.notebook import Study, study
from ethnos.coach.review import BestMove, view_before
from ethnos.coach.story_words import story_lines
from ethnos.state.results import SOURCES
from tools.claims.played import Played
from tools.claims.reasons import check_reason


def puts_off_a_band(played, better):
    return played.recruits and not played.sizes and better.sizes


def dragon_is_near(played):
    state = played.start
    return len(state.dragons) == state.rules.dragons_to_end_age - 1 or played.risk_within(len(state.players)) > 0


def leaves_a_power(played, better):
    move, more = played.moves[0], better.moves[0]
    if isinstance(move, Keep):
        return len(played.hand) < len(better.hand)
    return move.value < more.value if isinstance(move, TakeTroll) else move == Pass()


# For each habit: whether the turn that was played shows it, given the better one.
HABITS = {
    "unused_powers": leaves_a_power,
    "last_dragon": lambda played, better: puts_off_a_band(played, better) and dragon_is_near(played),
    "late_bands": puts_off_a_band,
    "blind_draws": lambda played, better: played.moves == (Draw(),) and better.card in played.start.display,
    "poor_cards": lambda played, better: played.card and better.recruits,
    "poor_leaders": lambda played, better: (
        played.moves[0].leader is not better.moves[0].leader
        and Counter(played.moves[0].cards) == Counter(better.moves[0].cards)
    ),
    "idle_markers": lambda played, better: any(played.buys(kingdom) <= 0 for kingdom in played.marked - better.marked),
    "feeding": lambda played, better: played.given >= 3 and played.given > better.given,
    "small_bands": lambda played, better: (
        isinstance(played.moves[0], Band) and played.sizes[0] < max(better.sizes or [better.largest + 1])
    ),
}

# For the start of each verdict on a game: whether it holds, given the three parts of the margin.
MORALS = {
    "You won with help": lambda won, accuracy, own, rivals, cards: won and cards > 0,
    "You won by giving away less": lambda won, accuracy, own, rivals, cards: won and -own < rivals,
    "You won, though": lambda won, accuracy, own, rivals, cards: won and -own >= rivals,
    "You played well": lambda won, accuracy, own, rivals, cards: (
        not won and accuracy >= 80 and cards < min(0, own + rivals)
    ),
    "The cards cost you more": lambda won, accuracy, own, rivals, cards: not won and cards < own,
    "The cards were against you": lambda won, accuracy, own, rivals, cards: not won and own < cards < 0,
    "The cards cost you as much": lambda won, accuracy, own, rivals, cards: not won and own == cards,
    "It was your decisions": lambda won, accuracy, own, rivals, cards: not won and own + rivals < 0 and own < cards,
    "You gave away a little": lambda won, accuracy, own, rivals, cards: not won and -5 < cards <= own + rivals < 0,
    "You gave away no more": lambda won, accuracy, own, rivals, cards: not won and own + rivals >= 0,
}


def checked_story(game, seat):
    """The sentences of a finished game's review, once they are known to be true."""
    progress = Study({})
    while progress.story is None:
        progress = study(game.record, seat, progress.verdicts)
    story, verdicts = progress.story, progress.verdicts
    lines = story_lines(story)
    check_summary(game, seat, lines)
    if story.blow:
        assert story.split.cards < 0
        check_blow(game, seat, story.blow)
    if story.gap:
        check_gap(game, seat, story.gap)
    moves = [mistake.move for lapses in story.habits for mistake in lapses.mistakes]
    assert len(moves) == len(set(moves)) and sum(lapses.cost for lapses in story.habits) <= story.grade.given_away + 0.2
    for lapses in story.habits:
        for mistake in lapses.mistakes:
            played, better = check_finding(game, seat, mistake, verdicts[mistake.move])
            assert HABITS[lapses.habit.id](played, better), (lapses.habit.id, played.moves, better.moves)
            lines.append(mistake.why)
    for finding in story.findings:
        check_finding(game, seat, finding, verdicts[finding.move])
        lines.append(finding.why)
    return lines


def check_summary(game, seat, lines):
    grade, margin, moral = (dict(line.values) for line in lines[:3])
    by_age = [dict(line.values) for line in lines[3 : 3 + game.final.age]]
    assert all(0 <= each["accuracy"] <= 100 for each in (grade, *by_age))
    assert abs(sum(float(str(age["glory"])) for age in by_age) - grade["glory"]) < 0.7
    glory = game.final.glory
    truth = glory[seat] - fmean(each for other, each in enumerate(glory) if other != seat)
    stated = margin.get("glory", 0) * (-1 if "below" in lines[1].text else 1)
    parts = dict(margin["sources"].values)
    parts |= {"own": -parts["own"], "cards": parts["cards"] * (-1 if "cards cost" in margin["sources"].text else 1)}
    assert abs(truth - stated) <= 0.5 and sum(parts.values()) == stated and parts["own"] == -grade["glory"]
    (holds,) = (check for start, check in MORALS.items() if lines[2].text.startswith(start))
    assert not moral and holds(seat in game.final.winners, grade["accuracy"], **parts), (str(lines[2]), parts)


def check_gap(game, seat, gap):
    def paid(each):
        earned = [astuple(age.earnings[each]) for age in game.final.history]
        return [sum(amounts) for amounts in zip(*((sum(kingdoms), *rest) for kingdoms, *rest in earned), strict=True)]

    pairs = dict(zip(SOURCES.values(), zip(paid(game.final.winners[0]), paid(seat), strict=True), strict=True))
    assert seat not in game.final.winners and gap[1:] == pairs[gap.source]
    assert gap.winners - gap.own == max(theirs - own for theirs, own in pairs.values())


def check_blow(game, seat, blow):
    """Between the move that it names and the player's next."""
    start, *rest = game.states[blow.after - 1 :]
    until = next(index for index, state in enumerate(rest) if state.to_move in (seat, None))
    stretch = [start, *rest[: until + 1]]
    ends = [
        before
        for before, after in pairwise(stretch)
        if before.age_ender is None and (after.age_ender is not None or after.history != before.history)
    ]
    assert start.turn == seat
    assert [(state.age, len(state.hands[seat])) for state in ends] == [blow[2:]] * (blow.age_ended is not None)


def check_finding(game, seat, finding, verdict):
    """Returns the move that was played and the other one, each played out to the end of its turn."""
    state, seen = game.states[finding.move - 1], view_before(game, finding.move)
    assert state.turn == seat and game.moves[finding.move - 1] == finding.played
    assert finding.better != finding.worse and {finding.better, finding.worse} <= set(legal_moves(state))
    played, other = verdict.played.option(seen), verdict.other.option(seen)
    better, worse = (played, other) if isinstance(finding, BestMove) else (other, played)
    check_reason(state, finding.why, better, [worse])
    return Played(state, played), Played(state, other)

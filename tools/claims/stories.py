"""Whether each sentence of a review is true of its game."""

from collections import Counter
from statistics import fmean

from attrs import astuple

from ethnos import Band, Draw, Keep, Pass, TakeTroll, legal_moves
from ethnos.coach.notebook import Study, study
from ethnos.coach.passages import Kind, passages
from ethnos.coach.review import BestMove, view_before
from ethnos.coach.story_words import lucky_turn_line
from ethnos.state.cards import without
from ethnos.state.phases import Question
from ethnos.state.results import SOURCES
from tools.claims.played import Played, real_turn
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
    """The sentences of a finished game's review, once they are known to be true.

    They come from the list that every screen tells the story from.
    """
    progress = Study({})
    while progress.story is None:
        progress = study(game.record, seat, progress.verdicts)
    story, verdicts = progress.story, progress.verdicts
    told, lines = passages(story), []
    if not check_summary(game, seat, told):
        return [told[0].title]
    if story.gap:
        check_gap(game, seat, story.gap)
    habits = [passage for passage in told if passage.kind is Kind.HABIT]
    moves = [mistake.move for passage in habits for mistake in passage.moments]
    assert len(moves) == len(set(moves)) and -sum(passage.glory for passage in habits) <= story.grade.given_away + 0.2
    for lapses, passage in zip(story.habits, habits, strict=True):
        assert len(passage.moments) == dict(passage.title.values)["count"] > 1
        for mistake in passage.moments:
            played, better = check_finding(game, seat, mistake, verdicts[mistake.move])
            assert HABITS[lapses.habit.id](played, better), (lapses.habit.id, played.moves, better.moves)
            lines.append(mistake.why)
    for passage in told:
        lines += [passage.title, *(remark.text for remark in passage.remarks)]
        for moment in passage.moments if passage.kind is not Kind.HABIT else ():
            if passage.kind is Kind.LUCK:
                check_luck(game, seat, moment)
            else:
                check_finding(game, seat, moment, verdicts[moment.move])
    return lines


def is_stood_in(game, number):
    """Whether a bot made this move for a person."""
    seat = game.states[number - 1].turn
    holders = [each.bot for each in game.record.handovers if each.seat == seat and each.move < number]
    return not game.record.players[seat].bot and any(holders[-1:])


def check_summary(game, seat, told):
    """Returns whether the player had any turn to review."""
    summary, *rest = told
    turns = [
        n for n, state in enumerate(game.states[:-1], 1) if (state.turn, state.question) == (seat, Question.ACTION)
    ]
    stood_in = sum(is_stood_in(game, number) for number in turns)
    if stood_in == len(turns):
        assert "accuracy" not in summary.title.text and not rest
        return False
    margin_line, last_line = (remark.text for remark in summary.remarks)
    grade, margin, last = (dict(line.values) for line in (summary.title, margin_line, last_line))
    by_age = [values for remark in rest[0].remarks if "accuracy" in (values := dict(remark.text.values))]
    assert all(0 <= each["accuracy"] <= 100 for each in (grade, *by_age))
    assert abs(sum(float(str(age["glory"])) for age in by_age) - grade["glory"]) < 0.7 or stood_in
    glory, sources, bot = game.final.glory, margin["sources"], 0
    truth = glory[seat] - fmean(each for other, each in enumerate(glory) if other != seat)
    stated = margin.get("glory", 0) * (-1 if "below" in margin_line.text else 1)
    if "bot's" in sources.text:
        bot, sources = (dict(sources.values)[key] for key in ("glory", "others"))
    parts = dict(sources.values)
    parts |= {"own": -parts["own"], "cards": parts["cards"] * (-1 if "cards cost" in sources.text else 1)}
    assert abs(truth - stated) <= 0.5 and sum(parts.values()) - bot == stated and parts["own"] == -grade["glory"]
    luck = [passage.glory for passage in told if passage.kind is Kind.LUCK]
    assert not luck or (sum(luck), len(luck)) == (parts["cards"], game.final.age)
    if stood_in:
        assert last["n"] == stood_in
    else:
        (holds,) = (check for start, check in MORALS.items() if last_line.text.startswith(start))
        assert not bot and holds(seat in game.final.winners, grade["accuracy"], **parts), (str(last_line), parts)
    return True


def check_gap(game, seat, gap):
    def paid(each):
        earned = [astuple(age.earnings[each]) for age in game.final.history]
        return [sum(amounts) for amounts in zip(*((sum(kingdoms), *rest) for kingdoms, *rest in earned), strict=True)]

    pairs = dict(zip(SOURCES.values(), zip(paid(game.final.winners[0]), paid(seat), strict=True), strict=True))
    assert seat not in game.final.winners and gap[1:] == pairs[gap.source]
    assert gap.winners - gap.own == max(theirs - own for theirs, own in pairs.values())


# For each kind of luck: whether it is what happened in the turn `it`, for the player in `seat`.
LUCK = {
    "Age {age} ended at": lambda it, seat, age: it.end.age_ender is not None or it.end.history != it.start.history,
    "Age {age} ended with": lambda it, seat, age, n: (
        LUCK["Age {age} ended at"](it, seat, age) and len(it.before_draw.hands[seat]) == n
    ),
    "your draw woke": lambda it, seat: it.seat == seat and len(it.end.dragons) > len(it.start.dragons),
    "you drew": lambda it, seat, card: it.seat == seat and without(it.end.hands[seat], it.hand) == (card,),
    "the {count} cards": lambda it, seat, count: it.seat == seat and len(it.end.hands[seat]) - len(it.hand) == count,
    "{name} woke": lambda it, seat: len(it.end.dragons) > len(it.start.dragons),
    "{name} had {count}": lambda it, seat, count: len(it.sizes) == count,
    "{name} had a band": lambda it, seat, size, kingdoms=(): (it.sizes, it.marked) == ([size], set(kingdoms)),
    "{name} took": lambda it, seat, card: it.card is card,
}


def check_luck(game, seat, turn):
    state, what = game.states[turn.move - 1], dict(lucky_turn_line(turn).values)["what"]
    (holds,) = (check for start, check in LUCK.items() if what.text.startswith(start))
    values = dict(what.values)
    if "name" in values:
        assert values.pop("name") == game.record.names[state.turn] and state.turn != seat
    assert state.question is Question.ACTION
    assert holds(Played(state, real_turn(game, turn.move)), seat, **values), (turn.move, str(what))


def check_finding(game, seat, finding, verdict):
    """Returns the turn that was played and the other one. The turn that was played comes from the record itself."""
    state, seen = game.states[finding.move - 1], view_before(game, finding.move)
    assert state.turn == seat and game.moves[finding.move - 1] == finding.played and not is_stood_in(game, finding.move)
    assert finding.better != finding.worse and {finding.better, finding.worse} <= set(legal_moves(state))
    played, other = real_turn(game, finding.move), verdict.other.option(seen).turn.moves
    better, worse = (played, other) if isinstance(finding, BestMove) else (other, played)
    check_reason(state, finding.why, better, [worse])
    return Played(state, played), Played(state, other)

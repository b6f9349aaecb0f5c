"""The last screen of a game: the winner gets a cup, above the game's highlights and what it changed for people."""

from collections.abc import Sequence
from functools import partial

from ethnos.coach.story_words import signed
from ethnos.language import tr
from ethnos.match.starting import branched
from ethnos.people.facts import scores
from ethnos.people.trial_words import goal_text
from ethnos.people.trials import trial_of
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.news import GameNews
from ethnos.scenes.replay.analysis import AnalysisScene
from ethnos.scenes.replay.highlights import highlights
from ethnos.scenes.replay.podium import paint_cup, paint_podium
from ethnos.scenes.replay.standing_chart import StandingsChart
from ethnos.scenes.seating import Seating
from ethnos.scenes.setup.presets import fresh_seed
from ethnos.state.rules import Rules
from ethnos.state.scoring import final_merit
from ethnos.state.view import onlooker_view
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened, width
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.palette import GOLD, INK, NIGHT, SAND, WHITE
from ethnos.ui.spots import MAIN_KEY, Line
from ethnos.ui.widgets import Button, button_row, draw_lines, lines_height, sheet

AWARD_SECONDS = 2.5
RANK_HEIGHT, LEAST_CHART, LEAST_BAR = 24, 70, 20


class FinalScene(Scene):
    def __init__(self, app: App, game: Replay) -> None:
        super().__init__(app)
        self.game, self.seating, self.view = game, Seating.of(game.record), onlooker_view(game.final)
        self.chart, self.news = StandingsChart(game), GameNews(app, game.record)
        self.highlights, self.goals = highlights(game), goal_verdicts(game)
        self._award = 0.0 if app.pace else 1.0
        self._cups: list[Point] = []
        app.sound("victory")

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.view.rules, len(self.view.players)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        winners = self.view.winners
        title = tr("{name} wins!", name=self.seating.names[winners[0]]) if len(winners) == 1 else tr("A shared win!")
        foot, body = sheet(canvas, *self.sheet_size(canvas), title).cut_bottom(20)
        podium, notes = body.cut_top(144)
        winners, ranking = podium.cut_left(230)
        self._cups = paint_podium(canvas, winners, self.seating, self.view)
        self._paint_ranking(canvas, ranking.cut_left(4)[1])
        self._paint_notes(canvas, notes.inset(0, 3))
        button_row(canvas, foot, self.look_back())
        button_row(canvas, foot, self.play_again(), "right")

    def sheet_size(self, canvas: Canvas) -> Size:
        return 628, min(canvas.rect.h - 12, 344)

    def must_be_told(self) -> list[Line]:
        return [*self.news.caveats, *self.goals]

    def _paint_ranking(self, canvas: Canvas, area: Rect) -> None:
        """Everyone in order, and the chart if there is room for it."""
        view = self.view
        merits = [final_merit(view, seat) for seat in view.seats]
        seats = sorted(view.seats, key=merits.__getitem__, reverse=True)
        listing, spare = area.cut_top(RANK_HEIGHT * len(seats))
        if spare.h >= LEAST_CHART:
            self.chart.paint(canvas, spare, legend=False)
        else:
            listing = area
        for seat, row in zip(seats, listing.rows(listing.h // len(seats), len(seats)), strict=True):
            self._paint_rank(canvas, row.cut_bottom(1)[1], seat, 1 + sum(merit > merits[seat] for merit in merits))

    def _paint_rank(self, canvas: Canvas, row: Rect, seat: int, place: int) -> None:
        """One player's row: place, name, new rating, Glory, and a bar as long as their share of the winner's Glory."""
        glory, face = self.view.glory, self.seating.faces[seat]
        canvas.fill(row, NIGHT)
        canvas.frame(row, GOLD if place == 1 else INK)
        number, rest = row.inset(7, 0).cut_left(14)
        score, rest = rest.cut_right(max(width(str(each), HEADING) for each in glory) + 8)
        picture, rest = rest.cut_left(34 if row.h > 32 else 20)
        emblem, rest = rest.cut_left(15)
        name, bar = rest.cut_left(132)
        if ratings := self.news.ratings:
            words = {
                each: tr("Rating {rating} ({change})", rating=new.rating, change=signed(new.change))
                for each, new in ratings.items()
            }
            rating, bar = bar.cut_left(max(map(width, words.values())) + 6)
            canvas.text(words.get(seat, ""), rating, SAND)
        canvas.text(str(place), number, SAND)
        canvas.paste_centred(face.portrait if row.h > 32 else face.icon, picture.moved(-1, 0).centre)
        canvas.paste_centred(self.seating.emblem(seat), emblem.moved(-1, 0).centre)
        canvas.text(shortened(self.seating.names[seat], name.w - 2), name, GOLD if place == 1 else WHITE)
        if bar.w >= LEAST_BAR:
            length = bar.w * glory[seat] // max(1, *glory)
            canvas.fill(bar.centred(bar.w, 8).cut_left(length)[0], self.seating.ink(seat))
        canvas.text(str(glory[seat]), score, GOLD, "right", HEADING)

    def _paint_notes(self, canvas: Canvas, area: Rect) -> None:
        """The highlights, beside the news if there is any or if it may still come. They give way to long caveats."""
        needed, (left, right) = self.must_be_told(), area.columns(2, gap=4)
        if not needed and not self.news.lines and self.news.task.is_done:
            _paint_notice_board(canvas, area, tr("Highlights"), self.highlights)
            return
        if _how_many_fit(needed, right) == len(needed):
            _paint_notice_board(canvas, left, tr("Highlights"), self.highlights)
            area = right
        _paint_notice_board(canvas, area, tr("For the record"), [*needed, *self.news.lines])
        button_row(canvas, area.inset(4).cut_top(17)[0], self.news.buttons, "right")

    def look_back(self) -> list[Button]:
        app, game = self.app, self.game
        return [
            Button("title", tr("Title"), app.go.title, "ui/left"),
            Button("analysis", tr("Charts"), lambda: app.push(AnalysisScene(app, game)), "ui/chart"),
            Button("watch", tr("Watch the replay"), partial(app.go.watch, game), "ui/eye"),
            Button("review", tr("Review"), partial(app.go.review, game), "ui/hint"),
            Button("copy seed", "", partial(app.copy_seed, game.record.seed), "ui/copy", tip=tr("Copy the seed")),
        ]

    def play_again(self) -> list[Button]:
        go, record = self.app.go, self.game.record
        same_deal = branched(record, 0, [seat.bot for seat in record.players])
        tip = tr("The same players, and a new deal")
        return [
            Button("same deal", tr("Same deal again"), partial(go.game, same_deal), "ui/undo"),
            Button("rematch", tr("Rematch"), lambda: go.game(record.rematch(fresh_seed)), "ui/dice", (MAIN_KEY,), tip),
        ]

    def paint_motion(self, canvas: Canvas) -> None:
        for place in self._cups:
            paint_cup(canvas, place, self._award)

    def update(self, seconds: float) -> None:
        was_waiting = not self.news.task.is_done
        self.news.update()
        if was_waiting and self.news.task.is_done:
            self.app.repaint()
        if self._award < 1:
            self._award += seconds / AWARD_SECONDS / self.app.pace if self.app.pace else 1
            self.app.stale = True

    def is_moving(self) -> bool:
        return self._award < 1

    def is_telling(self) -> bool:
        return self._award < 1

    def skip(self) -> None:
        self._award = 1.0


def goal_verdicts(game: Replay) -> list[Line]:
    """A trial's goals, each with a tick or a cross. Empty for any other game, and for a try that had help."""
    if not (trial := trial_of(game.record.challenge)) or (score := scores(game)[0]).is_helped:
        return []
    goal, harder_goal = map(goal_text, trial.goals)
    texts = tr("Goal: {goal}", goal=goal), tr("Harder goal, as well: {goal}", goal=harder_goal)
    met = trial.goals_met(score)
    return [Line(text, "ui/check" if index < met else "ui/close") for index, text in enumerate(texts)]


def _heading_and_room(board: Rect) -> tuple[Rect, Rect]:
    return board.inset(7, 4).cut_top(18)


def _how_many_fit(lines: Sequence[Line], board: Rect) -> int:
    room = _heading_and_room(board)[1]
    return max(count for count in range(len(lines) + 1) if lines_height(lines[:count], room.w) <= room.h)


def _paint_notice_board(canvas: Canvas, area: Rect, title: str, lines: Sequence[Line]) -> None:
    """The first lines, as many as fit whole."""
    canvas.panel("panel/cloth", area)
    heading, room = _heading_and_room(area)
    canvas.text(title, heading, GOLD)
    count = _how_many_fit(lines, area)
    gap = min(5, (room.h - lines_height(lines[:count], room.w)) // max(1, count))
    for line in lines[:count]:
        room = draw_lines(canvas, room, [line], WHITE).cut_top(gap)[1]

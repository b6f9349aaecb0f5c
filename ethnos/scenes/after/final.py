"""The last screen of a game: the winner is crowned."""

from functools import partial

from PIL import Image, ImageDraw

from ethnos.language import tr
from ethnos.match.starting import branched
from ethnos.records.replay import Replay
from ethnos.scenes.after.analysis import AnalysisScene
from ethnos.scenes.after.chart import StandingsChart
from ethnos.scenes.after.review import ReviewScene
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.setup.presets import fresh_seed
from ethnos.scenes.table.motions import burst
from ethnos.state.results import Decider
from ethnos.state.rules import Rules
from ethnos.state.scoring import final_merit, verdict
from ethnos.state.view import onlooker_view
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import GRAND, HEADING, shortened
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.palette import GOLD, INK, NIGHT, ORANGE, RED, RUST, SAND, WHITE, WINE, WOOD
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.tweens import ease_out, part
from ethnos.ui.widgets import Button, button_row, sheet

CROWNING_SECONDS = 2.5


class FinalScene(Scene):
    def __init__(self, app: App, game: Replay) -> None:
        super().__init__(app)
        self.game, self.seating, self.view = game, Seating.of(game.record), onlooker_view(game.final)
        self.chart = StandingsChart(game)
        self._crowning = 0.0 if app.pace else 1.0
        self._heads: list[Point] = []
        app.sound("victory")

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.view.rules, len(self.view.players)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        winners = self.view.winners
        title = tr("{name} wins!", name=self.seating.names[winners[0]]) if len(winners) == 1 else tr("A shared win!")
        again, body = sheet(canvas, 600, 316, title).cut_bottom(20)
        look_back, body = body.cut_bottom(24)
        seed, body = body.cut_bottom(22)
        reason, podium = body.cut_bottom(22)
        honours, ranking = podium.moved(0, 3).cut_left(240)
        self._paint_honours(canvas, honours)
        self._paint_ranking(canvas, ranking.cut_left(6)[1])
        canvas.text(self._reason(), reason.moved(0, 3), INK, "centre")
        record = self.game.record
        text = shortened(tr("Seed: {seed}", seed=record.seed), seed.w - 60)
        after = canvas.text(text, seed.cut_top(18)[0].moved(-10, 0), WOOD, "centre").right
        copy = Button("copy seed", "", partial(self.app.copy_seed, record.seed), "ui/copy", tip=tr("Copy the seed"))
        button_row(canvas, Rect(after + 4, seed.y, 20, 18), [copy])
        button_row(canvas, look_back.cut_top(20)[0], self._look_back(), "centre")
        button_row(canvas, again, self._play_again(), "centre")

    def _paint_honours(self, canvas: Canvas, area: Rect) -> None:
        """The winners' shields in a blaze, above the tribes of the game."""
        view = self.view
        stands = area.centred(36 * len(view.winners), 28).moved(0, -20).columns(len(view.winners))
        canvas.paste(_blaze(area.size, (area.w // 2, stands[0].y - area.y)), area.corner)
        canvas.panel("panel/frame", area)
        self._heads = [(stand.centre[0], stand.y - 13) for stand in stands]
        for seat, stand in zip(view.winners, stands, strict=True):
            canvas.paste_centred(self.seating.emblem(seat, "large"), stand.centre)
        glory = tr("{glory} Glory", glory=view.glory[view.winners[0]])
        canvas.text(glory, area.centred(area.w, 30).moved(0, 22), GOLD, "centre", GRAND)
        step = min(36, (area.w - 40) // (len(view.tribes) - 1))
        for index, tribe in enumerate(view.tribes):
            x = area.centre[0] + step * index - step * (len(view.tribes) - 1) // 2
            canvas.paste_centred(f"portrait/{tribe}", (x, area.bottom - 19))

    def _paint_ranking(self, canvas: Canvas, area: Rect) -> None:
        """Everyone in order, and the chart if there is room for it."""
        view = self.view
        merits = [final_merit(view, seat) for seat in view.seats]
        seats = sorted(view.seats, key=merits.__getitem__, reverse=True)
        listing, spare = area.cut_top(26 * len(seats))
        if spare.h >= 80:
            self.chart.paint(canvas, spare.cut_top(2)[1], legend=False)
        else:
            listing = area
        for seat, row in zip(seats, listing.rows(listing.h // len(seats), len(seats)), strict=True):
            won = seat in view.winners
            canvas.panel("panel/wood_lit" if won else "panel/wood", row)
            place, rest = row.inset(10, 0).cut_left(16)
            score, name = rest.cut_right(60)
            canvas.text(str(1 + sum(merit > merits[seat] for merit in merits)), place, SAND)
            canvas.paste_centred(self.seating.emblem(seat), (name.x + 5, name.centre[1]))
            canvas.text(self.seating.names[seat], name.cut_left(16)[1], GOLD if won else WHITE)
            canvas.text(str(view.glory[seat]), score, GOLD, "right", HEADING)

    def _reason(self) -> str:
        winners, decider = verdict(self.view)
        markers = sum(self.view.players[winners[0]].markers)
        return {
            Decider.GLORY: tr("The most Glory wins."),
            Decider.MARKERS: tr("Tied on Glory, so the most markers in kingdoms won: {markers}.", markers=markers),
            Decider.BANDS: tr("Tied on Glory and markers, so the larger bands of the last Age won."),
            Decider.SHARED: tr("Tied on Glory, markers and bands alike."),
        }[decider]

    def _look_back(self) -> list[Button]:
        app, game = self.app, self.game
        return [
            Button("analysis", tr("Charts"), lambda: app.push(AnalysisScene(app, game)), "ui/chart"),
            Button("watch", tr("Watch the replay"), partial(app.go.watch, game), "ui/eye"),
            Button("review", tr("Review"), lambda: app.push(ReviewScene(app, game)), "ui/hint"),
        ]

    def _play_again(self) -> list[Button]:
        app, record = self.app, self.game.record

        def rematch() -> None:
            app.go.game(record.afresh(fresh_seed()))

        return [
            Button("title", tr("Title"), app.go.title, "ui/left"),
            Button(
                "same deal",
                tr("Same deal again"),
                partial(app.go.game, branched(record, 0, [seat.bot for seat in record.players])),
                "ui/undo",
            ),
            Button("rematch", tr("Rematch"), rematch, "ui/dice", (MAIN_KEY,), tr("The same players, and a new deal")),
        ]

    def paint_motion(self, canvas: Canvas) -> None:
        t = self._crowning
        for x, y in self._heads:
            canvas.paste_centred("ui/crown_large", (x, y - round(36 * (1 - ease_out(part(t, 0, 0.4))))))
            for start in (0.35, 0.5, 0.65):
                if start < t < start + 0.35:
                    burst((x, y + 14), 56, "ui/new")(canvas, part(t, start, start + 0.35))

    def update(self, seconds: float) -> None:
        if self._crowning < 1:
            self._crowning += seconds / CROWNING_SECONDS / self.app.pace if self.app.pace else 1
            self.app.stale = True

    def is_telling(self) -> bool:
        return self._crowning < 1

    def skip(self) -> None:
        self._crowning = 1.0


def _blaze(size: Size, centre: Point) -> Image.Image:
    image = Image.new("RGB", size, WINE)
    x, y = centre
    draw = ImageDraw.Draw(image)
    for angle in range(7, 360, 30):
        draw.pieslice((x - 300, y - 300, x + 300, y + 300), angle, angle + 15, RED)
    for radius, colour in ((39, RUST), (36, ORANGE), (33, WINE), (31, NIGHT)):
        draw.ellipse((x - radius - 1, y - radius, x + radius, y + radius), colour)
    return image

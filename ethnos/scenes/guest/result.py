"""A hosted game's result, with its lasting link, its record and the offer of a rematch."""

from functools import partial

from ethnos.hosting.table import HostedTable
from ethnos.language import say, tr
from ethnos.match.starting import branched
from ethnos.people.news import News
from ethnos.records.writer import record_text
from ethnos.scenes.app import App
from ethnos.scenes.forms.table_menu import rematch_buttons, rematch_line, way_home
from ethnos.scenes.guest import sheets
from ethnos.scenes.guest.table import save_trouble
from ethnos.scenes.replay.result import FinalScene
from ethnos.ui.canvas import Canvas
from ethnos.ui.page.platform import PagePlatform
from ethnos.ui.spots import Line
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row

GAME_LINK = "game link"


class HostedResult(FinalScene):
    def __init__(self, app: App, table: HostedTable, seat: int | None) -> None:
        super().__init__(app, table.match.as_replay())
        self.hosted, self.seat = table, seat
        if not app.is_member:  # the rest tells of other games
            self.news.sift = lambda news: News(news.caveats, ratings=() if seat is None else news.ratings)

    @property
    def link(self) -> str:
        return self.app.host.server.url(self.hosted.listing.game_link)

    @property
    def rematch_line(self) -> str | None:
        return rematch_line(self.app.host, self.hosted, self.app.visitor)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.game.record.names != self.hosted.match.record.names:
            self.app.go.title()  # which shows this result afresh

    def back(self) -> None:
        self.app.sheets.append(partial(sheets.menu, self.app, self.hosted))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        top = canvas.rect.centred(*self.sheet_size(canvas)).inset(10, 7).cut_top(BUTTON_HEIGHT)[0]
        link, *download = self.keepsakes()
        button_row(canvas, top, [link])
        button_row(canvas, top, download, "right")

    def must_be_told(self) -> list[Line]:
        lines = ((self.rematch_line, "ui/dice"), (save_trouble(self.hosted.match), "ui/warning"))
        return [*(Line(say(words), icon) for words, icon in lines if words), *super().must_be_told()]

    def keepsakes(self) -> list[Button]:
        app, record = self.app, self.game.record

        def copy() -> None:
            app.platform.copy(self.link)
            app.notify(tr("The link is on the clipboard. Anyone who has it can watch this game."))

        buttons = [Button(GAME_LINK, tr("Copy the link"), copy, "ui/copy")]
        if isinstance(app.platform, PagePlatform):  # the window has the game in its library
            name, text = f"ethnos-{(record.played or '')[:10]}.json", record_text(record, ended=True)
            buttons.append(Button("download", tr("Download"), partial(app.platform.download, name, text), "ui/export"))
        return buttons

    def look_back(self) -> list[Button]:
        home = way_home(self.app.host, self.app.visitor) or Button("menu", tr("Menu"), self.back, "ui/menu")
        return [home, *(button for button in super().look_back() if button.name not in ("title", "copy seed"))]

    def play_again(self) -> list[Button]:
        app, record = self.app, self.game.record
        rematch = rematch_buttons(app.host, self.hosted, app.visitor)
        again = partial(app.go.game, branched(record, 0, [seat.bot for seat in record.players]))
        same_deal = Button(
            "same deal", tr("Same deal, alone"), again, "ui/undo", tip=tr("Play this deal alone, against bots")
        )
        return [*([same_deal] if app.is_member and len(rematch) < 2 else []), *rematch]

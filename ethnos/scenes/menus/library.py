"""The library of saved games. Only the rows on show are read, so its length does not matter."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from attrs import evolve

from ethnos.hosting.stored_tables import stored_tables
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.people.index import Index
from ethnos.records import library
from ethnos.records.library import SavedGame, Summary
from ethnos.records.record import LONGEST_TITLE, Record
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import AskText, Confirm, FileDialog
from ethnos.scenes.setup.presets import RULE_SET_NAMES
from ethnos.state.messages import EthnosError, message
from ethnos.state.rules import RULE_SETS
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, SAND, WHITE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line, Spot, Tip
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button_row, scroll_bar, sheet

ROW_HEIGHT = 37
SHOWN = 7


class LibraryScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.first = self.chosen = 0
        self._online = stored_tables()
        self.returned()

    def returned(self) -> None:
        self.games: list[SavedGame] = []
        self._if_empty = message("Games are saved here as you play. You can also drop a record on the window.")
        try:
            self.games = library.saved_games()
        except EthnosError as error:
            self._if_empty = error.reason
        self.chosen = max(0, min(self.chosen, len(self.games) - 1))
        self._summaries: dict[Path, Summary] = {}
        self._finished_ids = cache(_finished_ids)

    def summary(self, game: SavedGame) -> Summary:
        if game.path not in self._summaries:
            self._summaries[game.path] = library.summarise(game.path)
        return self._summaries[game.path]

    def _is_leftover(self, summary: Summary) -> bool:
        return summary.record is not None and not summary.winners and summary.record.game_id in self._finished_ids()

    def _is_friends(self, record: Record | None) -> bool:
        return record is not None and record.game_id in self._online.of_friends

    def _is_online(self, record: Record | None) -> bool:
        return self._is_friends(record) or (record is not None and record.id in self._online.own)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, tr("Saved games")).cut_bottom(20)
        listing = body.moved(0, 2).cut_top(SHOWN * ROW_HEIGHT)[0]
        bar, rows = listing.cut_right(19 if len(self.games) > SHOWN else 0)
        self.first = max(0, min(self.first, len(self.games) - SHOWN))
        for index, row in zip(range(self.first, len(self.games)), rows.rows(ROW_HEIGHT, SHOWN), strict=False):
            self._paint_row(canvas, row, index)
        scroll_bar(canvas, bar, self.first, SHOWN, len(self.games), partial(setattr, self, "first"))
        button_row(canvas, foot, [Button("back", tr("Back"), self.back, "ui/left")])
        if self.games:
            button_row(canvas, foot, self._actions(self.games[self.chosen]), "right")
        else:
            canvas.paragraph(say(self._if_empty), body.centred(400, 60), WOOD, "centre")

    def _paint_row(self, canvas: Canvas, row: Rect, index: int) -> None:
        game = self.games[index]
        summary = self.summary(game)
        record = summary.record
        players = ", ".join(record.names) if record else game.path.name
        labels = _labels(record) if record else []
        if self._is_leftover(summary):
            labels.insert(0, Line(tr("Left over from a finished game"), "ui/copy"))
        if self._is_online(record):
            labels.insert(0, Line(tr("Played online"), "phone/icon"))
        notes = [Line(players), *labels]
        if summary.error:
            notes.append(Line(say(summary.error), "ui/warning"))
        tip = partial(Tip, record.title or "" if record else "", notes)
        pointed = canvas.add(Spot(f"game {index}", row, partial(setattr, self, "chosen", index), tip))
        canvas.panel("panel/wood_lit" if index == self.chosen else "panel/wood", row)
        top, bottom = row.inset(9, 4).rows(14, 2)
        when, name = top.cut_right(125)
        remark, status = bottom.cut_right(270 if labels else 190 if record else 0)
        title = f"{record.title} · {players}" if record and record.title else players
        canvas.text(shortened(title, name.w), name, GOLD if pointed or index == self.chosen else WHITE)
        canvas.text(f"{game.modified:%Y-%m-%d %H:%M}", when, SAND, "right")
        icon, text = _status(summary)
        canvas.paste_centred(icon, (status.x + 5, status.centre[1]))
        canvas.text(shortened(text, status.w - 14), status.cut_left(14)[1], CORAL if summary.error else SAND)
        if labels:
            words = remark.cut_right(14 * len(labels))[1]
            canvas.text(shortened(labels[0].text, words.w), words, SAND, "right")
            for place, label in enumerate(labels):
                canvas.paste_centred(label.icon or "", (words.right + 9 + 14 * place, words.centre[1]))
        elif record:
            base = say(RULE_SET_NAMES[record.rules.base])
            is_plain = record.rules == RULE_SETS[record.rules.base]
            canvas.text(base if is_plain else tr("{rules}, house rules", rules=base), remark, SAND, "right")

    def _actions(self, game: SavedGame) -> list[Button]:
        app, path, summary = self.app, game.path, self.summary(game)
        readable = summary.record is not None
        playable = not (summary.error or summary.winners or self._is_leftover(summary))
        resume = partial(app.go.resume, path) if playable else None
        go_on = Button("continue", tr("Continue"), resume, "ui/play", (MAIN_KEY,) if playable else ())
        if playable and self._is_friends(summary.record):  # the window would take it from the lobby
            go_on = evolve(go_on, label=tr("Play online"), action=app.go.online)
        watch = partial(app.go.watch_file, path) if readable else None
        return [
            Button("delete", tr("Delete"), partial(self._ask_delete, game), "ui/trash", ("delete",)),
            Button("export", tr("Export"), partial(self._try, self._export, path) if readable else None, "ui/export"),
            Button("rename", tr("Rename"), partial(self._ask_title, game) if readable else None, "ui/quill"),
            Button("watch", tr("Watch"), watch, "ui/eye", () if playable else (MAIN_KEY,)),
            go_on,
        ]

    def _ask_delete(self, game: SavedGame) -> None:
        text = tr("Delete this game for good? It leaves the hall of fame and the statistics too.")
        if self._is_online(self.summary(game).record):
            text += " " + tr("It is an online game, so your friends would lose it as well.")
        delete = partial(self._try, library.delete, game.path)
        self.app.push(Confirm(self.app, tr("Delete"), text, tr("Delete"), delete, is_risky=True))

    def _ask_title(self, game: SavedGame) -> None:
        record = self.summary(game).record
        field = TextField(record.title or "" if record else "", LONGEST_TITLE)
        self.app.push(AskText(self.app, tr("Rename"), field, partial(self._try, library.rename, game.path)))
        self.app.focus("text")

    def _export(self, path: Path) -> None:
        copy = library.export(path)
        text = tr("A copy is in your {folder} folder, as {name}.", folder=copy.parent.name, name=copy.stem)
        self.app.push(FileDialog(self.app, tr("Export"), text, copy))

    def _try(self, change: Callable[..., object], *arguments: object) -> None:
        try:
            change(*arguments)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        self.returned()

    def scroll(self, rows: int) -> None:
        self.first += rows


def _finished_ids() -> set[str]:
    index = Index()
    index.read(SHOWN)
    return index.finished_ids()


def _labels(record: Record) -> list[Line]:
    """What keeps a game out of the statistics."""
    labels = []
    if source := record.branched_from:
        text = tr("From move {move} of {game}", move=source.move, game=source.title or tr("another game"))
        labels.append(Line(text, "ui/branch"))
    if record.secrets_opened:
        labels.append(Line(tr("Secrets opened"), "ui/opened"))
    return labels


def _status(summary: Summary) -> tuple[str, str]:
    if summary.error or summary.record is None:
        return "ui/warning", tr("Damaged: {reason}", reason=summary.error)
    if summary.winners:
        names = tuple(summary.record.names[seat] for seat in summary.winners)
        return "ui/score", tr("Won by {names} with {glory} Glory", names=names, glory=summary.glory[summary.winners[0]])
    age = age_numeral(summary.age)
    return "ui/hourglass", tr("In Age {age}, at move {move}", age=age, move=len(summary.record.moves))

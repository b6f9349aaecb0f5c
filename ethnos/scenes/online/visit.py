"""One page's screens, and the frames that are made of them."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from attrs import evolve

from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.host import Host
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, speaking, tr
from ethnos.records.settings import LOUDEST, SIZES
from ethnos.scenes.compact.dialogs import as_sheet, needs_room
from ethnos.scenes.compact.inset import paint_inset, recruiting
from ethnos.scenes.compact.island import MAP, STRIP_HEIGHT
from ethnos.scenes.compact.phone import Phone
from ethnos.scenes.compact.screen import PhoneScreen
from ethnos.scenes.compact.what_to_draw import PhonePicture, PhoneScene
from ethnos.scenes.forms.questions import open_question
from ethnos.scenes.guest.app import GuestApp
from ethnos.scenes.guest.fitting import Fit, Shape, fit_viewport
from ethnos.scenes.guest.large import LargePage
from ethnos.scenes.guest.outline import table_outline
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.guest.routes import Forms, GuestRoutes
from ethnos.scenes.guest.table import HostedScene
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.layout import INSET
from ethnos.scenes.table.scene import TableScene
from ethnos.state.events import Events
from ethnos.ui.geometry import Rect
from ethnos.ui.page.panes import Film
from ethnos.ui.screen import Screen
from ethnos.ui.spots import Action

AWAKE_SECONDS = 5.0
"""After a change, time passes finely for this long, for whatever a scene is about to do or waiting to be given."""
READING_SECONDS = 10.0
"""A TV has nobody to put an Age's sums away."""
_SHEET_WIDTH = 380


class Visit:
    def __init__(self, host: Host, visitor: Visitor) -> None:
        self.app = app = GuestApp(host, visitor, GuestRoutes)
        assert isinstance(app.go, GuestRoutes)
        self._routes, self._large, self._clock = app.go, LargePage(app), host.lobby.clock
        self._phones: WeakKeyDictionary[Screen, Phone] = WeakKeyDictionary()
        self._recruited: Events = ()
        self._language = visitor.language
        self._now = self._changed_at = self._clock()

    @property
    def _hosted(self) -> HostedScene | None:
        screens = self.app.screens
        return screens[0] if screens and isinstance(screens[0], HostedScene) else None

    # What the host asks

    @property
    def is_stale(self) -> bool:
        return self.app.stale

    @property
    def needs_time(self) -> bool:
        top = self.app.top
        return not (isinstance(top, Forms) or (isinstance(top, HostedScene) and not top.coach and not self.app.notice))

    def pass_time(self) -> bool:
        app = self.app
        self._keep_time()
        is_unattended = isinstance(app.top, AgeSummary) and self._hosted and self._hosted.seat is None
        if app.seconds_ahead:
            self._changed_at = self._now
        if is_unattended and self._now - self._changed_at > READING_SECONDS:
            app.top.back()
        return app.stale or self._now - self._changed_at < AWAKE_SECONDS

    def _keep_time(self) -> None:
        then, self._now = self._now, self._clock()
        self.app.pass_time(max(0.0, self._now - then))

    def tapped(self, is_heard: bool) -> None:
        self._keep_time()
        if not is_heard:
            self.app.interrupt()

    def leave(self) -> None:
        while self.app.screens:
            self.app.screens.pop().leave()

    # Frames

    def frame(self, visitor: Visitor, form: Callable[[GuestApp], Frame]) -> Frame:
        app, is_back = self.app, visitor is not self.app.visitor
        if is_back:
            app.visitor, visitor.language = visitor, self._language
        app.follow_settings()
        with speaking(visitor.language):
            must_be_wide = needs_room(app.screens)
            fit = fit_viewport(visitor.viewport, SIZES[app.settings.size], must_be_wide)
            app.paint_inset = None if fit.shape is Shape.WIDE else lambda canvas: paint_inset(app.top, canvas)
            app.resize(INSET if app.paint_inset else fit.canvas.size)
            self._routes.follow_place()
            self._catch_up(is_back)
            films = self._films(fit)
            if isinstance(app.top, Forms):
                frame = form(app)
            else:
                frame = self._phone_frame(fit, films) if app.paint_inset else self._large_frame(fit, films)
                frame = self._with_words(frame)
            app.stale = must_be_wide != needs_room(app.screens)
            return evolve(
                frame,
                scale=fit.scale,
                sounds=app.platform.take_sounds(),
                errands=app.platform.take_errands(),
                music=app.platform.music,
                volume=0 if app.settings.muted else app.settings.volume / LOUDEST,
                go_back=self._way_back(frame.sheet),
            )

    def _catch_up(self, is_back: bool) -> None:
        app, visitor, hosted = self.app, self.app.visitor, self._hosted
        self._keep_time()
        if not isinstance(app.top, AgeSummary):
            self._changed_at = self._now
        if hosted and is_back:
            hosted.welcome_back()
        if hosted and self._language != visitor.language:
            hosted.start_afresh()
        self._language = visitor.language
        if visitor.is_behind and not isinstance(app.screens[0], Forms):
            app.repaint(behind_too=True)
        if visitor.notice and not isinstance(app.top, Forms):
            app.refuse(say(visitor.notice))
            visitor.notice = None

    def _films(self, fit: Fit) -> list[Film]:
        """Of each move that the page has yet to see. What is covered, or too slight for an inset, is skipped."""
        app, films = self.app, []
        self._recruited = ()
        while True:
            top, hosted = app.top, self._hosted
            is_covered = bool(app.sheets or app.visitor.asking)
            if app.paint_inset and not (isinstance(top, TableScene) and top.animator.is_telling):
                if isinstance(top, PlayScene) and top.is_moving() and not is_covered:
                    self._recruited = top.match.events[-1]
                is_covered = True
            if is_covered and top.is_moving():
                top.skip()
            elif shots := app.film():
                size = (
                    (INSET[0], top.layout.sea.bottom) if app.paint_inset and isinstance(top, TableScene) else app.size
                )
                films.append(Film(fit.canvas, size, tuple(shots), bool(app.paint_inset), app.top is not top))
            if hosted and hosted is not app.top:
                hosted.skip()
            if hosted and hosted.show_next_change():
                continue
            if not (hosted and hosted.hosted.is_over):
                return films
            films[-1:] = [evolve(film, comes_first=True) for film in films[-1:]]
            self._routes.title()

    def _large_frame(self, fit: Fit, films: list[Film]) -> Frame:
        app, large = self.app, self._large
        pane, led_to, app.led_to = large.pane(), app.led_to, None
        prompt = app.top.prompt() if isinstance(app.top, PlayScene) else None
        return Frame(
            "",
            app.notice or app.tip().words_in(pane.place) or (prompt.text if prompt else ""),
            panes=(pane,),
            films=tuple(films),
            keys=large.keys,
            sheet_place=fit.canvas.centred(_SHEET_WIDTH, fit.canvas.h - 12),
            listener=large.hear,
            waits=large.waits,
            focus=large.name_of(led_to),
        )

    def _phone_frame(self, fit: Fit, films: list[Film]) -> Frame:
        app = self.app
        solid = next(screen for screen in reversed(app.screens) if not screen.is_overlay)
        if not isinstance(solid, PhoneScene):
            return Frame("", sheet=as_sheet(app.top))
        phone = self._phones.setdefault(solid, Phone())
        before, picture = phone.places, PhonePicture(app, solid, phone, fit.touch)
        screen = PhoneScreen(picture, fit)
        films = [evolve(film, place=_fitted(film, fit.canvas if film.comes_first else screen.room)) for film in films]
        films += recruiting(picture, self._recruited, before, fit.canvas)
        return evolve(screen.frame, films=tuple(films), sheet=None if solid is app.top else as_sheet(app.top))

    def _with_words(self, frame: Frame) -> Frame:
        """Adds what the two layouts share: the title, the table's outline, and any sheet."""
        app, top = self.app, self.app.top
        table = next((screen for screen in app.screens if isinstance(screen, HostedScene | HostedResult)), None)
        title, is_to_move = "Ethnos", isinstance(table, HostedScene) and table.screen.mover is not None
        if table:
            name = tr("Watching") if table.seat is None else table.seating.names[table.seat]
            title = tr("Your turn, {name}!", name=name) if is_to_move else f"{name} · Ethnos"
        match = top.match if isinstance(top, PlayScene) else table.hosted.match if table else None
        sheet = open_question(app.host, app.visitor) or (app.sheets[-1]() if app.sheets else frame.sheet)
        return evolve(
            frame,
            title=title,
            your_turn=is_to_move,
            position=match.version if match else 0,
            outline=tuple(table_outline(top)) if isinstance(top, TableScene) else (),
            sheet=sheet,
            sheet_place=frame.sheet_place if sheet else None,
        )

    def _way_back(self, sheet: Element | None) -> Action | None:
        """What the browser's Back does instead of leaving the place."""
        app = self.app
        if sheet and (app.sheets or app.visitor.asking):
            return next((each.action for each in sheet.walk() if "way-out" in each.attributes.get("class", "")), None)
        if len(app.screens) > 1:
            return app.top.back
        return None if isinstance(app.top, Forms | HostedScene | HostedResult) else app.go.title


def _fitted(film: Film, room: Rect) -> Rect:
    """As large as it can be, with its sea where the Turn tab has the map's."""
    if not film.comes_first:
        room = room.cut_bottom(STRIP_HEIGHT * room.w // MAP.w)[1]
    width = min(room.w, room.h * film.size[0] // film.size[1])
    height = width * film.size[1] // film.size[0]
    return (room if film.comes_first else room.cut_bottom(height)[0]).centred(width, height)

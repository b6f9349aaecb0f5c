"""One page's App. It has its person's settings, and knows nothing of the host's but the group's games."""

from collections.abc import Callable
from typing import Any

from attrs import asdict, evolve

from ethnos.hosting.host import Host
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.people.index import Group
from ethnos.records.settings import Settings, settings_in
from ethnos.scenes.app import App
from ethnos.scenes.routes import Routes
from ethnos.ui.backdrop import SharedBackdrops
from ethnos.ui.canvas import Canvas
from ethnos.ui.page.canvas import PageCanvas
from ethnos.ui.page.platform import PagePlatform
from ethnos.ui.page.stage import PageStage
from ethnos.ui.spots import SpotName


class GuestApp(App, PageStage):
    is_guest = True

    def __init__(self, host: Host, visitor: Visitor, routes: "Callable[[GuestApp], Routes]") -> None:
        self.host, self.visitor = host, visitor
        super().__init__(PagePlatform(), Settings(), lambda _: routes(self), host.lobby.worker.patient)
        self.backdrops = SharedBackdrops()
        self.paint_inset: Callable[[PageCanvas], object] | None = None
        """On a phone, this paints in place of the top screen, and only for films."""
        self._strangers: dict[str, Any] = {"muted": visitor.is_muted}
        self._read: object = None

    @property
    def group(self) -> Group | None:
        lobby = self.host.lobby
        return {key: lobby.names_in_group(each) for key, each in lobby.games().items()} if lobby.is_group else None

    @property
    def is_phone(self) -> bool:
        return self.paint_inset is not None

    @property
    def way_home(self) -> str:
        return tr("Leave for the lobby")

    # Settings

    @property
    def _stored(self) -> dict[str, Any]:
        return self.visitor.person.settings if self.visitor.person else self._strangers

    def follow_settings(self) -> None:
        """Takes in what another device, or a form's language button, has changed. Music is large, so it starts off."""
        visitor, person = self.visitor, self.visitor.person
        if self._read and visitor.language != self.settings.language:
            self.change_settings(language=visitor.language)
        usual = {"music": 0, "animation": "off" if visitor.viewport.is_calm else "normal", "language": visitor.language}
        if (read := (usual | self._stored, person and person.name)) != self._read:
            self._read = read
            self.settings = self._saved_settings = evolve(settings_in(read[0]), me=read[1] or None)
            visitor.language = self.settings.language or visitor.language
            self.repaint(behind_too=True)

    def _store_settings(self) -> None:
        before, after = (asdict(each) for each in (self._saved_settings, self.settings))
        for key in (key for key in after if after[key] != before[key]):
            self._stored[key] = dict(after[key]) if key == "tutorial_progress" else after[key]
        self._saved_settings, self.visitor.language = self.settings, self.settings.language or self.visitor.language
        if (person := self.visitor.person) and person.id in self.host.lobby.store.people:
            self.host.lobby.store.put(person)

    # What the page does for itself

    def activated(self) -> None:
        """The page clicks, without waiting for the host."""

    def focus(self, name: SpotName) -> None:
        if not self.paint_inset:
            super().focus(name)

    def _paint(self, pointed: SpotName) -> Canvas:
        if not self.paint_inset:
            return super()._paint(pointed)
        self.paint_inset(canvas := PageCanvas(self.size))
        return canvas

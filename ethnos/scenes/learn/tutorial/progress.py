"""How far the player has come in each chapter, and which tribes they have practised. It is kept in the settings."""

from ethnos.scenes.app import App
from ethnos.scenes.learn.tutorial.script import Chapter
from ethnos.state.cards import Tribe


def steps_done(app: App, chapter: Chapter) -> int:
    return min(dict(app.settings.tutorial_progress).get(chapter.name, 0), len(chapter.steps))


def is_finished(app: App, chapter: Chapter) -> bool:
    return steps_done(app, chapter) == len(chapter.steps)


def has_practised(app: App, tribe: Tribe) -> bool:
    return bool(dict(app.settings.tutorial_progress).get(str(tribe)))


def remember(app: App, name: str, steps: int) -> None:
    """`name` is a chapter's, or a tribe's, whose practice has one step."""
    progress = dict(app.settings.tutorial_progress) | {name: steps}
    app.change_settings(tutorial_progress=tuple(progress.items()))

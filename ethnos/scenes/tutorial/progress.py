"""How far the player has come in each chapter, kept in the settings."""

from ethnos.scenes.app import App
from ethnos.scenes.tutorial.script import Chapter


def steps_done(app: App, chapter: Chapter) -> int:
    return min(dict(app.settings.tutorial_progress).get(chapter.name, 0), len(chapter.steps))


def is_finished(app: App, chapter: Chapter) -> bool:
    return steps_done(app, chapter) == len(chapter.steps)


def remember(app: App, chapter: Chapter, steps: int) -> None:
    progress = dict(app.settings.tutorial_progress) | {chapter.name: steps}
    app.change_settings(tutorial_progress=tuple(progress.items()))

"""The Arcade window, with its input and its sound. Nothing else imports Arcade or pyglet."""

from ethnos.ui.window.game_window import GameWindow, StageView

__all__ = ["GameWindow", "StageView"]

"""The Arcade window, with its input and its sound. Nothing else imports Arcade or pyglet."""

import pyglet

# Arcade looks for gamepads as it is imported, and that fails on some Windows systems.
pyglet.options.win32_disable_xinput = True

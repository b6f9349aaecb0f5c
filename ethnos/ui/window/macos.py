"""What the window needs on macOS alone. Written from pyglet's source and AppKit's interface, and not run on a Mac."""

from importlib import import_module
from typing import Any

_MAY_FILL_A_SPACE = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FULL_SCREEN = 1 << 14  # NSWindowStyleMaskFullScreen


def is_fullscreen(window: Any) -> bool:
    return bool(window._nswindow.styleMask() & _FULL_SCREEN)


def set_fullscreen(window: Any, fullscreen: bool) -> None:
    """The system's own kind. pyglet's captures the display, and doubles the window on leaving it."""
    if fullscreen != is_fullscreen(window):
        window._nswindow.setCollectionBehavior_(_MAY_FILL_A_SPACE)
        window._nswindow.toggleFullScreen_(None)


def quit_by_closing() -> None:
    """Makes Cmd-Q press the close button. pyglet's ends the process on the spot, with nothing asked or tidied."""
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")  # which loads only on macOS
    menu = cocoapy.ObjCClass("NSApplication").sharedApplication().mainMenu().itemAtIndex_(0).submenu()
    menu.itemAtIndex_(menu.numberOfItems() - 1).setAction_(cocoapy.get_selector("performClose:"))

"""Puts frames in the window, scaled by a whole number."""

import arcade
from arcade.gl import NEAREST, Texture2D, geometry
from PIL import Image
from pyglet import gl

_VERTEX_SHADER = """#version 330
in vec2 in_vert; in vec2 in_uv; out vec2 uv;
void main() { gl_Position = vec4(in_vert, 0.0, 1.0); uv = vec2(in_uv.x, 1.0 - in_uv.y); }"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture; in vec2 uv; out vec4 colour;
void main() { colour = texture(picture, uv); }"""


class Projector:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._program = window.ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._quad = geometry.quad_2d_fs()
        self._texture: Texture2D | None = None
        self._pixels = b""
        # Software OpenGL pays for each pixel that it draws. Unlike a graphics card, it keeps the last frame.
        self._keeps_frames = "llvmpipe" in window.ctx.info.RENDERER

    def show(self, frame: Image.Image, scale: int, follows_on: bool) -> None:
        """A frame `follows_on` if the window is as the last one left it."""
        context, (width, height) = self._window.ctx, self._window.get_framebuffer_size()
        shown = (frame.width * scale, frame.height * scale)
        before, self._pixels = self._pixels, frame.tobytes("raw", "RGBX")
        if self._texture is None or self._texture.size != frame.size:
            self._texture = context.texture(frame.size, components=4, filter=(NEAREST, NEAREST))
        self._texture.write(self._pixels)
        rows = range(frame.height)
        if follows_on and self._keeps_frames:
            rows = changed_rows(before, self._pixels, frame.height)
        elif shown != (width, height):
            self._window.clear()
        self._texture.use(0)
        gl.glViewport(0, height - shown[1], *shown)
        gl.glScissor(0, height - rows.stop * scale, width, len(rows) * scale)
        with context.enabled_only():
            self._quad.render(self._program)
        gl.glScissor(0, 0, width, height)


def changed_rows(before: bytes, after: bytes, height: int) -> range:
    """From the first row that differs to the last."""
    stride = len(after) // height
    rows = [y for y in range(height) if not before.startswith(after[y * stride : (y + 1) * stride], y * stride)]
    return range(rows[0], rows[-1] + 1) if rows else range(0)

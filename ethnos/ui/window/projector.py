"""Puts frames in the window: the still picture, enlarged once and kept, and the sprites over it."""

import math

import arcade
from arcade.gl import LINEAR, NEAREST, Framebuffer, geometry
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from ethnos.ui.geometry import Size
from ethnos.ui.overlay import Overlay
from ethnos.ui.window.sprite_layer import SHARP_SAMPLING, SpriteLayer

_VERTEX_SHADER = """#version 330
uniform vec2 shown; in vec2 in_vert; in vec2 in_uv; out vec2 uv;
void main() { gl_Position = vec4(in_vert, 0.0, 1.0); uv = in_uv * shown; }"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture; in vec2 uv; out vec4 colour; %s
void main() { colour = %s(picture, uv); }"""
_STRIP = 8


class Projector:
    def __init__(self, window: arcade.Window) -> None:
        self._window, self._context = window, window.ctx
        self._plain, self._sharp = (
            window.ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER % sampling)
            for sampling in (("", "texture"), (SHARP_SAMPLING, "sharp"))
        )
        self._quad = geometry.quad_2d_fs()
        self._sprites = SpriteLayer(window.ctx)
        self._make_buffers((1, 1), (1, 1), 1)

    def show(self, frame: Overlay, scale: float) -> None:
        width, height = size = self._window.get_framebuffer_size()
        if (frame.image.size, size, scale) != self._made_for:
            self._make_buffers(frame.image.size, size, scale)
        if frame.image is not self._still:
            self._enlarge(frame.image, scale)
        self._sprites.update(frame.sprites)
        self._context.screen.use(force=True)
        gl.glViewport(0, 0, width, height)  # Arcade's own would use a pixel ratio that is wrong for this window
        gl.glScissor(0, 0, width, height)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._enlarged.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)
        self._window.projection = Mat4.orthogonal_projection(0, width / scale, -height / scale, 0, -1, 1)
        self._sprites.draw(scale)

    def _make_buffers(self, canvas: Size, window: Size, scale: float) -> None:
        self._made_for = canvas, window, scale
        self._still: Image.Image | None = None
        self._pixels = b""
        sampling, edge = NEAREST if scale == int(scale) else LINEAR, gl.GL_CLAMP_TO_EDGE
        self._small = self._context.texture(canvas, filter=(sampling, sampling), wrap_x=edge, wrap_y=edge)
        large = self._context.texture((max(1, window[0]), max(1, window[1])))
        # In the byte order that windows have, so that showing it is a plain copy.
        large.use(0)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *large.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        self._enlarged: Framebuffer = self._context.framebuffer(color_attachments=[large])

    def _enlarge(self, still: Image.Image, scale: float) -> None:
        """Redraws the enlarged copy, but only the strips that differ from the last picture."""
        before, self._pixels, self._still = self._pixels, still.tobytes("raw", "RGBX"), still
        self._small.write(self._pixels)
        program = self._plain if scale == int(scale) else self._sharp
        program["shown"] = self._enlarged.width / scale / still.width, self._enlarged.height / scale / still.height
        program.set_uniform_safe("sharpness", math.ceil(scale))
        self._small.use(0)
        self._enlarged.use()
        with self._context.enabled_only():
            for top, bottom in changed_strips(before, self._pixels, 4 * still.width):
                gl.glScissor(0, round(top * scale) - 2, self._enlarged.width, round((bottom - top) * scale) + 4)
                self._quad.render(program)


def changed_strips(before: bytes, after: bytes, row_bytes: int) -> list[tuple[int, int]]:
    """The runs of rows in which two pictures differ, each as its first row and the row below its last."""
    strips: list[tuple[int, int]] = []
    for top in range(0, len(after) // row_bytes, _STRIP):
        rows = slice(top * row_bytes, (top + _STRIP) * row_bytes)
        if before[rows] != after[rows]:
            start = strips.pop()[0] if strips and strips[-1][1] == top else top
            strips.append((start, top + _STRIP))
    return strips

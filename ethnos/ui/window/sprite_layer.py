"""An overlay's sprites as an Arcade sprite list, drawn at the screen's resolution."""

import math
from collections.abc import Sequence

import arcade
from arcade.gl import LINEAR, NEAREST, ONE, ONE_MINUS_SRC_ALPHA
from PIL import Image

from ethnos.ui.canvas import Sprite

SHARP_SAMPLING = """
// As if the picture were enlarged `sharpness` times by nearest neighbour, and then sampled smoothly.
uniform float sharpness;
vec4 sharp(sampler2D picture, vec2 uv) {
    vec2 size = vec2(textureSize(picture, 0)), place = uv * size, seam = floor(place + 0.5);
    return textureLod(picture, (seam + clamp((place - seam) * sharpness, -0.5, 0.5)) / size, 0.0);
}"""
_FRAGMENT_SHADER = f"""#version 330
uniform sampler2D sprite_texture; uniform vec4 spritelist_color; in vec2 gs_uv; in vec4 gs_color; out vec4 colour;
{SHARP_SAMPLING}
void main() {{ colour = sharp(sprite_texture, gs_uv) * gs_color.a * spritelist_color.a; }}"""
_MOST_TEXTURES = 200


class SpriteLayer:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._textures: dict[int, tuple[Image.Image, arcade.Texture]] = {}
        """Keyed by the picture's id. The picture is kept too, so that its id is not given to another."""
        vertex, geometry = (
            context.shader_inc(arcade.resources.resolve(f":system:shaders/sprites/{name}.glsl").read_text())
            for name in ("sprite_list_geometry_vs", "sprite_list_geometry_no_cull_geo")
        )
        self._program = context.program(
            vertex_shader=vertex, geometry_shader=geometry, fragment_shader=_FRAGMENT_SHADER
        )
        self._program["uv_texture"] = 1
        self._list.data.program = self._program  # type: ignore[attr-defined]

    def update(self, sprites: Sequence[Sprite]) -> None:
        if len(self._textures) > _MOST_TEXTURES:
            self._textures.clear()
        while len(self._list) > len(sprites):
            self._list.pop()
        for item in sprites[len(self._list) :]:
            self._list.append(arcade.Sprite(self._texture(item.picture)))
        for drawn, item in zip(self._list, sprites, strict=True):
            (x, y), (width, height) = item.centre, item.picture.size
            drawn.texture = self._texture(item.picture)
            drawn.size = width * item.scale, height * item.scale
            drawn.position, drawn.angle, drawn.alpha = (x, -y), item.angle, round(255 * item.opacity)

    def draw(self, scale: float) -> None:
        self._program["sharpness"] = math.ceil(scale) * 1.02  # so that no rounding blurs a whole scale
        # With `NEAREST` in the filter, Arcade leaves the edges of sprites where they are.
        self._list.draw(filter=(NEAREST, LINEAR), blend_function=(ONE, ONE_MINUS_SRC_ALPHA))

    def _texture(self, picture: Image.Image) -> arcade.Texture:
        """The colours are multiplied by the alpha, or smooth sampling would put a fringe round the sprite."""
        if id(picture) not in self._textures:
            image = Image.frombytes("RGBA", picture.size, picture.convert("RGBA").convert("RGBa").tobytes())
            texture = arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)
            self._textures[id(picture)] = picture, texture
        return self._textures[id(picture)][1]

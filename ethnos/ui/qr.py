"""A link as a QR code in the game's pixels."""

from PIL import Image

from ethnos.ui.palette import INK, WHITE


def qr_picture(text: str, side: int) -> Image.Image:
    """A white square of this side, with the code as large as whole pixels allow."""
    import segno  # slow to import

    rows = segno.make_qr(text, error="L").matrix
    code = Image.frombytes("P", (len(rows), len(rows)), b"".join(rows))
    code.putpalette([*WHITE, *INK])
    size = code.width * (side // (code.width + 4))
    picture = Image.new("RGB", (side, side), WHITE)
    picture.paste(code.resize((size, size), Image.Resampling.NEAREST), ((side - size) // 2, (side - size) // 2))
    return picture

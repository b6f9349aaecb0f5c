import pytest
from PIL import Image

from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, GRAND, HEADING, lettering, undrawable, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WHITE
from ethnos.ui.text_field import TextField


def test_capitals_have_their_native_height_and_no_soft_edge():
    for font in (BODY, HEADING, GRAND):
        alpha = lettering("H", WHITE, font).getchannel("A")
        _, top, _, bottom = alpha.getbbox()
        assert (top, bottom) == (font.ascent, font.ascent + font.capitals)
        assert {value for _, value in alpha.getcolors()} == {0, 255}


@pytest.mark.parametrize("font", [BODY, HEADING, GRAND])
@pytest.mark.parametrize("letters", ["ДмитрйТаьяншщ", "ΣοφίαΓώργ", "ễệếềểơưỳẢẠ", "田中王伟ひらカタ", "김민준이서"])
def test_each_letter_of_another_script_has_a_shape_of_its_own(letters, font):
    assert undrawable(letters) == ""
    looks = [lettering(letter, WHITE, font).getchannel("A") for letter in letters + "\x07"]
    assert len({look.tobytes() for look in looks}) == len(looks)
    assert all({value for _, value in look.getcolors()} == {0, 255} for look in looks)


def test_cyrillic_capitals_stand_on_jerseys_line():
    assert lettering("Д", WHITE).getbbox()[1] == BODY.ascent
    assert lettering("Ж", WHITE).getbbox()[1::2] == lettering("H", WHITE).getbbox()[1::2]


def test_what_cannot_be_drawn_is_named_and_shown_as_a_box():
    assert undrawable("Łukasz Şığ Nguye\u0302\u0303n ❤\ufe0f") == ""
    assert undrawable("Ana محمد 🐉") == "محمد🐉"
    assert undrawable("राम") and undrawable("דוד")
    for missing in "م🐉\u200b\u2028":
        assert lettering(missing, WHITE) == lettering("\x07", WHITE)
    assert lettering("\x07", WHITE).getbbox()


def test_wrapped_lines_fit_and_lose_nothing_even_of_a_long_word():
    text = "a band of " + "W" * 30 + " cards"
    lines = wrapped(text, 80)
    assert all(width(line) <= 80 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_text_that_does_not_fit_is_shortened_and_reported():
    canvas = Canvas(Image.new("RGB", (100, 100)))
    assert canvas.text("Far too long for this", Rect(0, 0, 50, 13)).w <= 50
    assert canvas.cut == ["Far too long for this"]


def test_a_field_edits_at_its_caret_and_joins_accents_to_their_letters():
    field = TextField("Jox")
    field.press("left")
    field.insert("a\u0303o\n")
    field.press("delete")
    assert field.text == "João"
    for key in ("home", "backspace", "right", "backspace"):
        field.press(key)
    assert (field.text, field.caret) == ("oão", 0)


def test_a_full_field_says_so_and_keeps_what_follows_the_caret():
    field = TextField("ab", limit=3)
    field.press("home")
    assert not field.insert("xyz")
    assert field.text == "xab"

import pytest

from ethnos import parse_move
from ethnos.narration.moves import describe_move


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("take elf:rhea", "take Rhea Elf"),
        ("draw", "draw from the deck"),
        ("band elf:rhea elf:duris skeleton", "a band of 3 led by Rhea Elf"),
        ("band" + " skeleton" * 10, "a band of 10 Skeletons"),
        ("place althea", "a marker in Althea"),
        ("keep", "keep no cards"),
        ("keep skeleton orc:ithys", "keep Ithys Orc, Skeleton"),
        ("troll 4", "take Troll token 4"),
        ("pillage", "pillage"),
        ("pass", "pass"),
    ],
)
def test_a_move_is_put_in_a_players_words(notation, words):
    assert str(describe_move(parse_move(notation))) == words

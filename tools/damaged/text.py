"""Routes to damage text and JSON."""

import random

SCRAPS = [
    *"{}[]\",:=#.'\\-\n\r\t\0\x1b\ufeff\u202e\u0130²٣é",
    *("null", "true", "NaN", "1e999", "-1", "4.5", "\\ud800", "%s", "{x}", "[bold]", "../", "0x", "9" * 5000),
    *("//", "/*", "True", "\n```\n", "\u201c", "\u201d", "\u2018", "\u00a0"),
]
VALUES: list[object] = [
    *(None, True, False, -1, 0, 1, 2, 3, 7, 12, 99, 2.5, 10**80, "", " ", "3", "elf", "Rhea", "\x1b[2J", "\ud800"),
    *([], [[]], [0], [1, 1], [3, 2], [1, 2, 3, 4, 5], [1] * 6, [None], ["elf"], [["rhea", "rhea"]], [["rhea"]]),
    *({}, {"4": 1}, {"rhea": 2}, {"name": "Eve"}, [{"rhea": 1, "duris": 2}], ["ab"], [[1, 2]], {"4": [1]}, "x" * 999),
]
FLOODS = ["[", '{"a":', "a.", "a = [", "[a]\n", '"draw",', "9", " ", "\n", "skeleton ", "{},", '\\"', "\u201c", "/*"]
ENCODINGS = ["utf-8"] * 8 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "shift-jis"]


def with_typos(text: str, chance: random.Random) -> str:
    """The text with a few cuts, scraps and repeats, or now and then a flood of one thing."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text) if chance.random() < 0.5 else min(len(text), 400))
        end = start + chance.choice([0, 0, 1, 1, 5, 50, len(text)])
        flood = chance.choice(FLOODS) * chance.choice([100, 900, 10_000, 300_000]) if chance.random() < 0.1 else ""
        text = text[:start] + (flood or chance.choice(["", text[start:end] * 2, chance.choice(SCRAPS)])) + text[end:]
    return text


def with_a_wrong_value(value: object, chance: random.Random) -> object:
    """The JSON value with something else in one place of it."""
    if isinstance(value, dict) and value and chance.random() < 0.9:
        key = chance.choice(list(value))
        return value | {key: with_a_wrong_value(value[key], chance)}
    if isinstance(value, list) and value and chance.random() < 0.7:
        index = chance.randrange(len(value))
        return [*value[:index], with_a_wrong_value(value[index], chance), *value[index + 1 :]]
    return chance.choice(VALUES)


def encoded(text: str, chance: random.Random) -> bytes:
    data = text.encode(chance.choice(ENCODINGS), errors="replace")
    return data[: chance.randint(0, len(data))] + chance.randbytes(9) if chance.random() < 0.05 else data

"""The game's sounds. The tuned ones share the key of D, so they agree when they overlap."""

from collections.abc import Callable

from synth import Signal, bell, drum, horn, in_hall, knock, lute, mix, roar, struck, swish, to_wav


def arpeggio(instrument: Callable[[str, float], Signal], notes: str, step: float, seconds: float) -> Signal:
    return mix(*((index * step, 1, instrument(note, seconds)) for index, note in enumerate(notes.split())))


def clash() -> Signal:
    blade = struck(880, 0.4, [(1, 0.6), (1.47, 0.6), (2.09, 0.45), (2.56, 0.3), (3.9, 0.15)])
    return mix((0, 0.5, swish(0.13, 1500, 7, swell=0.8)), (0.11, 0.6, blade), (0.11, 0.7, drum(110, 0.25)))


def riffle() -> Signal:
    flicks = [(0.028 * n, 1 - abs(n - 8) / 14, swish(0.03, 1500 + 50 * n, n, swell=0.15)) for n in range(15)]
    return mix(*flicks, (0.42, 0.5, swish(0.14, 1200, 20)), (0.56, 0.45, knock(210)))


def dragon() -> Signal:
    return mix(
        (0, 0.8, drum(73, 0.6)),
        (0.1, 0.9, roar(1.3)),
        (0.2, 0.25, horn("D3", 1.2)),
        (0.2, 0.18, horn("G#3", 1.2)),
    )


def age() -> Signal:
    return mix(
        (0, 0.6, drum(73)),
        (0, 0.6, horn("A3", 0.3)),
        (0.28, 0.6, horn("D4", 0.3)),
        (0.56, 0.6, horn("A4", 0.8)),
        (0.56, 0.4, horn("D4", 0.8)),
        (0.56, 0.5, bell("D4", 1.1)),
    )


def victory() -> Signal:
    return mix(
        (0, 0.6, arpeggio(horn, "A3 D4 F#4", 0.14, 0.16)),
        (0.42, 0.6, arpeggio(horn, "A4 D4", 0, 0.4)),
        (0.84, 0.55, arpeggio(horn, "G4 E4", 0, 0.2)),
        (1.04, 0.55, arpeggio(horn, "B4 G4", 0, 0.2)),
        (1.24, 0.4, arpeggio(horn, "D5 A4 F#4 D3", 0.008, 1.1)),
        (1.24, 0.25, arpeggio(bell, "D5 F#5 A5 D6", 0.09, 0.9)),
        (0.42, 0.6, drum(110)),
        (1.24, 0.8, drum(73, 0.7)),
    )


def sounds() -> dict[str, bytes]:
    """Each sound as a WAV file. The more often one is heard, the lower its peak."""
    signals = {
        "click": (0.2, knock(820, 0.05)),
        "pick": (0.22, mix((0, 0.5, swish(0.04, 2200, 3)), (0.01, 1, lute("A5", 0.13)))),
        "refuse": (0.3, arpeggio(lute, "F3 D3", 0.1, 0.2)),
        "card": (0.28, mix((0, 0.8, swish(0.08, 1700, 4, swell=0.6)), (0.06, 0.7, knock(190, 0.07)))),
        "draw": (0.26, mix((0, 0.7, swish(0.16, 1300, 5, swell=0.7)), (0.12, 0.7, swish(0.06, 2600, 6)))),
        "band": (0.42, in_hall(mix((0, 0.7, drum(110, 0.25)), (0, 1, arpeggio(lute, "D4 A4 D5 F#5", 0.045, 0.55))))),
        "marker": (0.4, mix((0, 1, knock(330, 0.12)), (0, 0.5, drum(147, 0.12)), (0.07, 0.3, knock(440)))),
        "oust": (0.42, clash()),
        "power": (0.3, in_hall(arpeggio(bell, "D5 E5 A5 B5 E6", 0.05, 0.4))),
        "dragon": (0.6, in_hall(dragon())),
        "shuffle": (0.3, riffle()),
        "coin": (0.24, mix((0, 0.7, bell("A5", 0.12)), (0.055, 1, bell("D6", 0.32)))),
        "turn": (0.28, in_hall(arpeggio(lute, "A4 D5", 0.12, 0.5))),
        "age": (0.5, in_hall(age())),
        "victory": (0.58, in_hall(victory())),
    }
    return {name: to_wav(signal, peak) for name, (peak, signal) in signals.items()}

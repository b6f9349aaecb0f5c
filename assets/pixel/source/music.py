"""The two tunes, in D like the sounds that are heard over them.

A melody is written as notes, each with its length in beats after a colon if that is not one. A dash is a rest,
and bar lines are only for the eye.
"""

from collections.abc import Callable, Iterator

from synth import Signal, as_loop, bell, drone, flute, lute, mix, to_wav

Voice = tuple[float, float, Signal]

CHORDS = {
    "D": "D3 A3 F#4 D4",
    "C": "C3 G3 E4 C4",
    "G": "G2 D3 B3 G3",
    "A": "A2 E3 D4 A3",
    "Em": "E3 B3 G4 E4",
    "Bm": "B2 F#3 D4 B3",
}

TITLE_BEAT = 0.8
TITLE_CHORDS = "D D C G  D Bm Em A  G D C G  Bm G A D  D C G D  Bm G A A"
TITLE_MELODY = """
    -:2 A4 | D5:1.5 E5:0.5 F#5 | E5:2 G4 | B4:3 | A4 D5 F#5 | A5:1.5 F#5:0.5 D5 | E5 G5 F#5 | E5:3 |
    B4 D5 G5 | F#5:2 D5 | E5:1.5 D5:0.5 C5 | B4:2 G4 | F#4 B4 D5 | E5:1.5 D5:0.5 B4 | A4:2 E5 | D5:3
"""
TITLE_BELLS = "-:48 | A5:2 D6 | G5:2 E5 | D5:3 | -:3 | F#5:2 B5 | G5:2 D5 | E5:3"

TABLE_BEAT = 1.0
TABLE_CHORDS = "D G D Bm  G D Em A  Bm G D A"
TABLE_LUTE = """
    -:4 A4 F#4:0.5 E4:0.5 D4:2 | -:8 | -:3 F#4 A4 B4 A4:2 | -:8 |
    -:3 B4 D5:1.5 B4:0.5 G4:2 | -:8 | -:8 | -:4 E4 A4:0.5 B4:0.5 A4:2 |
    -:8 | -:8 | -:3 D5 A4 F#4 A4:2 | -:8
"""
TABLE_FLUTE = """
    -:24 | -:2 F#5:1.5 E5:0.5 D5 B4:3 | -:8 | -:8 | -:2 B4 E5 G5:1.5 F#5:0.5 E5:3 | -:7 |
    -:2 D5 F#5 A5:2 F#5:2 | E5 D5 B4:4
"""
TABLE_BELLS = "-:12 D6 B5:3 | -:28 A5 F#5:3 | -:44 E5 A5:3"


def melody(
    instrument: Callable[[str, float], Signal], notes: str, beat: float, level: float, ring: float
) -> Iterator[Voice]:
    """Each note rings on for `ring` seconds into the next."""
    start = 0.0
    for written in notes.replace("|", " ").split():
        note, _, beats = written.partition(":")
        seconds = float(beats or 1) * beat
        if note != "-":
            yield start, level, instrument(note, seconds + ring)
        start += seconds


def accompaniment(chords: str, bar: float, plucks: tuple[float, ...], level: float) -> Iterator[Voice]:
    """A broken chord to each bar, plucked at those shares of it, over a drone on its lowest two notes."""
    for index, chord in enumerate(chords.split()):
        notes, start = CHORDS[chord].split(), index * bar
        for order, (note, share) in enumerate(zip(notes, plucks, strict=True)):
            yield start + share * bar, level * 0.85**order, lute(note, 3.5)
        for note in notes[:2]:
            yield start, level / 6, drone(note, bar * 1.25)


def title() -> Signal:
    bar = 3 * TITLE_BEAT
    played = mix(
        *accompaniment(TITLE_CHORDS, bar, (0, 1 / 6, 1 / 3, 2 / 3), 0.5),
        *melody(flute, TITLE_MELODY, TITLE_BEAT, 0.3, 0.15),
        *melody(bell, TITLE_BELLS, TITLE_BEAT, 0.22, 1.5),
    )
    return as_loop(played, bar * len(TITLE_CHORDS.split()))


def table() -> Signal:
    """It is heard for an hour on end, under talk, so it is mostly rests."""
    bar = 8 * TABLE_BEAT
    played = mix(
        *accompaniment(TABLE_CHORDS, bar, (0, 1 / 16, 1 / 8, 1 / 4), 0.5),
        *melody(lute, TABLE_LUTE, TABLE_BEAT, 0.35, 2),
        *melody(flute, TABLE_FLUTE, TABLE_BEAT, 0.16, 0.2),
        *melody(bell, TABLE_BELLS, TABLE_BEAT, 0.12, 2),
    )
    return as_loop(played, bar * len(TABLE_CHORDS.split()))


def sounds() -> dict[str, bytes]:
    return {"title": to_wav(title(), 0.4), "table": to_wav(table(), 0.3)}

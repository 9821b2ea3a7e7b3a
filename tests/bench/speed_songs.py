#!/usr/bin/env python3
"""Write synthetic song for speed.py: recordings with labels beside them, and two tables of all the labels.

speed_songs.py FOLDER whale|bird RATE SECONDS FILES LABELS     SECONDS and LABELS are totals over the files
"""

import sys
import wave
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

TYPES, VARIANTS, THEMES = 14, 12, 5


@dataclass(frozen=True)
class Voice:
    pitches_hz: tuple[float, float]
    lengths_s: tuple[float, float]
    harmonics: int


VOICES = {"whale": Voice((130, 800), (0.5, 1.6), 4), "bird": Voice((1700, 4200), (0.03, 0.08), 2)}


@dataclass(frozen=True)
class Unit:
    name: str
    samples: Any
    low_hz: float
    high_hz: float


def variants(name: str, voice: Voice, rate: int, random: Any) -> Iterator[Unit]:
    """Renditions of one type: a glide with vibrato and harmonics, a little different each time."""
    start_hz, end_hz = np.exp(random.uniform(*np.log(voice.pitches_hz), 2))
    length_s, wobbles = random.uniform(*voice.lengths_s), random.integers(0, 4)
    while True:
        along = np.linspace(0, 1, int(rate * length_s * random.uniform(0.9, 1.1)))
        hz = start_hz * (end_hz / start_hz) ** along * random.uniform(0.97, 1.03)
        hz *= 1 + 0.05 * np.sin(2 * np.pi * wobbles * along)
        phase = 2 * np.pi * np.cumsum(hz) / rate
        sound = sum(np.sin(n * phase) / n**2 for n in range(1, voice.harmonics + 1))
        sound = sound * np.minimum(1, 10 * np.minimum(along, 1 - along))
        yield Unit(name, sound.astype(np.float32), 0.9 * hz.min(), 1.1 * voice.harmonics * hz.max())


def singing(voice: Voice, rate: int, random: Any) -> Iterator[tuple[Unit, float]]:
    """Songs of themes of repeated phrases, without end: each unit, and the relative length of the pause before it."""
    types = [list(islice(variants(chr(ord("a") + t), voice, rate, random), VARIANTS)) for t in range(TYPES)]
    phrases = [random.integers(0, TYPES, random.integers(3, 6)) for _ in range(THEMES)]
    while True:
        pause = 40.0
        for phrase in phrases:
            for _ in range(random.integers(3, 9)):
                for usual in phrase:
                    sung = usual if random.random() < 0.95 else random.integers(TYPES)
                    yield types[sung][random.integers(VARIANTS)], pause * random.uniform(0.8, 1.2)
                    pause = 1.0
                pause = 2.0


def write_recording(path: Path, rate: int, length: int, placed: list[tuple[int, Unit]], random: Any) -> None:
    """Each unit comes with the fresh noise before it, whose level drifts, so that no stretch repeats."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, length, "NONE", ""))
        done = 0
        for start, unit in [*placed, (length, Unit("", np.zeros(0), 0, 0))]:
            block = random.standard_normal(start + len(unit.samples) - done, np.float32)
            block *= np.float32(200 + 80 * np.sin(done / rate / 97))
            block[start - done :] += np.float32(random.uniform(1500, 5000)) * unit.samples
            file.writeframesraw(block.astype("<i2").tobytes())
            done += len(block)


def main(folder: Path, voice: str, rate: int, seconds: int, files: int, labels: int) -> None:
    random = np.random.default_rng([rate, files, labels])
    song = singing(VOICES[voice], rate, np.random.default_rng(rate))
    length, header = seconds * rate // files, "file,onset_s,offset_s,low_hz,high_hz,label\n"
    (folder / "audio").mkdir()
    truth, second = [header], [header]
    for index in range(files):
        units, pauses = zip(*islice(song, labels // files), strict=True)
        lengths = np.array([len(unit.samples) for unit in units])
        gaps = np.array(pauses) * (length - lengths.sum()) / (sum(pauses) + 1)
        starts = (np.cumsum(gaps + lengths) - lengths).astype(int)
        stem = f"{datetime(2024, 1, 1) + timedelta(hours=3 * index):site_%Y%m%d_%H%M%S}"
        placed = list(zip(starts.tolist(), units, strict=True))
        write_recording(folder / f"audio/{stem}.wav", rate, length, placed, random)
        own = []
        for start, unit in placed:
            onset_s, length_s, band = start / rate, len(unit.samples) / rate, f"{unit.low_hz:.0f},{unit.high_hz:.0f}"
            own.append(f"{stem}.wav,{onset_s:.4f},{onset_s + length_s:.4f},{band},{unit.name}\n")
            # A second opinion: other edges, and now and then another name.
            onset_s, offset_s = onset_s + length_s * random.uniform((0, 0.8), (0.2, 1.1))
            name = unit.name if random.random() < 0.9 else "other"
            second.append(f"{stem}.wav,{onset_s:.4f},{offset_s:.4f},{band},{name}\n")
        (folder / f"audio/{stem}.csv").write_text("".join([header, *own]))
        truth += own
    (folder / "truth.csv").write_text("".join(truth))
    (folder / "second.csv").write_text("".join(second))
    (folder / "examples.csv").write_text("".join([header, *truth[1 :: max(labels // 70, 1)]]))
    for name, seconds_long in (("unit", 0), ("clip", 6)):
        before = rate * seconds_long or len(units[0].samples) // 10
        write_recording(folder / f"{name}.wav", rate, before + len(units[0].samples), [(before, units[0])], random)


if __name__ == "__main__":
    if len(sys.argv) != 7:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2], *map(int, sys.argv[3:]))

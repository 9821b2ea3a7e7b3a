#!/usr/bin/env python3
"""Score motifs, discords, the call detector and search by example against people's labels.

  motif_scores.py DATA [piha|search]

DATA holds species/piha-calls, unlabelled/ocean-without-song.flac and units/. It prints Markdown tables.
"""

import csv
import io
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import soundfile
from sklearn.metrics import roc_auc_score

CLI = Path(__file__).resolve().parents[2] / "build/bin/refrain-cli"


class Interval(NamedTuple):
    stem: str
    onset: float
    offset: float
    label: str = ""


def refrain(*arguments: object) -> list[dict[str, str]]:
    output = subprocess.run([CLI, *map(str, arguments)], check=True, capture_output=True, text=True).stdout
    return list(csv.DictReader(io.StringIO(output)))


def interval(row: dict[str, str], stem: str = "") -> Interval:
    return Interval(stem or Path(row["file"]).stem, float(row["onset_s"]), float(row["offset_s"]), row["label"])


def overlap(a: Interval, b: Interval) -> float:
    return max(min(a.offset, b.offset) - max(a.onset, b.onset), 0) if a.stem == b.stem else 0


def covered_s(stretch: Interval, calls: list[Interval]) -> float:
    """The time in the stretch that lies in any call."""
    total = 0.0
    for call in sorted(call for call in calls if overlap(call, stretch) > 0):
        total += overlap(call, stretch)
        stretch = stretch._replace(onset=max(stretch.onset, call.offset))
    return total


def energy_before(path: Path) -> tuple[Any, int]:
    samples, rate = soundfile.read(path, always_2d=True)
    return np.concatenate([[0], np.cumsum(samples[:, 0] ** 2)]), rate


def loudest(path: Path, length_s: float) -> Interval:
    before, rate = energy_before(path)
    length = round(length_s * rate)
    start = int(np.argmax(before[length:] - before[:-length]))
    return Interval(path.stem, start / rate, (start + length) / rate)


def piha(data: Path) -> None:
    folder = data / "species/piha-calls"
    paths = sorted(folder.glob("*.mp3"))
    with open(next(folder.glob("*.csv")), newline="") as table:
        calls = [
            Interval(Path(row["IN FILE"]).stem, float(row["OFFSET"]), float(row["OFFSET"]) + float(row["DURATION"]))
            for row in csv.DictReader(table)
        ]

    def hits(found: list[Interval]) -> int:
        return sum(2 * covered_s(one, calls) >= one.offset - one.onset for one in found)

    energies = {path.stem: energy_before(path) for path in paths}
    total_s = sum(len(before) / rate for before, rate in energies.values())
    share = sum(covered_s(Interval(path.stem, 0, total_s), calls) for path in paths) / total_s
    print(f"{len(paths)} recordings, {share:.0%} of whose time is calls\n")
    print("| Features | Motif | Discord | Loudest window | AUC, 5 s | AUC, 1 s |\n|---|---|---|---|---|---|")
    segments: dict[int, list[Interval]] = {}
    notes = []
    for features in ("denoised", "mel", "cens", "mfcc"):
        found = [interval(row) for row in refrain("motifs", *paths, "--features", features)]
        lengths = {one.stem: one.offset - one.onset for one in found}
        cells: list[object] = [hits([one for one in found if one.label == kind]) for kind in ("motif", "discord")]
        cells.append(hits([loudest(path, lengths[path.stem]) for path in paths if path.stem in lengths]))
        for length in (5, 1):
            rows = refrain("calls", *paths, "--features", features, "--segment-s", length)
            segments[length] = [interval(row) for row in rows]
            truth = np.array([covered_s(one, calls) >= 0.25 for one in segments[length]])
            cells.append(f"{roc_auc_score(truth, [float(row['score']) for row in rows]):.2f}")
            said = np.array([row["label"] == "call" for row in rows])
            notes.append(
                f"{features}, {length} s: says call in {said[truth].sum()} of {truth.sum()} segments with one, "
                f"and in {said[~truth].sum()} of {(~truth).sum()} without"
            )
        print("|", " | ".join(map(str, [features, *cells])), "|")

    def power(one: Interval) -> float:
        """Relative to the recording's mean."""
        before, rate = energies[one.stem]
        energy = before[min(round(one.offset * rate), len(before) - 1)] - before[round(one.onset * rate)]
        return float(energy / (one.offset - one.onset) / (before[-1] / len(before) * rate))

    areas = [
        roc_auc_score([covered_s(one, calls) >= 0.25 for one in each], [power(one) for one in each])
        for each in segments.values()
    ]
    print(f"| loudness | | | | {areas[0]:.2f} | {areas[1]:.2f} |\n\n" + "\n".join(notes[:2]))
    noise = refrain("calls", data / "unlabelled/ocean-without-song.flac")
    print(f"ocean without song: says call in {sum(row['label'] == 'call' for row in noise)} of {len(noise)} segments\n")


def search_precision(folder: Path, seed: int) -> float:
    """A match has the label of the unit that it overlaps most. One that is missing or overlaps none is wrong."""
    units = defaultdict(list)
    for audio in sorted(folder.glob("*.flac")):
        table = next(path for path in folder.glob(audio.stem + ".*") if path != audio)
        units[audio.stem] = [interval(row, audio.stem) for row in refrain("labels", table)]
    examples = random.Random(seed).sample([unit for each in units.values() for unit in each], 200)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "examples.csv"
        with open(path, "w", newline="") as out:
            rows = [(one.stem + ".flac", *one[1:]) for one in examples]
            csv.writer(out).writerows([("file", "onset_s", "offset_s", "label"), *rows])
        matches = [interval(row) for row in refrain("search", folder, "--examples", path, "--top", 10)]
    right = 0
    for match in matches:
        shared, unit = max((overlap(match, unit), unit) for unit in units[match.stem])
        right += shared > 0 and unit.label == match.label
    return right / (10 * len(examples))


def search(data: Path) -> None:
    print("| Set | Top ten with the example's label |\n|---|---|")
    for name in ("bengalese-gy6or6", "bengalese-katahira", "zebra-G402", "canary-llb3", "humpback", "humpback-rough"):
        print(f"| {name} | {search_precision(data / 'units' / name, 0):.1%} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    for part in (piha, search):
        if sys.argv[2:] in ([], [part.__name__]):
            part(Path(sys.argv[1]))

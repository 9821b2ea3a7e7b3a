#!/usr/bin/env python3
"""Print how closely Refrain's features agree with librosa's, on the real recordings beside the checkout."""

import io
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

sys.dont_write_bytecode = True
from speed_inputs import CLI, DATA, run  # noqa: E402
from speed_peers import MOTIF_RATE, PAPER_RATE, cens, decode, mel, paper_features  # noqa: E402


def paper(path: Path) -> None:
    command = [str(CLI), "features", str(path), "--preset", "bergamaschi2018", "--no-cache"]
    table = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    ours = np.genfromtxt(io.StringIO(table), delimiter=",", skip_header=1)[:, 2:]
    difference = np.abs(ours - paper_features(decode(path, PAPER_RATE)))
    print(f"{path.name}: features differ by {difference.mean():.1e} on average, {difference.max():.1e} at most")


def motifs(path: Path, scratch: Path) -> None:
    def ours(features: str) -> Any:
        options = ["--features", features, "--window-frames", 5, "--save-features", scratch / "features.csv"]
        run([CLI, "profile", scratch / "clip.wav", *options])
        return np.loadtxt(scratch / "features.csv", delimiter=",").T

    samples = decode(path, MOTIF_RATE)[: 30 * MOTIF_RATE]
    soundfile.write(scratch / "clip.wav", samples, MOTIF_RATE, "FLOAT")
    worst = np.abs(ours("mel") / mel(samples) - 1).max()
    correlation = np.corrcoef(ours("cens").ravel(), cens(samples).ravel())[0, 1]
    print(f"{path.name}: mel differs by at most {worst:.1e} relative, and CENS correlates at {correlation:.4f}")


if __name__ == "__main__":
    songs = sorted(DATA.glob("units/humpback/*.flac"))
    at_full_rate = max(songs, key=lambda path: soundfile.info(path).samplerate)
    for song in (at_full_rate, songs[0]):
        paper(song)
    others = ["motifs/*.ogg", "species/piha-calls/*1.mp3", "units/zebra-G402/*.flac"]
    with tempfile.TemporaryDirectory() as folder:
        for recording in (at_full_rate, *(min(DATA.glob(pattern)) for pattern in others)):
            motifs(recording, Path(folder))

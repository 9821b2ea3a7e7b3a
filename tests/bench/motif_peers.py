#!/usr/bin/env python3
"""Time SiMPle, mel and CENS against simple-fast-python and librosa, side by side.

  motif_peers.py DATA

DATA holds motifs/XC6671.ogg and units/humpback*. simple-fast-python is compared if it is on PYTHONPATH.
Both sides are timed warm, on the same arrays. It prints how well they agree, and a Markdown table.
"""

import importlib
import importlib.util
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import librosa
import numpy as np
import soundfile
from numpy.typing import NDArray

BUILD = Path(__file__).resolve().parents[2] / "build"
RATE = 22050
Floats: TypeAlias = NDArray[np.float32]

np.__dict__.setdefault("Inf", np.inf)  # The peer was written before NumPy 2.
SIMPLE = importlib.import_module("simple").simple_fast if importlib.util.find_spec("simple") else None


def seconds(work: Callable[[], Any], rounds: int = 1) -> float:
    taken = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return statistics.median(taken)


def run(program: str, *arguments: object) -> str:
    return subprocess.run([BUILD / program, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def raw(values: Floats, path: Path) -> Path:
    values.astype(np.float32).tofile(path)
    return path


def mel(samples: Floats, bands: int = 16) -> Any:
    return librosa.feature.melspectrogram(y=samples, sr=RATE, n_fft=2048, hop_length=80, n_mels=bands).T


def cens(samples: Floats) -> Any:
    return librosa.feature.chroma_cens(y=samples, sr=RATE, hop_length=2176).T


def own_features(audio: Path, features: str, scratch: Path) -> Any:
    options = ["--features", features, "--window-frames", 5, "--save-features", scratch / "features.csv"]
    run("bin/refrain-cli", "profile", audio, *options)
    return np.loadtxt(scratch / "features.csv", delimiter=",").T


def report_agreement(paths: list[Path], scratch: Path) -> None:
    worst, least = 0.0, 1.0
    for path in paths:
        samples = librosa.load(path, sr=RATE, duration=30)[0]
        soundfile.write(scratch / "clip.wav", samples, RATE, "FLOAT")
        theirs, ours = mel(samples), own_features(scratch / "clip.wav", "mel", scratch)
        worst = max(worst, np.abs(ours / theirs - 1).max())
        ours = own_features(scratch / "clip.wav", "cens", scratch)
        least = min(least, np.corrcoef(ours.ravel(), cens(samples).ravel())[0, 1])
    print(f"{len(paths)} recordings: mel differs by at most {worst:.1e} relative; CENS correlates at least {least:.4f}")


def row(job: str, peer_s: float | None, own_s: float) -> None:
    peer, ratio = (f"{1000 * peer_s:,.1f}", f"{peer_s / own_s:,.1f}") if peer_s else ("-", "-")
    print(f"| {job} | {peer} | {1000 * own_s:,.2f} | {ratio} |", flush=True)


def time_join(frames: Floats, window: int, scratch: Path, other: Floats | None = None) -> None:
    arguments = [raw(frames, scratch / "frames"), frames.shape[1], window]
    job = f"Self-join, {frames.shape[1]} x {len(frames)}"
    if other is not None:
        arguments.append(raw(other, scratch / "other"))
        job = f"Join, {frames.shape[1]} x {len(frames)} against {len(other)}"
    rounds = 9 if len(frames) < 1000 else 1
    peer_s = seconds(partial(SIMPLE, frames, frames if other is None else other, window), rounds) if SIMPLE else None
    row(f"{job}, window {window}", peer_s, float(run("tests/bench_motifs", "join", *arguments)))


def time_an_hour(data: Path, scratch: Path) -> None:
    """Refrain's whole command against the peer's join alone. That would take far too long, and each window costs
    it the same whatever the values, so it is timed on a few windows of an array of that shape, and scaled."""
    paths = [path for path in sorted(data.glob("units/humpback*/*.flac")) if soundfile.info(path).samplerate == 8000]
    songs = np.concatenate([soundfile.read(path, dtype="int16")[0] for path in paths])
    soundfile.write(scratch / "hour.wav", np.resize(songs, 3600 * 8000), 8000)
    bands, window, peer_s = 64, 50, None
    options = ["--preset", "humpback", "--set", f"bands={bands}", "--window-frames", window, "--no-cache"]
    start = time.perf_counter()
    windows = run("bin/refrain-cli", "profile", scratch / "hour.wav", *options).count("\n") - 1
    own_s = time.perf_counter() - start
    frames = np.random.default_rng(0).random((windows + window - 1, bands), np.float32)
    if SIMPLE:
        few, more = (seconds(partial(SIMPLE, frames[: window - 1 + count], frames, window)) for count in (16, 76))
        peer_s = few + (more - few) / 60 * (windows - 16)
    row(f"An hour of audio, {bands} x {len(frames)}, window {window} (peer scaled)", peer_s, own_s)


def main(data: Path, scratch: Path) -> None:
    bird = data / "motifs/XC6671.ogg"
    others = ["species/piha-calls/*1.mp3", "units/humpback/*20151207*.flac", "units/zebra-G402/*.flac"]
    report_agreement([bird, *(min(data.glob(pattern)) for pattern in others)], scratch)

    samples = librosa.load(bird, sr=RATE)[0][: 7931 * 80]
    print("\n| Job | Peer (ms) | Refrain (ms) | Ratio |\n|---|---|---|---|")
    for name, label, work in (("mel", "Mel", mel), ("cens", "CENS", cens)):
        own_s = float(run("tests/bench_motifs", name, raw(samples, scratch / "samples")))
        row(f"{label} of 28.8 s", seconds(partial(work, samples), 9), own_s)
    frames = np.ascontiguousarray(mel(samples))
    time_join(frames, 400, scratch)
    time_join(frames[:4000], 10, scratch)
    time_join(frames[:6000], 2000, scratch)
    time_join(np.ascontiguousarray(cens(samples)), 50, scratch)
    time_join(np.ascontiguousarray(mel(samples, 12)[:4000]), 50, scratch)
    time_join(np.ascontiguousarray(mel(samples, 64)[:3000]), 50, scratch)
    time_join(frames[:6554], 400, scratch, frames[6554:])
    time_an_hour(data, scratch)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))

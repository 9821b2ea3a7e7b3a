#!/usr/bin/env python3
"""Time the bergamaschi2018 preset against librosa, SciPy, scikit-learn and tomotopy, side by side.

  paper_peers.py FOLDER [ROUNDS]

Each round runs refrain-cli in a new process without its cache, and the peers warmed up in this one.
It prints the medians as a Markdown table, and how far Refrain's features are from librosa's.
"""

import io
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import librosa
import numpy as np
import soundfile
import tomotopy
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter
from sklearn.cluster import MiniBatchKMeans

CLI = Path(__file__).resolve().parents[2] / "build/bin/refrain-cli"
PRESET = ["--preset", "bergamaschi2018", "--no-cache"]
RATE = 32000
Floats: TypeAlias = NDArray[np.float32]


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def refrain(*arguments: object) -> str:
    command = [str(CLI), *map(str, arguments), *PRESET]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def analyse(audio: Path, seed: int, topics: int = 10) -> Any:
    with tempfile.TemporaryDirectory() as out:
        return json.loads(refrain("analyse", audio, "--out", out, "--seed", seed, "--set", f"topics={topics}"))


def decode(path: Path) -> Any:
    return librosa.load(path, sr=RATE)[0]


def preprocess(samples: Floats) -> Any:
    centred = samples - samples.mean()
    spectrum = np.abs(librosa.stft(centred / np.abs(centred).max(), n_fft=1024, hop_length=512))
    smooth = gaussian_filter(librosa.amplitude_to_db(spectrum, ref=np.max)[1:66], 2)
    return ((smooth - smooth.mean()) / smooth.std()).T


def cluster(frames: Floats, seed: int) -> Any:
    return MiniBatchKMeans(
        1000, batch_size=10000, init_size=3000, n_init=1, reassignment_ratio=0, random_state=seed
    ).fit(frames)


def gibbs_seconds(words: NDArray[np.int32], topics: int, seed: int) -> float:
    """The quickest of one worker and of both of tomotopy's parallel schemes on all cores."""
    schemes = tomotopy.ParallelScheme
    seconds = []
    for workers, scheme in ((1, schemes.NONE), (0, schemes.COPY_MERGE), (0, schemes.PARTITION)):
        model = tomotopy.LDAModel(k=topics, alpha=0.01, eta=0.1, seed=seed)
        model.optim_interval = 0
        for start in range(0, len(words), 32):
            model.add_doc([str(word) for word in words[start : start + 32]])
        model.train(0, workers, scheme)
        seconds.append(timed(model.train, 100, workers, scheme)[0])
    return min(seconds)


def main(folder: Path, rounds: int) -> None:
    paths = sorted(path for path in folder.iterdir() if path.suffix in (".flac", ".wav"))
    longest = max(paths, key=lambda path: soundfile.info(path).frames)
    for path in (longest, paths[0]):
        table = np.genfromtxt(io.StringIO(refrain("features", path)), delimiter=",", skip_header=1)[:, 2:]
        difference = np.abs(table - preprocess(decode(path)))
        print(f"{path.name}: features differ by {difference.mean():.1e} on average, {difference.max():.1e} at most")

    rows: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for seed in range(rounds):
        decoded = [timed(decode, path) for path in paths]
        prepared = [timed(preprocess, samples) for _, samples in decoded]
        frames = np.ascontiguousarray(np.concatenate([features for _, features in prepared]))
        cluster_s, clusters = timed(cluster, frames, seed)
        gibbs_s = {topics: gibbs_seconds(clusters.labels_, topics, seed) for topics in (10, 30)}
        decode_s, prepare_s = (sum(seconds for seconds, _ in stage) for stage in (decoded, prepared))

        whole_s, ours = timed(analyse, folder, seed)
        rows["Preprocessing, longest recording (s)"].append(
            (prepared[paths.index(longest)][0], analyse(longest, seed)["seconds"]["features"])
        )
        rows["Preprocessing, all (s)"].append((prepare_s, ours["seconds"]["features"]))
        rows["Vocabulary (s)"].append((cluster_s, ours["seconds"]["vocabulary"]))
        rows["Vocabulary, mean squared error"].append((clusters.inertia_ / len(frames), ours["vocabulary_mse"]))
        rows["Gibbs, K = 10 (s)"].append((gibbs_s[10], ours["seconds"]["topics"]))
        rows["Gibbs, K = 30 (s)"].append((gibbs_s[30], analyse(folder, seed, 30)["seconds"]["topics"]))
        rows["Whole command (s)"].append((decode_s + prepare_s + cluster_s + gibbs_s[10], whole_s))

    print(f"\n{ours['words']} words, 100 sweeps\n\n| Job | Peer | Refrain | Ratio |\n|---|---|---|---|")
    for job, pairs in rows.items():
        peer, own = (statistics.median(side) for side in zip(*pairs, strict=True))
        print(f"| {job} | {peer:.3f} | {own:.3f} | {peer / own:.2f} |")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) == 3 else 5)

"""The peers of speed.py. They are imported and warmed up before the clock starts, and Refrain starts afresh."""

import csv
import importlib
import importlib.util
import json
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import Any

from speed_inputs import (
    BIRD_ARCHIVE,
    CLI,
    HUMPBACKS,
    LABELS,
    MINUTE,
    SONGBIRDS,
    WHALE_ARCHIVE,
    Input,
    Run,
    Songs,
    duration,
    fill,
    run,
    run_bench,
)

Row = list[str]
PAPER_RATE, MOTIF_RATE = 32_000, 22_050
warnings.filterwarnings("ignore", module="tomotopy|sklearn.manifold")  # Their advice would break up the table.


@cache
def peer(name: str) -> Any:
    return importlib.import_module(name)


def needing(names: str, given: Input, rows: Callable[[Any, Path], list[Row]]) -> Callable[[Path], list[Row]]:
    def compare(store: Path) -> list[Row]:
        missing = [name for name in names.split() if not importlib.util.find_spec(name)]
        if missing or not given.available():
            print(f"Left out, for want of {' and '.join(missing) or given}", file=sys.stderr)
            return []
        return [[f"**{given}**"], *rows(given, store)]

    return compare


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def refrain(text: str, given: Input, store: Path, rounds: int = 3) -> list[Run]:
    time.sleep(0.2)  # The peers' threads spin for a while after their work.
    runs = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory(dir=store) as out:
            runs.append(run([CLI, *fill(text, given, store, Path(out))]))
    return runs


def seconds_of(runs: list[Run], stage: str = "") -> float:
    return median(float(json.loads(each.output)["seconds"][stage]) if stage else each.seconds for each in runs)


def row(job: str, name: str, peer_s: float, own_s: float, note: str = "") -> Row:
    return [job, name, duration(peer_s), duration(own_s), f"{peer_s / own_s:,.1f}", note]


def decode(path: Path, rate: int | None) -> Any:
    return peer("librosa").load(path, sr=rate)[0]


@dataclass(frozen=True)
class PaperSettings:
    window_samples: int = 1024
    words: int = 1000
    topics: tuple[int, ...] = (10, 30)


def paper_features(samples: Any, window: int = PaperSettings.window_samples) -> Any:
    librosa = peer("librosa")
    centred = samples - samples.mean()
    spectrum = abs(librosa.stft(centred / abs(centred).max(), n_fft=window, hop_length=512))
    band = librosa.amplitude_to_db(spectrum, ref=spectrum.max())[window // 640 : window // 16 + 2]
    smooth = peer("scipy.ndimage").gaussian_filter(band, 2)
    return ((smooth - smooth.mean()) / smooth.std()).T


def gibbs_seconds(words: Any, topics: int) -> float:
    """The quickest of one worker and of both of tomotopy's parallel schemes on all cores."""
    tomotopy = peer("tomotopy")
    schemes, seconds = tomotopy.ParallelScheme, []
    for workers, scheme in ((1, schemes.NONE), (0, schemes.COPY_MERGE), (0, schemes.PARTITION)):
        model = tomotopy.LDAModel(k=topics, alpha=0.01, eta=0.1, seed=0)
        model.optim_interval = 0
        for start in range(0, len(words), 32):
            model.add_doc([str(word) for word in words[start : start + 32]])
        model.train(0, workers, scheme)
        seconds.append(timed(model.train, 100, workers, scheme)[0])
    return min(seconds)


def paper(settings: PaperSettings, given: Input, store: Path) -> list[Row]:
    def analyse(topics: int) -> list[Run]:
        changes = f"--set window_s={settings.window_samples / PAPER_RATE} --set vocabulary_size={settings.words}"
        command = f"analyse @audio --out @out --no-cache --preset bergamaschi2018 {changes} --set topics={topics}"
        return refrain(command, given, store)

    paths = sorted(path for path in given.path(store, "audio").iterdir() if path.suffix in (".flac", ".wav"))
    paper_features(decode(paths[0], PAPER_RATE)[:PAPER_RATE])
    decode_s, decoded = timed(lambda: [decode(path, PAPER_RATE) for path in paths])
    features_s, features = timed(lambda: [paper_features(samples, settings.window_samples) for samples in decoded])
    frames = peer("numpy").ascontiguousarray(peer("numpy").concatenate(features))
    means = peer("sklearn.cluster").MiniBatchKMeans(
        settings.words, batch_size=10_000, init_size=3000, n_init=1, reassignment_ratio=0, random_state=0
    )
    words_s = timed(means.fit, frames)[0]
    ours = {topics: analyse(topics) for topics in settings.topics}
    first = ours[settings.topics[0]]
    errors = (
        f"Squared error {means.inertia_ / len(frames):.3f}, ours {json.loads(first[0].output)['vocabulary_mse']:.3f}"
    )
    window = f"{1000 * settings.window_samples / PAPER_RATE:g} ms"
    rows = [
        row(f"Preprocessing, {window} window", "librosa, SciPy", features_s, seconds_of(first, "features")),
        row(f"{settings.words:,} words", "scikit-learn", words_s, seconds_of(first, "vocabulary"), errors),
    ]
    if importlib.util.find_spec("tomotopy"):
        gibbs_s = [gibbs_seconds(means.labels_, topics) for topics in settings.topics]
        for topics, peer_s in zip(settings.topics, gibbs_s, strict=True):
            rows.append(row(f"100 sweeps, {topics} topics", "tomotopy", peer_s, seconds_of(ours[topics], "topics")))
        whole_s = decode_s + features_s + words_s + gibbs_s[0]
        rows.append(row("The whole `analyse`", "Their sum, and decoding", whole_s, seconds_of(first)))
    return rows


def mel(samples: Any) -> Any:
    return peer("librosa").feature.melspectrogram(y=samples, sr=MOTIF_RATE, n_fft=2048, hop_length=80, n_mels=16).T


def cens(samples: Any) -> Any:
    return peer("librosa").feature.chroma_cens(y=samples, sr=MOTIF_RATE, hop_length=2176).T


def motif_features(given: Songs, store: Path) -> list[Row]:
    def load_and(features: Callable[[Any], Any], part: str) -> Any:
        return features(decode(given.path(store, part), MOTIF_RATE))

    rows = []
    for name, features in (("mel", mel), ("cens", cens)):
        load_and(features, "clip")
        ours = refrain(f"profile @first --against @clip --features {name} --window-frames 20", given, store)
        peer_s = timed(load_and, features, "first")[0]
        rows.append(
            row(f"`{name}` features", "librosa", peer_s, seconds_of(ours), "Ours includes a join and its table")
        )
    return rows


def joins(given: Songs, store: Path) -> list[Row]:
    numpy = peer("numpy")
    numpy.__dict__.setdefault("Inf", numpy.inf)  # The peer was written before NumPy 2.
    frames, rows = mel(decode(given.path(store, "first"), MOTIF_RATE)), []
    for bands, length, window in ((16, 7932, 400), (7, 3000, 23)):
        series = numpy.ascontiguousarray(frames[:length, :bands])
        with tempfile.TemporaryDirectory() as folder:
            numpy.savetxt(f"{folder}/frames.csv", series.T, "%.7g", ",")
            ours = refrain(f"profile '{folder}/frames.csv' --window-frames {window}", given, store)
        peer_s = timed(peer("simple").simple_fast, series, series, window)[0]
        job = f"Self-join, {bands} × {length:,}, window {window}"
        rows.append(row(job, "simple-fast-python", peer_s, seconds_of(ours), "Ours includes reading and writing CSV"))
    return rows


def figure(given: Songs, store: Path) -> list[Row]:
    librosa = peer("librosa")

    def draw(part: str) -> None:
        spectrum = librosa.amplitude_to_db(abs(librosa.stft(decode(given.path(store, part), None))))
        page = peer("matplotlib.figure").Figure(figsize=(7.1, 3.5), dpi=300)
        page.subplots().imshow(spectrum, aspect="auto", origin="lower")
        with tempfile.TemporaryFile() as file:
            page.savefig(file, format="png")

    draw("clip")
    ours = refrain("figure @project --lanes spectrogram --out @out/figure.png", given, store)
    return [row("A spectrogram as PNG", "librosa, Matplotlib", timed(draw, "first")[0], seconds_of(ours))]


def unit_map(given: Songs, store: Path) -> list[Row]:
    """The usual recipe: each unit's log-mel spectrogram, padded to one length, and UMAP."""
    numpy, librosa = peer("numpy"), peer("librosa")

    def describe() -> Any:
        samples = decode(given.path(store, "first"), None)
        cells = numpy.log(
            librosa.feature.melspectrogram(y=samples, sr=given.rate, n_fft=256, hop_length=128, n_mels=32)
        )
        with given.path(store, "truth").open() as table:
            starts = [int(float(label["onset_s"]) * given.rate / 128) for label in csv.DictReader(table)]
        return numpy.array([cells.take(range(start, start + 16), 1, mode="clip").ravel() for start in starts])

    def lay_out(points: Any) -> None:
        peer("umap").UMAP().fit_transform(peer("sklearn.decomposition").PCA(32).fit_transform(points))

    describe_s, points = timed(describe)
    lay_out(points[:4096])  # Fewer would not compile the code that it uses for many.
    ours = refrain("map @project --labels Labels --out @out/map.csv", given, store, 1)
    return [row("A map of the units", "librosa, umap-learn", describe_s + timed(lay_out, points)[0], seconds_of(ours))]


def species(given: Input, store: Path) -> list[Row]:
    """The usual baseline: the means and deviations of MFCCs, and logistic regression."""
    numpy, selection = peer("numpy"), peer("sklearn.model_selection")

    def evaluate(paths: list[Path]) -> float:
        coefficients = [peer("librosa").feature.mfcc(y=decode(path, MOTIF_RATE), sr=MOTIF_RATE) for path in paths]
        features = [numpy.concatenate([each.mean(1), each.std(1)]) for each in coefficients]
        names = [path.parent.name for path in paths]
        model = peer("sklearn.pipeline").make_pipeline(
            peer("sklearn.preprocessing").StandardScaler(),
            peer("sklearn.linear_model").LogisticRegression(max_iter=1000),
        )
        folds = selection.StratifiedKFold(5, shuffle=True, random_state=0)
        guesses = selection.cross_val_predict(model, numpy.array(features), names, cv=folds)
        return float(peer("sklearn.metrics").f1_score(names, guesses, average="macro"))

    paths = sorted(given.path(store, "audio").glob("*/*"))
    evaluate(paths[:20])
    peer_s, peer_f1 = timed(evaluate, paths)
    ours = refrain("species evaluate @audio", given, store)
    scores = f"Macro F1 {peer_f1:.2f}, ours {json.loads(ours[0].output)['macro_f1']:.2f}"
    return [row("`species evaluate`, 5 folds", "librosa's MFCC, scikit-learn", peer_s, seconds_of(ours), scores)]


def apply(given: Songs, store: Path) -> list[Row]:
    request = {part: str(given.path(store, part)) for part in ("project", "audio")}
    floor_s = run_bench("FloorBench", request)[1]
    own_s = seconds_of(refrain("apply @project @audio --out @out", given, store, 1))
    return [row("`apply`", "Decoding and FFTs alone", floor_s, own_s, f"{given.seconds / own_s:,.0f} times real time")]


COMPARISONS = {
    "paper": needing("librosa sklearn", HUMPBACKS, partial(paper, PaperSettings())),
    "paper-other": needing("librosa sklearn", WHALE_ARCHIVE, partial(paper, PaperSettings(1600, 400, (6, 70)))),
    "motif-features": needing("librosa", MINUTE.tenfold(), motif_features),
    "joins": needing("librosa simple", MINUTE, joins),
    "figure": needing("librosa matplotlib", MINUTE.tenfold(), figure),
    "map": needing("librosa umap", LABELS, unit_map),
    "species": needing("librosa sklearn", SONGBIRDS, species),
    "whale-apply": needing("", WHALE_ARCHIVE.tenfold(), apply),
    "bird-apply": needing("", BIRD_ARCHIVE.tenfold(), apply),
}

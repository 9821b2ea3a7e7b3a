"""The inputs of speed.py, each made on first use and kept, and the running of Refrain's programs."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import wave
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/bin/refrain-cli"
BENCH = ROOT / "build/tests/speed_bench"
DATA = ROOT.parent / "shared/data"


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Run:
    seconds: float
    processor_seconds: float
    megabytes: float
    output: str


def run(arguments: Sequence[object], request: object = None) -> Run:
    """A new process with an empty cache. Its peak memory counts this one's, so import nothing large before."""
    with (
        tempfile.TemporaryDirectory() as cache_folder,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as err,
    ):
        environment = {**os.environ, "REFRAIN_CACHE_DIR": cache_folder, "REFRAIN_BENCH": json.dumps(request)}
        start = time.perf_counter()
        child = subprocess.Popen(list(map(str, arguments)), stdout=out, stderr=err, env=environment)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        output, messages = (os.pread(file.fileno(), 100_000, 0).decode(errors="replace") for file in (out, err))
    if child.returncode != 0:
        raise Failure(f"{' '.join(map(str, arguments))}\n{output[:2000]}{messages[:2000]}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def run_bench(name: str, request: dict[str, Any]) -> tuple[Run, Any]:
    """One class of the speed_bench program, and what it measured."""
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "result.json")
        return run([BENCH, name], {**request, "result": str(result)}), json.loads(result.read_text())


def kept(folder: Path, make: Callable[[Path], object]) -> Path:
    if not folder.exists():
        print(f"Making {folder}", file=sys.stderr)
        unfinished = folder.with_name(folder.name + "-unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder


@cache
def in_system_cache(folder: Path) -> Path:
    for path in folder.rglob("*.*"):
        with path.open("rb") as source, open(os.devnull, "wb") as nowhere:
            shutil.copyfileobj(source, nowhere, 1 << 20)
    return folder


@dataclass(frozen=True)
class Songs:
    """Synthetic song. Seconds and labels are totals over the files."""

    voice: str
    rate: int
    seconds: int
    files: int
    labels: int

    def tenfold(self) -> "Songs":
        return replace(
            self, seconds=10 * self.seconds, files=self.files * 10 if self.files > 1 else 1, labels=10 * self.labels
        )

    def available(self) -> bool:
        return True

    def __str__(self) -> str:
        length = f"{self.seconds / 3600:.2g} h" if self.seconds >= 3600 else f"{self.seconds / 60:.2g} min"
        files = f"{self.files:,} files" if self.files > 1 else "one file"
        return f"{length} of {self.voice} song at {self.rate / 1000:g} kHz, {files}, {self.labels:,} labels"

    def path(self, store: Path, part: str) -> Path:
        values = [self.voice, *map(str, (self.rate, self.seconds, self.files, self.labels))]
        writer = [sys.executable, Path(__file__).with_name("speed_songs.py")]
        folder = in_system_cache(kept(store / "-".join(values), lambda new: run([*writer, new, *values])))
        if part == "project":
            analyse = [CLI, "analyse", folder / "audio", "--out"]
            return kept(Path(f"{folder}-analysed"), lambda new: run([*analyse, new])) / "project.refrain"
        if part == "results":
            apply = [CLI, "apply", self.path(store, "project"), folder / "audio", "--out"]
            return kept(Path(f"{folder}-applied"), lambda new: run([*apply, new]))
        if part == "model":
            return kept(store / "species-model", partial(train_on_synthetic_species, store)) / "model"
        if part == "first":
            return min(folder.glob("audio/*.wav"))
        if part == "stereo":
            return in_system_cache(kept(Path(f"{folder}-stereo"), partial(write_stereo, self.path(store, "first"))))
        return next(folder.glob(f"{part}*"))


def write_stereo(mono: Path, out: Path) -> None:
    """The same sound of 16 bits on two channels."""
    with wave.open(str(mono)) as source, wave.open(str(out / "stereo.wav"), "wb") as target:
        target.setparams(source.getparams()._replace(nchannels=2))
        while samples := source.readframes(1 << 20):
            both = bytearray(2 * len(samples))
            both[0::4] = both[2::4] = samples[0::2]
            both[1::4] = both[3::4] = samples[1::2]
            target.writeframes(both)


def train_on_synthetic_species(store: Path, out: Path) -> None:
    """Each sample rate has a repertoire of its own, which stands for a species."""
    for rate in range(20_000, 40_000, 2000):
        shutil.copytree(Songs("bird", rate, 36, 6, 120).path(store, "audio"), out / f"species/{rate}")
    run([CLI, "species", "train", out / "species", "--out", out / "model"])


@dataclass(frozen=True)
class Real:
    """Copies of a folder of the real recordings beside the checkout."""

    folder: str
    copies: int = 1

    def tenfold(self) -> "Real":
        return replace(self, copies=10 * self.copies)

    def available(self) -> bool:
        return (DATA / self.folder).is_dir()

    def __str__(self) -> str:
        return f"`{self.folder}`" if self.copies == 1 else f"{self.copies} copies of `{self.folder}`"

    def copy_to(self, target: Path) -> None:
        for path in (DATA / self.folder).rglob("*.*"):
            folder = target / path.parent.relative_to(DATA / self.folder)
            folder.mkdir(exist_ok=True)
            for copy in range(self.copies):
                shutil.copyfile(path, folder / f"{copy}-{path.name}")

    def path(self, store: Path, part: str) -> Path:
        return in_system_cache(kept(store / f"{Path(self.folder).name}-{self.copies}", self.copy_to))


Input = Songs | Real

MINUTE = Songs("whale", 44_100, 60, 1, 20)
BIRD = Songs("bird", 48_000, 90, 1, 540)
DAY = Songs("whale", 10_000, 8640, 1, 2880)
FILES = Songs("whale", 12_000, 2400, 200, 800)
LABELS = Songs("bird", 22_050, 1200, 1, 10_000)
WHALE_ARCHIVE = Songs("whale", 32_000, 1800, 3, 600)
BIRD_ARCHIVE = Songs("bird", 32_000, 240, 4, 1200)
ULTRASONIC = Songs("bird", 384_000, 60, 1, 300)
HUMPBACKS = Real("units/humpback")
SONGBIRDS = Real("species/ten-songbirds")


def fill(text: str, given: Input, store: Path, out: Path) -> list[str]:
    """Splits `text` as a shell would. `@NAME` becomes that part of the input, and `@out` the job's own folder."""

    def filled(word: str) -> str:
        if word.startswith("@out"):
            return str(out) + word.removeprefix("@out")
        return str(given.path(store, word[1:])) if word.startswith("@") else word

    return [filled(word) for word in shlex.split(text)]


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{1000 * seconds:.{int(seconds < 0.00995)}f} ms"
    return f"{seconds:.{2 if seconds < 9.995 else 1}f} s"

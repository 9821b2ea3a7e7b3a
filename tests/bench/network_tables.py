#!/usr/bin/env python3
"""The tables of docs/network.md, in Markdown.

order      the share of held-out triplets in the right order, before and after training
classify   the paper's tables 2 and 3, with the default embedding beside them

Networks are kept as checkpoints in the cache, so a second run trains nothing again.
"""

import argparse
import json
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

SOURCES = {"motifs": "Motifs", "index": "Profile index", "overlap": "Overlapping"}
CLASSIFIERS = {"logistic": "Logistic regression", "trees": "Boosted trees", "mlp": "MLP"}
DIMENSIONS = (128, 256, 512)


def output_of(*command: object) -> str:
    return subprocess.run([str(part) for part in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def order(options: argparse.Namespace, pool: ThreadPoolExecutor) -> None:
    def row(folder: Path, source: str) -> list[str]:
        lines = output_of(options.bin / "bench_network", folder, f"source={source}", 0, options.steps).splitlines()
        runs = [json.loads(line) for line in lines]
        shares = [f"{run[kind]:.2f}" for kind in ("in_order_augmented", "in_order_plain") for run in runs]
        return [folder.name, SOURCES[source], *shares]

    rows = [pool.submit(row, folder, source) for folder in options.folders for source in SOURCES]
    header = ["Recordings", "Pairs", "Augmented: untrained", "trained", "As recorded: untrained", "trained"]
    print_table(header, [row.result() for row in rows])


def classify(options: argparse.Namespace, pool: ThreadPoolExecutor) -> None:
    def evaluate(folder: Path, score: str, settings: dict[str, Any]) -> str:
        changes = [part for name, value in settings.items() for part in ("--set", f"{name}={value}")]
        command = [options.bin / "refrain-cli", "species", "evaluate", folder, "--folds", options.folds, *changes]
        return f"{json.loads(output_of(*command))[score]:.2f}"

    def table(score: str, header: list[str], rows: dict[str, list[tuple[Path, dict[str, Any]]]]) -> None:
        cells = {name: [pool.submit(evaluate, folder, score, run) for folder, run in row] for name, row in rows.items()}
        print_table(header, [[name, *(cell.result() for cell in row)] for name, row in cells.items()])

    network = {"embedding": "network", "windows": "motif", "steps": options.steps}
    embeddings = {
        "Network, untrained": network | {"steps": 0},
        **{f"Network, z = {z}": network | {"dimensions": z} for z in options.dimensions},
        "Codebook (the default)": {},
    }
    table(
        "accuracy",
        ["Embedding", *(folder.name for folder in options.folders)],
        {name: [(folder, settings) for folder in options.folders] for name, settings in embeddings.items()},
    )
    pair = {"network": network | {"copies": 2}, "codebook": {}}
    table(
        "macro_f1",
        ["Classifier", *(f"{folder.name}: {name}" for folder in options.folders for name in pair)],
        {
            label: [
                (folder, settings | {"classifier": name}) for folder in options.folders for settings in pair.values()
            ]
            for name, label in CLASSIFIERS.items()
        },
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", choices=["order", "classify"])
    parser.add_argument("folders", nargs="+", type=Path, help="each with a sub-folder of recordings per species")
    parser.add_argument("--steps", type=int, default=150)
    parser.add_argument("--folds", type=int, default=3)
    parser.add_argument("--dimensions", type=int, nargs="+", choices=DIMENSIONS, default=DIMENSIONS)
    parser.add_argument("--jobs", type=int, default=1, help="how many runs at a time")
    parser.add_argument("--bin", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin")
    options = parser.parse_args()
    with ThreadPoolExecutor(options.jobs) as pool:
        (order if options.tables == "order" else classify)(options, pool)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Time Refrain through its command line and its window, and beside its peers. See docs/performance.md."""

import argparse
import importlib
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median_low

sys.dont_write_bytecode = True
from speed_inputs import CLI, ROOT, Failure, Input, Run, duration, fill, run, run_bench  # noqa: E402
from speed_jobs import COMMANDS, SESSIONS, Command, Session  # noqa: E402

PAGE = ROOT / "docs/performance.md"
Row = list[str]
Job = Callable[[], list[Row]]


def sizes(given: Input, options: argparse.Namespace) -> list[Input]:
    return [given] if options.small else [given, given.tenfold()]


def heading(given: Input) -> Row:
    return [f"**{given}**"]


def time_command(command: Command, given: Input, store: Path) -> Run:
    """The middle one of up to five runs, or of as many as begin within half a second."""
    runs: list[Run] = []
    while len(runs) < 5 and sum(each.seconds for each in runs) < 0.5:
        with tempfile.TemporaryDirectory(dir=store) as out:
            runs.append(run([CLI, *fill(command.text, given, store, Path(out))]))
    middle = median_low(each.seconds for each in runs)
    return next(each for each in runs if each.seconds == middle)


def command_rows(command: Command, given: Input, options: argparse.Namespace) -> list[Row]:
    runs = [time_command(command, each, options.inputs) for each in sizes(given, options)]
    seconds = [each.processor_seconds if options.processor_time else each.seconds for each in runs]
    cells = [cell for s, each in zip(seconds, runs, strict=True) for cell in (duration(s), f"{each.megabytes:,.0f} MB")]
    return [[command.title, *cells, f"{seconds[-1] / seconds[0]:.1f}"]]


def time_session(
    session: Session, given: Input, options: argparse.Namespace
) -> tuple[float, list[tuple[float, float]]]:
    """The peak megabytes, and each step's seconds and longest stall."""
    store = options.inputs
    with tempfile.TemporaryDirectory(dir=store) as out:
        if any("@out/project.refrain" in step.text for step in session.steps):
            shutil.copy(given.path(store, "project"), out)
        steps = [[fill(text, given, store, Path(out)) for text in step.text.split(";")] for step in session.steps]
        actions = [action for step in steps for action in step]
        whole, timings = run_bench("WindowBench", {"actions": actions, "processor_time": options.processor_time})
    by_step = [[timings.pop(0) for _ in step] for step in steps]
    return whole.megabytes, [(sum(t["seconds"] for t in step), max(t["stall"] for t in step)) for step in by_step]


def session_rows(session: Session, options: argparse.Namespace) -> list[Row]:
    peaks, timings = zip(*(time_session(session, each, options) for each in sizes(session.given, options)), strict=True)
    rows = [
        [step.title, *(duration(s) for pair in pairs for s in pair), f"{pairs[-1][0] / max(pairs[0][0], 1e-3):.1f}"]
        for step, *pairs in zip(session.steps, *timings, strict=True)
        if step.title
    ]
    return [heading(session.given), *rows, ["Peak memory", *(cell for mb in peaks for cell in (f"{mb:,.0f} MB", ""))]]


def command_jobs(options: argparse.Namespace) -> Iterator[tuple[str, Row, Job]]:
    for group, (given, commands) in COMMANDS.items():
        for command in commands if given.available() else []:
            yield f"cli/{group}/{command.name}", heading(given), partial(command_rows, command, given, options)


def window_jobs(options: argparse.Namespace) -> Iterator[tuple[str, Row, Job]]:
    for session in SESSIONS:
        if session.given.available():
            yield f"window/{session.name}", [], partial(session_rows, session, options)


def peer_jobs(options: argparse.Namespace) -> Iterator[tuple[str, Row, Job]]:
    for name, comparison in importlib.import_module("speed_peers").COMPARISONS.items():
        yield f"peers/{name}", [], partial(comparison, options.inputs)


# The peers come last, because their libraries would count towards the peak memory of every later process.
TABLES = {
    "cli": (["Command", "Time", "Memory", "Tenfold: time", "Memory", "Ratio"], command_jobs),
    "window": (["Step", "Time", "Stall", "Tenfold: time", "Stall", "Ratio"], window_jobs),
    "peers": (["Job", "Peer", "Peer's time", "Refrain", "Ratio", "Notes"], peer_jobs),
}


def print_table(table: str, options: argparse.Namespace, failures: list[str]) -> str:
    """Prints each row as it is measured. Returns the table, or nothing unless all its jobs ran."""
    columns, jobs = TABLES[table]
    text, whole = "", True
    last_heading: Row = []
    for name, above, job in jobs(options):
        rows: list[Row] = []
        if options.names and not any(re.search(wanted, name) for wanted in options.names):
            whole = False
        elif options.list:
            print(name)
        else:
            try:
                rows = job()
            except Failure as failure:
                failures.append(f"{name} failed: {failure}")
                whole = False
        if rows and above != last_heading:
            rows, last_heading = [above, *rows], above
        if rows and not text:
            rows = [columns, ["---"] * len(columns), *rows]
            print()
        for row in rows:
            line = "| " + " | ".join(row + [""] * (len(columns) - len(row))) + " |\n"
            print(line, end="", flush=True)
            text += line
    return text if whole else ""


def replace_on_page(table: str, text: str) -> None:
    before, marker, rest = PAGE.read_text().partition(f"<!-- {table} -->\n")
    PAGE.write_text(before + marker + text + "".join(rest.partition("\n\n")[1:])[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="regular expressions for the jobs to run (default: all)")
    parser.add_argument("--list", action="store_true", help="print the jobs' names")
    parser.add_argument("--inputs", type=Path, default=ROOT / "build/bench-inputs", help="where inputs are kept")
    parser.add_argument("--small", action="store_true", help="leave out the tenfold inputs")
    parser.add_argument("--processor-time", action="store_true", help="for commands, frames and stalls")
    parser.add_argument("--write", action="store_true", help=f"replace each table of {PAGE.name} that ran in full")
    options = parser.parse_args()
    if options.write and (options.small or options.processor_time):
        parser.error("--write goes with neither --small nor --processor-time")
    options.inputs = options.inputs.resolve()
    options.inputs.mkdir(parents=True, exist_ok=True)

    failures: list[str] = []
    for table in TABLES:
        if (text := print_table(table, options, failures)) and options.write:
            replace_on_page(table, text)
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Times `gridhall puzzle solve` against fifteen.cpp, and checks each solution's length."""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BENCHES = Path(__file__).resolve().parent
GOAL = ",".join(map(str, range(16)))


class Board(NamedTuple):
    tiles: str
    shortest: int


def read_boards(file: Path) -> list[Board]:
    boards = []
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        fields = re.split(r"[\s,]+", line.strip())
        tiles = fields[1:-1]
        if sorted(tiles) != sorted(GOAL.split(",")) or not fields[-1].isdecimal():
            sys.exit(f"{file}:{number}: expected a name, the tiles 0 to 15, and a length")
        boards.append(Board(",".join(tiles), int(fields[-1])))
    return boards or sys.exit(f"{file} has no board")


def solve_with_gridhall(program: Path, cache: Path, boards: list[Board]) -> list[int]:
    environment = os.environ | {"GRIDHALL_CACHE": str(cache)}
    lengths = []
    for board in boards:
        options = [board.tiles, "--goal", GOAL, "--json"]
        solved = subprocess.check_output([program, "puzzle", "solve", *options], env=environment)
        lengths.append(len(json.loads(solved)["moves"]))
    return lengths


def solve_with_baseline(program: Path, boards: list[Board]) -> list[int]:
    lines = "\n".join(board.tiles.replace(",", " ") for board in boards)
    return list(map(int, subprocess.check_output([program], input=lines, text=True).split()))


def cpu_seconds(solve: Callable[[], list[int]], boards: list[Board]) -> float:
    """The user and system time of the processes that `solve` starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    lengths = solve()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    for board, length in zip(boards, lengths, strict=True):
        if length != board.shortest:
            sys.exit(f"{board.tiles}: solved in {length} moves, but the file says {board.shortest}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def print_row(name: str, values: list[float]) -> None:
    print(f"{name:<20}{min(values):8.2f}{statistics.median(values):8.2f}{max(values):8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=Path, help="on each line: a name, 16 tiles, and a length")
    parser.add_argument("--runs", type=int, default=7, choices=range(1, 100), metavar="1..99")
    parser.add_argument("--gridhall", type=Path, default=BENCHES.parent / "target/release/gridhall")
    arguments = parser.parse_args()
    boards = read_boards(arguments.boards)

    with tempfile.TemporaryDirectory() as folder:
        baseline, cache = Path(folder, "fifteen"), Path(folder, "cache")
        compiler = ["g++", "-std=c++17", "-O3", "-march=native"]
        subprocess.check_call([*compiler, "-o", baseline, BENCHES / "fifteen.cpp"])
        solvers: list[Callable[[], list[int]]] = [
            lambda: solve_with_gridhall(arguments.gridhall, cache, boards),
            lambda: solve_with_baseline(baseline, boards),
        ]
        # The first run is a warm-up, in which gridhall builds its tables.
        _, *runs = (
            [cpu_seconds(solve, boards) for solve in solvers] for _ in range(1 + arguments.runs)
        )

    print(f"{f'{len(boards)} boards':<20}{'least':>8}{'median':>8}{'most':>8}")
    print_row("gridhall, s", [ours for ours, _ in runs])
    print_row("baseline, s", [theirs for _, theirs in runs])
    print_row("ratio, pair by pair", [ours / theirs for ours, theirs in runs])


if __name__ == "__main__":
    main()

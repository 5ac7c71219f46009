#!/usr/bin/env python3
"""Counts the forced wins that `gridhall gomoku analyse` proves in time."""

import argparse
import json
import subprocess
from pathlib import Path

BENCHES = Path(__file__).resolve().parent


def is_proven(gridhall: Path, moves: str, time_ms: int) -> bool:
    options = ["--moves", moves, "--time-ms", str(time_ms), "--json"]
    analysis = json.loads(subprocess.check_output([gridhall, "gomoku", "analyse", *options]))
    return analysis["win_in"] is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", nargs="?", type=Path, default=BENCHES / "forced_wins.tsv")
    parser.add_argument("--time-ms", type=int, default=1000, help="for each position")
    parser.add_argument("--gridhall", type=Path, default=BENCHES.parent / "target/release/gridhall")
    arguments = parser.parse_args()

    lines = arguments.positions.read_text(encoding="utf-8").splitlines()
    positions = [line.split("\t") for line in lines if line and not line.startswith("#")]
    proven = 0
    for moves, plies in positions:
        if is_proven(arguments.gridhall, moves, arguments.time_ms):
            proven += 1
        else:
            print(f"not proven, about {plies} plies: {moves}")
    print(f"{proven} of {len(positions)} proven within {arguments.time_ms} ms each")


if __name__ == "__main__":
    main()

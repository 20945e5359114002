"""Check a record and print its score sheet."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from banakil_desktop.cli.reading import read_named
from banakil_desktop.cli.terminal import printable
from banakil_desktop.engine import Match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .banakil match")
    parser.add_argument("--json", action="store_true", help="print the match's summary as JSON")


def run(args: argparse.Namespace) -> int:
    match = read_named(args.file).match
    print(json.dumps(match.summary()) if args.json else "\n".join(_score_sheet(match)))
    return 0


def _score_sheet(match: Match) -> Iterator[str]:
    """Names stand on lines of their own, since an Arabic one would reorder a row of figures."""
    rules = match.rules
    sides = [f"Side {side}" for side in range(rules.sides)]
    names = [
        " & ".join(printable(match.seats[seat].name) for seat in rules.seats_of(side))
        for side in range(rules.sides)
    ]
    yield from (f"{side}: {name}" for side, name in zip(sides, names, strict=True))
    yield ""
    yield _row("Round", "Ending", sides)
    for number, each in enumerate(match.rounds, 1):
        ending = each.ending.replace("_", " ") if each.ending else "in play"
        yield _row(str(number), ending, [f"{points:g}" for points in each.points or ()])
    yield _row("Total", "", [f"{total:g}" for total in match.totals])
    yield ""
    if match.winner is None and rules.rounds:
        yield f"No winner yet. The match ends after round {rules.rounds}."
    elif match.winner is None:
        yield f"No winner yet. The target is {rules.target}."
    else:
        yield f"Winner: {names[match.winner]}"


def _row(label: str, ending: str, cells: list[str]) -> str:
    return (f"{label:<7}{ending:<10}" + "".join(f"{cell:>9}" for cell in cells)).rstrip()

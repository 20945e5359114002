"""Grade one seat's turns against the Expert's."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from banakil_desktop.ai.analysis.reasons import Turn, Why
from banakil_desktop.cli.reading import read_named
from banakil_desktop.cli.terminal import printable
from banakil_desktop.engine.moves import Move

_LABELS = {
    Why.WAY_OUT: ("better", ", a missed way out"),
    Why.WAY_OUT_LOSES_MATCH: ("worse", ", a way out that would likely lose the match"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .banakil file")
    parser.add_argument("--seat", type=int, required=True, metavar="N", help="counted from 0")
    parser.add_argument("--json", action="store_true", help="print every turn as JSON")


def _as_json(turn: Turn) -> dict[str, object]:
    played, best = list(map(str, turn.played)), list(map(str, turn.best))
    return {"round": turn.round, "played": played, "best": best, "loss": turn.loss}


def _listed(moves: Sequence[Move]) -> str:
    return ", ".join(map(str, moves))


def _as_text(name: str, turns: list[Turn]) -> str:
    if not turns:
        return f"{name} has not finished a turn."
    costly = [turn for turn in turns if turn.loss]
    total = sum(turn.loss for turn in turns)
    lines = [f"{name} lost {total:.1f} expected points, in {len(costly)} of {len(turns)} turns."]
    for turn in (turn for turn in turns if turn.faults):
        lines += ["", f"Round {turn.round + 1}, move {turn.start + 1}: {turn.loss:.1f} lost"]
        lines.append(f"  played  {_listed(turn.played)}")
        for fault in turn.faults:
            label, note = _LABELS.get(fault.reason.code, ("better", ""))
            cost = f"the {fault.part}: {fault.loss:.1f} lost{note}"
            lines.append(f"  {label:6}  {_listed(fault.better)} ({cost})")
    return "\n".join(lines)


def run(args: argparse.Namespace) -> int:
    from banakil_desktop.ai.analysis.review import (
        review_round,  # NumPy is not loaded just for --help.
    )

    match = read_named(args.file).match
    rounds = range(len(match.rounds))
    turns = [turn for index in rounds for turn in review_round(match, index, args.seat)]
    if args.json:
        print(json.dumps({"turns": list(map(_as_json, turns))}))
    else:
        print(_as_text(printable(match.seats[args.seat].name), turns))
    return 0

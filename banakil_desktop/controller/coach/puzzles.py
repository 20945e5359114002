"""The "go out in this turn" puzzles. `tools/puzzles` makes them; they use the Traditional rules."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Any

from banakil_desktop.engine import Move, parse_move
from banakil_desktop.engine.record import read_start
from banakil_desktop.engine.round import Round
from banakil_desktop.engine.rules import Rules
from banakil_desktop.resources import resource_path

PUZZLES_FILE = resource_path("puzzles", "go-out.json")
GRADE_FLOORS = (0, 14, 19, 24)  # the least difficulty of each grade


class Idea(StrEnum):
    """Something without which a puzzle has no way out."""

    JOKER = auto()  # winning a Joker back
    WILD = auto()  # moving a wild that is on the table
    PILE = auto()  # taking more than the pile's top card
    PARTNER = auto()  # playing on the partner's melds
    RESTRAINT = auto()  # passing over the move that lays the most natural cards


@dataclass(frozen=True)
class Puzzle:
    """Seat 0 is to move. Progress is kept by ``id``, which follows from the position."""

    id: str
    start: Round
    solution: tuple[Move, ...]  # a shortest way out
    needs: tuple[Idea, ...]
    difficulty: int

    @property
    def grade(self) -> int:
        return sum(self.difficulty >= floor for floor in GRADE_FLOORS) - 1

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "difficulty": self.difficulty,
            "needs": self.needs,
            "solution": list(map(str, self.solution)),
            "start": self.start.position.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Puzzle":
        rules = table_rules(len(data["start"]["hands"]))
        return cls(
            data["id"],
            Round.begin(rules, read_start(data["start"], rules)),
            tuple(map(parse_move, data["solution"])),
            tuple(map(Idea, data["needs"])),
            data["difficulty"],
        )


def table_rules(players: int) -> Rules:
    return Rules.traditional(players, partnership=players == 4)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Easiest first."""
    return tuple(map(Puzzle.from_dict, json.loads(PUZZLES_FILE.read_bytes())["puzzles"]))

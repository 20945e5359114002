"""Write the "go out in this turn" puzzles. A seed always gives the same ones."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from banakil_desktop.controller.coach.puzzles import GRADE_FLOORS, PUZZLES_FILE, Idea, Puzzle
from banakil_desktop.engine.moves import Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import Round
from banakil_desktop.storage.json_file import encode

from .proof import can_go_out, puzzle_from
from .rounds import moments

_PER_GRADE = 18
_HANDS = range(4, 15)  # after the draw or take; a Damoon has its 19
_DAMOON_HAND = 19
_LONGEST_PILE = 12
_DEEPEST_TAKE = 6
_MOST_MELDS = 13
_FEWEST_MOVES = 3
_WANTED = {Idea.JOKER: 4, Idea.WILD: 3, Idea.PILE: 3, Idea.RESTRAINT: 2, Idea.PARTNER: 1}


def _promising(start: Round) -> bool:
    """A quick test, which spares most positions the proof."""
    position, held = start.position, len(start.position.hands[0])
    if len(position.pile) > _LONGEST_PILE or len(position.melds) > _MOST_MELDS:
        return False
    if position.phase is Phase.PLAY:
        return held in _HANDS or (held == _DAMOON_HAND and start.damoon_open)
    counts = range(1, min(len(position.pile), _DEEPEST_TAKE) + 1)
    return any(held + n in _HANDS and can_go_out(start.play(Take(n))) for n in counts)


def found_in(seed: int, number: int) -> Iterator[Puzzle]:
    proved = map(puzzle_from, filter(_promising, moments(seed, number)))
    return (puzzle for puzzle in proved if puzzle and len(puzzle.solution) >= _FEWEST_MOVES)


def _choose(found: dict[Puzzle, int]) -> list[Puzzle]:
    """One at most from each round. A grade takes next what it has least of."""
    chosen: list[Puzzle] = []
    for _ in range(_PER_GRADE):
        for grade in reversed(range(len(GRADE_FLOORS))):
            used = {found[puzzle] for puzzle in chosen}
            peers = [puzzle for puzzle in chosen if puzzle.grade == grade]
            left = [each for each in found if each.grade == grade and found[each] not in used]
            if not left:
                raise SystemExit(f"too few puzzles of grade {grade}: play more rounds")
            chosen.append(max(left, key=lambda puzzle: _novelty(puzzle, peers)))
    return sorted(chosen, key=lambda puzzle: (puzzle.difficulty, len(puzzle.needs), puzzle.id))


def _novelty(puzzle: Puzzle, peers: list[Puzzle]) -> float:
    seen = Counter(idea for peer in peers for idea in peer.needs)
    ideas = sum(_WANTED[idea] / (1 + seen[idea]) for idea in puzzle.needs)
    return ideas + 2 / (1 + sum(peer.difficulty == puzzle.difficulty for peer in peers))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=PUZZLES_FILE)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=400, help="how many to play")
    asked = parser.parse_args()
    found = {p: number for number in range(asked.rounds) for p in found_in(asked.seed, number)}
    chosen = _choose(found)
    content = {"seed": asked.seed, "rounds": asked.rounds, "puzzles": [p.to_dict() for p in chosen]}
    asked.file.write_bytes(encode(content))
    needs = Counter(idea.value for puzzle in chosen for idea in puzzle.needs)
    print(f"{len(chosen)} of {len(found)} puzzles; they need {dict(needs.most_common())}")


if __name__ == "__main__":
    main()

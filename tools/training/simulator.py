"""Builds the C++ self-play simulator and calls it. It keeps caches, so use it from one thread."""

import ctypes
import os
import platform
import struct
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from banakil_desktop.ai.analysis.open_cards import FACTS, MOST_SEATS
from banakil_desktop.ai.players.inputs import INPUT_NAMES, SECTIONS, Floats, RuleInputs
from banakil_desktop.ai.players.network import POINTS
from banakil_desktop.ai.players.styles import EXPERT, Style
from banakil_desktop.engine.rules import OPTION_VALUES, Rules
from banakil_desktop.engine.scoring import Ending

INPUTS, WIDE, NARROW, OUTPUTS = LAYERS = (len(INPUT_NAMES), 192, 48, 5)
NO_CARD = -1
_MOST_EXAMPLES_A_ROUND = 80
_MOMENT = np.dtype([("facts", FACTS), ("round", "i4"), ("turn", "i4")], align=True)
_ENDINGS = (None, Ending.DAMOON, Ending.OUT, Ending.STOCK_OUT)
_FRACTIONAL = {key for key, values in OPTION_VALUES.items() if isinstance(values[-1], float)}
_FAST = ["-O3", "-march=native", "-fopenmp-simd", "-fassociative-math", "-fno-trapping-math"]
_FAST += ["-fno-signed-zeros", *["-mprefer-vector-width=512"] * (platform.machine() == "x86_64")]


class Contestant(NamedTuple):
    network: int = 0  # a row of the weights
    style: Style = EXPERT


MEDIUM = Contestant(-1)
ALL_NETWORKS = Contestant(-2)  # their mean, as Expert has it


class Setup(NamedTuple):
    rules: Rules
    seats: Sequence[Contestant]  # four, of which a smaller table uses the first

    def packed(self) -> bytes:
        parts = []
        for key, values in OPTION_VALUES.items():
            value = getattr(self.rules, key)
            number = values.index(value) if isinstance(value, str) else value
            parts.append(struct.pack("f" if key in _FRACTIONAL else "i", number))
        parts.append(np.array(RuleInputs.of(self.rules), np.float32).tobytes())
        parts += [struct.pack(f"i{len(style)}f", network, *style) for network, style in self.seats]
        return b"".join(parts)


class Samples(NamedTuple):
    examples: Floats  # rows of inputs and targets
    contrasts: Floats  # pairs of such rows, for two ways to finish one turn
    leads: Floats  # of seat 0, by round


class TableMove(NamedTuple):
    """A meld as it stands after a move. Its last three are masks of places, as in ``game.h``."""

    number: int
    swapped: int  # the card that won its Joker
    group: int
    naturals: int
    two: int
    joker: int


class Turn(NamedTuple):
    deepest_take: int
    taken: int
    gained: int  # the card drawn, or the lowest one taken
    barred: int
    discard: int  # none if it goes out
    forecast: float
    moves: list[TableMove]
    inputs_before_draw: list[float]  # empty for Medium, as are the next
    inputs: list[float]


class Record(NamedTuple):
    """A whole round. Cards are numbered as ``deadwood.KIND`` has them."""

    starter: int
    pile: list[int]
    hands: list[list[int]]
    turns: list[Turn]
    ending: Ending
    points: tuple[float, ...]
    lead: float  # of seat 0


def _struct(name: str, members: Iterable[tuple[str, str]]) -> str:
    return f"struct {name} {{ {' '.join(f'{kind} {each};' for kind, each in members)} }};"


def _header() -> str:
    """The options, the style and the inputs as C++, so that each is listed only in the game."""
    lines = [
        f"enum {{ {', '.join(f'{key}_{value}'.upper() for value in values)} }};"
        for key, values in OPTION_VALUES.items()
        if isinstance(values[0], str)
    ]
    records: list[type[NamedTuple]] = [Style, *dict.fromkeys(SECTIONS.values())]
    lines += [
        _struct("Rules", (("float" if k in _FRACTIONAL else "int", k) for k in OPTION_VALUES)),
        *(_struct(kind.__name__, (("float", name) for name in kind._fields)) for kind in records),
        _struct("Inputs", ((kind.__name__, part) for part, kind in SECTIONS.items())),
        f"constexpr int {INPUTS=}, {WIDE=}, {NARROW=}, {OUTPUTS=};",
        f"constexpr float {POINTS=};",
    ]
    return "\n".join(lines) + "\n"


def _read_record(numbers: Iterator[float], rules: Rules) -> Record:
    def whole(many: int) -> list[int]:
        return [int(each) for each in islice(numbers, many)]

    def listed() -> list[float]:
        return list(islice(numbers, *whole(1)))

    starter = int(next(numbers))
    pile, *hands = (whole(*whole(1)) for _ in range(1 + rules.players))
    turns, ending = [], None
    while not ending:
        deepest, taken, gained, barred, discard = whole(5)
        forecast = next(numbers)
        moves = [TableMove(*whole(len(TableMove._fields))) for _ in range(*whole(1))]
        turns.append(
            Turn(deepest, taken, gained, barred, discard, forecast, moves, listed(), listed())
        )
        ending = _ENDINGS[int(next(numbers))]
    points = tuple(islice(numbers, rules.sides))
    return Record(starter, pile, hands, turns, ending, points, next(numbers))


class Simulator:
    """``weights`` has a row for each network, laid out as ``fitting.py`` keeps it."""

    def __init__(self, build_folder: Path) -> None:
        (build_folder / "generated.h").write_text(_header(), encoding="utf-8")
        library = build_folder / "selfplay.so"
        command = [os.environ.get("CXX", "c++"), "-std=c++17", "-shared", "-fPIC"]
        command += [f"-I{build_folder}", "-fvisibility=hidden", *_FAST]
        subprocess.run(
            [*command, Path(__file__).with_name("selfplay.cpp"), "-o", library], check=True
        )
        self._library = ctypes.CDLL(str(library))
        self._library.record_round.restype = ctypes.POINTER(ctypes.c_float)
        self._library.watch_rounds.restype = ctypes.c_void_p

    def play(self, weights: Floats, setups: Sequence[Setup], seed: int, noise: float) -> Samples:
        """Plays a round for each setup. Without noise it does not explore, and gives only leads."""
        room = len(setups) * _MOST_EXAMPLES_A_ROUND if noise else 0
        examples = np.empty((room, INPUTS + OUTPUTS), np.float32)
        contrasts = np.empty((room, 2, INPUTS + OUTPUTS), np.float32)
        counts = np.array([room, room], np.int32)
        leads = np.empty(len(setups), np.float32)
        self._library.play_rounds(
            weights.ctypes,
            len(weights),
            b"".join(setup.packed() for setup in setups),
            len(setups),
            ctypes.c_uint64(seed),
            ctypes.c_float(noise),
            *(array.ctypes for array in (examples, contrasts, counts, leads)),
        )
        return Samples(examples[: counts[0]], contrasts[: counts[1]], leads)

    def watch(
        self, weights: Floats, setups: Sequence[Setup], seed: int
    ) -> tuple[NDArray[np.void], Floats]:
        """The moments and results of ``open_cards.h``. The first round is that of ``record``."""
        results, many = np.empty((len(setups), 3, MOST_SEATS), np.float32), ctypes.c_int()
        address = self._library.watch_rounds(
            weights.ctypes,
            len(weights),
            b"".join(setup.packed() for setup in setups),
            len(setups),
            ctypes.c_uint64(seed),
            results.ctypes,
            ctypes.byref(many),
        )
        moments = ctypes.string_at(address, many.value * _MOMENT.itemsize)
        return np.frombuffer(moments, _MOMENT), results

    def record(self, weights: Floats, setup: Setup, seed: int, noise: float) -> Record:
        numbers = self._library.record_round(
            weights.ctypes,
            len(weights),
            setup.packed(),
            ctypes.c_uint64(seed),
            ctypes.c_float(noise),
        )
        return _read_record((numbers[index] for index in count()), setup.rules)

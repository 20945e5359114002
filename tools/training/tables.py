"""The rules and the company that the networks train under."""

from dataclasses import replace
from random import Random
from typing import TypeVar

from simulator import MEDIUM, Contestant, Setup

from banakil_desktop.ai.players.inputs import MOST_DAMOON_POINTS, MOST_OUT_BONUS
from banakil_desktop.ai.players.styles import EXPERT, HARD, style_of
from banakil_desktop.engine.rules import OPTION_VALUES, Rules

T = TypeVar("T")

# Each with its share.
PRESETS = {
    Rules.traditional(2): 33,
    Rules.traditional(4, partnership=True): 28,
    Rules.traditional(3): 7,
    Rules.traditional(4): 4,
    Rules.modern(): 11,
    Rules.simple(2): 8,
    Rules.simple(4, partnership=True): 6,
    Rules.simple(3): 2,
    Rules.simple(4): 1,
}
_NETWORK = Contestant(style=EXPERT)
_STYLED = {Contestant(style=style_of("expert", name)): 3 for name in ("open", "patient", "bold")}
OPPONENTS = {_NETWORK: 28, MEDIUM: 53, Contestant(style=HARD): 10, **_STYLED}
PARTNERS = {_NETWORK: 80, MEDIUM: 5, Contestant(style=HARD): 6, **_STYLED}
EQUALS = {_NETWORK: 40, Contestant(style=HARD): 22, MEDIUM: 38}

_HOUSE_RULES, _OPTION_CHANGES = 0.2, 0.35  # the share of rounds, and of their options
_HOUSE_VALUES = {
    **{k: v for k, v in OPTION_VALUES.items() if k not in ("players", "partnership", "target")},
    "out_bonus": range(MOST_OUT_BONUS + 1),
    "damoon_points": range(MOST_DAMOON_POINTS + 1),
}


def _pick(shares: dict[T, int], random: Random) -> T:
    return random.choices(list(shares), list(shares.values()))[0]


def house_rules(preset: Rules, random: Random) -> Rules:
    changed = [key for key in _HOUSE_VALUES if random.random() < _OPTION_CHANGES]
    return replace(preset, **{key: random.choice(_HOUSE_VALUES[key]) for key in changed})


def training_table(random: Random) -> Setup:
    rules, opponent = _pick(PRESETS, random), _pick(OPPONENTS, random)
    if random.random() < _HOUSE_RULES:
        rules = house_rules(rules, random)
    across = _pick(PARTNERS, random) if rules.partnership else opponent
    return Setup(rules, (_NETWORK, opponent, across, opponent))


def table_of_equals(random: Random) -> Setup:
    """For the evaluator of luck, which should credit no seat with better play."""
    return Setup(training_table(random).rules, (_pick(EQUALS, random),) * 4)

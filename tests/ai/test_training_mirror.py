"""The networks are trained on the C++ simulator's inputs, so the game must compute the same."""

import importlib.util
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from banakil_desktop.ai import make_player
from banakil_desktop.ai.players.features import Outlook
from banakil_desktop.ai.solver.deadwood import JOKERS, KIND, TWOS, Hand
from banakil_desktop.ai.solver.shapes import THREES, locate, mask_of
from banakil_desktop.ai.tracker import conduct, track
from banakil_desktop.engine import Match
from banakil_desktop.engine.cards import PACK
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.rules import Rules
from support.matches import seats

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("c++"), reason="training needs a C++ compiler"
)


@pytest.fixture(scope="module")
def simulator(tmp_path_factory):
    path = Path(__file__).parents[2] / "tools" / "training" / "simulator.py"
    spec = importlib.util.spec_from_file_location("simulator", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Simulator(tmp_path_factory.mktemp("build"), optimise=False)


def listed(cards):
    return [len(cards), *(KIND[card] for card in cards)]


def as_numbers(view):
    rules = view.rules
    numbers = [rules.players, rules.partnership, not rules.damoon_counts_cards]
    numbers += [view.seat, view.stock_size, *listed(view.pile), len(view.melds)]
    for owner, cards in view.melds:
        group, layout = locate(cards)
        wild = JOKERS if "J" in layout else TWOS if "T" in layout else -1
        numbers += [
            owner,
            group,
            wild,
            mask_of(layout, "n"),
            mask_of(layout, "JT") * (group < THREES),
        ]
    for seat, (seen, known) in enumerate(zip(conduct(view), track(view).known, strict=True)):
        size = view.hand_sizes[seat]
        numbers += [seen.turns, seen.takes, seen.took_last, seen.deep_takes]
        numbers += [seen.waited, seen.stalled, seen.laid_last]
        numbers += listed(view.hand) if seat == view.seat else [size, *[TWOS] * size]
        numbers += listed(known)
        for cards in (seen.thrown, seen.passed):
            numbers += listed([card for card in cards if not card.is_wild])
    return numbers


@pytest.mark.parametrize(
    "rules",
    [
        Rules.simple(2),
        Rules.simple(3),
        Rules.simple(4, partnership=True),
        Rules.modern(),
        replace(Rules.modern(), players=2, partnership=False),
    ],
)
def test_the_game_and_the_simulator_describe_positions_alike(simulator, rules):
    for seed in range(2):
        match = Match.new(
            rules, seats(*["medium", "hard", "hard", "medium"][: rules.players]), seed
        )
        while not match.round.ending:
            view = match.view()
            outlook = Outlook(view)
            discards = [None] if view.phase is Phase.DRAW else [view.hand[0], view.hand[-1]]
            opening = outlook.opening(Hand.of(view.hand), 0, view.stock_size)
            ours = outlook.describe([(opening, outlook.laid(view.hand, view.melds), discards)])
            for row, card in zip(ours, discards, strict=True):
                theirs = simulator.describe([*as_numbers(view), KIND[card] if card else -1])
                assert np.flatnonzero(abs(row - theirs) > 1e-4).tolist() == [], view
            match = match.play(make_player(match.seats[view.seat].player).plan(view)[0])


def test_the_inputs_are_finite_when_no_card_is_unseen(simulator):
    """One NaN among the examples would spoil every weight."""
    mine, theirs, pile = PACK[:2], PACK[2:4], PACK[4:]
    numbers = [2, False, False, 0, 0, *listed(pile), 0]
    for hand in (mine, theirs):
        numbers += [*[0] * 7, *listed(hand), *listed(hand), 0, 0]
    assert np.isfinite(simulator.describe([*numbers, KIND[mine[0]]])).all()

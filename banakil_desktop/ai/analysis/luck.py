"""The luck of a round: what the deal and each stock draw were worth, over what might have come.

Each mean is over the true chances, given every hand. So luck averages zero whoever plays, and
however good the evaluator is. A better one only makes it explain more of the lead.
"""

from collections import Counter
from itertools import pairwise

import numpy as np

from banakil_desktop.ai.analysis.evaluator import expected_leads
from banakil_desktop.ai.players.inputs import Floats
from banakil_desktop.engine.cards import Card, without
from banakil_desktop.engine.deal import deal, is_fresh_deal, seed_from
from banakil_desktop.engine.moves import Draw
from banakil_desktop.engine.position import Position
from banakil_desktop.engine.round import Round
from banakil_desktop.engine.rules import HAND_SIZE, Rules

_SAMPLED_DEALS = 6


def round_luck(played: Round) -> tuple[float, ...]:
    """By side, in points of lead, to a tenth. It uses every hand, so the round must be over."""
    if not played.ending:
        raise ValueError("the round is not over")
    luck = deal_luck(played.start, played.rules)
    for before, after in pairwise(played.states()):
        if after.history[-1].move == Draw():
            luck += draw_luck(before)[before.position.stock[0]]
    return tuple(round(each, 1) + 0.0 for each in luck.tolist())  # never −0.0


def deal_luck(start: Position, rules: Rules) -> Floats:
    """By side. A position that no deal leaves was set up, and chance had no part in it.

    The mean is of a few deals, seeded by this one so that its errors cancel over many. Each is
    passed round the table, which takes out nearly all of that error.
    """
    if not is_fresh_deal(start, rules):
        return np.zeros(rules.sides, np.float32)
    seed = seed_from(start)
    deals = (deal(rules, seed, index, start.turn) for index in range(_SAMPLED_DEALS))
    others = [_passed_on(each, seats) for each in deals for seats in range(rules.players)]
    leads = expected_leads([start, *others], rules)
    luck: Floats = leads[0] - leads[1:].mean(axis=0)
    return luck


def draw_luck(state: Round) -> dict[Card, Floats]:
    """By side, for each card of the stock, were it the one that the seat to move draws."""
    position = state.position
    copies = Counter(sorted(position.stock))
    stocks = [(card, *(without(position.stock, (card,)) or ())) for card in copies]
    drawn = [state._replace(position=position._replace(stock=each)).play(Draw()) for each in stocks]
    leads = expected_leads([each.position for each in drawn], state.rules)
    chances = np.array(list(copies.values()), np.float32) / copies.total()
    return dict(zip(copies, leads - chances @ leads, strict=True))


def _passed_on(dealt: Position, seats: int) -> Position:
    """Each hand moved so many seats. The starter keeps an extra card."""
    moved = dealt.hands[seats:] + dealt.hands[:seats]
    pairs = zip(moved, dealt.hands, strict=True)
    return dealt._replace(hands=tuple(new[:HAND_SIZE] + old[HAND_SIZE:] for new, old in pairs))

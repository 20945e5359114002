"""The wilds that the player has been dealt, beside what a fair shuffle gives."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from banakil_desktop.engine.cards import PACK
from banakil_desktop.storage.marks import KnownDeal
from banakil_desktop.storage.statistics import Z_95
from banakil_desktop.storage.summary import Summary

WILDS_IN_PACK = sum(card.is_wild for card in PACK)

_SHARE = WILDS_IN_PACK / len(PACK)


class WildsDealt(NamedTuple):
    rounds: int
    wilds: int
    expected: float
    deviation: float

    @classmethod
    def of(cls, summaries: Iterable[Summary]) -> "WildsDealt":
        """In the finished rounds of the matches that count. A chosen deal is not chance."""
        rounds = cards = wilds = 0
        variance = 0.0
        for summary in summaries:
            chosen = summary.marks.known_deal in (KnownDeal.TYPED, KnownDeal.REPEATED)
            if summary.counts and summary.results and summary.dealt and not chosen:
                rounds += len(summary.results)
                cards += summary.dealt.cards
                wilds += summary.dealt.wilds
                # Hypergeometric: a round's cards come from one pack.
                undealt = max(len(PACK) - summary.dealt.cards / len(summary.results), 0)
                variance += summary.dealt.cards * _SHARE * (1 - _SHARE) * undealt / (len(PACK) - 1)
        return cls(rounds, wilds, cards * _SHARE, math.sqrt(variance))

    @property
    def ordinary(self) -> tuple[int, int]:
        """The least and the most that about 19 players in 20 are dealt."""
        reach = Z_95 * self.deviation
        return max(round(self.expected - reach), 0), round(self.expected + reach)

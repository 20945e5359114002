"""How a player likes a hand sorted."""

from collections.abc import Callable
from typing import NamedTuple

from banakil_desktop.controller.play.arrangement import Groups, Spot
from banakil_desktop.controller.play.meld_marks import is_meld
from banakil_desktop.controller.play.places import Ids, Places
from banakil_desktop.engine.cards import JOKER, Cards
from banakil_desktop.engine.rules import Rules


class HandOrder(NamedTuple):
    suits: str = "SHCD"  # colours alternate
    high_to_low: bool = False
    keep_sorted: bool = False

    def sorted(self, cards: Ids, places: Places, *, by_rank: bool = False) -> Ids:
        """By suit, or else by rank. The wilds come last."""
        return tuple(sorted(cards, key=self._key(places, by_rank)))

    def spot_for(self, card: int, groups: Groups, places: Places, rules: Rules) -> Spot:
        """Where a card goes that comes into the hand. It spoils no meld or waiting pair."""

        def is_kept(group: Cards) -> bool:
            waits = len(groups) > 1 and len(group) == 2 and is_meld((*group, JOKER), rules)
            completed = waits and is_meld((*group, places.faces[card]), rules)
            return is_meld(group, rules) or (waits and not completed)

        loose = [group for group in groups if not is_kept(places.faces_of(group))]
        if not self.keep_sorted or not loose:
            return Spot(groups[-1][-1], after=True, apart=groups[-1] not in loose)
        group = max(reversed(loose), key=len)
        in_ranks = group == self.sorted(group, places, by_rank=True) != self.sorted(group, places)
        key = self._key(places, in_ranks)
        later = next((each for each in group if key(each) > key(card)), None)
        return Spot(group[-1], after=True) if later is None else Spot(later, after=False)

    def _key(self, places: Places, by_rank: bool) -> Callable[[int], tuple[bool, int, int]]:
        def key(card: int) -> tuple[bool, int, int]:
            face = places.faces[card]
            if face.is_wild:
                return True, face.rank, 0
            suit, rank = self.suits.index(face.suit), -face.rank if self.high_to_low else face.rank
            return (False, rank, suit) if by_rank else (False, suit, rank)

        return key


USUAL_ORDER = HandOrder()

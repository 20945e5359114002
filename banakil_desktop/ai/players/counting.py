"""The engine's count of a round, for hands and melds of which only the value is known."""

from functools import lru_cache

from banakil_desktop.engine.cards import JOKER, SUITS, THREE, Card, Cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.position import Phase, Position
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending, card_value, count_round

Values = tuple[float, ...]  # points, by seat or by side


def _cards_worth(value: float, rules: Rules) -> Cards:
    small = Card(THREE, SUITS[0])
    jokers, rest = divmod(value, card_value(JOKER, rules))
    return (JOKER,) * int(jokers) + (small,) * round(rest / card_value(small, rules))


@lru_cache(maxsize=2048)
def points_if(ending: Ending, seat: int, held: Values, melded: Values, rules: Rules) -> Values:
    """Each side's points if ``seat`` ended the round so. To go out, it lays all that it holds."""
    hands = [_cards_worth(value, rules) for value in held]
    laid = [_cards_worth(value, rules) for value in melded]
    if ending is not Ending.STOCK_OUT:
        hands[seat], laid[seat] = (), laid[seat] + hands[seat]
    melds = tuple(Meld(owner, cards) for owner, cards in enumerate(laid) if cards)
    end = Position(tuple(hands), (), (), melds, seat, Phase.OVER)
    return count_round(end, ending, rules).points

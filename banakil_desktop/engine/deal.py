"""Deals. They come from SHA-256, so that a seed deals the same on every machine, for good."""

import hashlib

from banakil_desktop.engine.cards import PACK, format_cards
from banakil_desktop.engine.melds import is_set
from banakil_desktop.engine.position import Phase, Position
from banakil_desktop.engine.rules import HAND_SIZE, Rules

FRESH_SEEDS = 10**9  # short enough to read out to a friend


def _digest(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(":".join(map(str, parts)).encode()).digest())


def first_starter(rules: Rules, seed: int) -> int:
    return _digest(seed, "starter") % rules.players


def deal(rules: Rules, seed: int, round_index: int, starter: int) -> Position:
    order = sorted(range(len(PACK)), key=lambda place: _digest(seed, round_index, place))
    cards = tuple(PACK[place] for place in order)
    shares = [(seat - starter) % rules.players for seat in range(rules.players)]
    hands = [cards[share * HAND_SIZE : (share + 1) * HAND_SIZE] for share in shares]
    rest = cards[rules.players * HAND_SIZE :]
    if rules.opening == "upcard":
        return Position(tuple(hands), rest[1:], rest[:1], (), starter, Phase.DRAW)
    hands[starter] += rest[:1]
    return Position(tuple(hands), rest[1:], (), (), starter, Phase.PLAY)


def is_fresh_deal(position: Position, rules: Rules) -> bool:
    """Whether the whole pack lies as a deal leaves it."""
    upcard = rules.opening == "upcard"
    sizes = [HAND_SIZE + (not upcard and seat == position.turn) for seat in range(rules.players)]
    return (
        [len(hand) for hand in position.hands] == sizes
        and len(position.pile) == int(upcard)
        and position.phase is (Phase.DRAW if upcard else Phase.PLAY)
        and not position.melds
        and sorted(position.all_cards()) == sorted(PACK)
    )


def seed_from(position: Position) -> int:
    """A seed for a record that has none. Orders that carry no meaning do not change it."""
    places = [
        *map(sorted, position.hands),
        position.stock,
        position.pile,
        *(sorted(cards) if is_set(cards) else cards for _, cards in position.melds),
    ]
    return _digest(position.turn, *map(format_cards, places)) % FRESH_SEEDS

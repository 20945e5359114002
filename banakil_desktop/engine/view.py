"""What one seat can see: all that a computer player is ever given."""

from collections.abc import Iterable
from dataclasses import dataclass

from banakil_desktop.engine.cards import Card, Cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.position import Phase, Position
from banakil_desktop.engine.round import Event, Round, barred_card
from banakil_desktop.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """Holds no hidden card and no seed. The hand is sorted, since its order has no meaning."""

    rules: Rules
    totals: tuple[float, ...]
    seat: int
    hand: Cards
    pile: Cards
    melds: tuple[Meld, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    history: tuple[Event, ...]
    idle_turns: int
    turn: int
    phase: Phase
    turn_is_idle: bool
    damoon_open: bool

    @property
    def barred(self) -> Card | None:
        """The card in this hand that may not be thrown back in this turn, if any."""
        mine = self.turn == self.seat and self.phase is Phase.PLAY
        return barred_card(self.hand, self.history, self.rules) if mine else None


def view_of(state: Round, seat: int, totals: tuple[float, ...]) -> View:
    position = state.position
    return View(
        rules=state.rules,
        totals=totals,
        seat=seat,
        hand=tuple(sorted(position.hands[seat])),
        pile=position.pile,
        melds=position.melds,
        hand_sizes=tuple(map(len, position.hands)),
        stock_size=len(position.stock),
        history=state.history,
        idle_turns=state.idle_turns,
        turn=position.turn,
        phase=position.phase,
        turn_is_idle=state.turn_is_idle,
        damoon_open=state.damoon_open,
    )


def seen_held(history: Iterable[Event], players: int) -> tuple[Cards, ...]:
    """By seat, sorted: the cards seen entering the hand, and not seen leaving it."""
    known: list[list[Card]] = [[] for _ in range(players)]
    for seat, _, gained, spent in history:
        for card in spent:
            if card in known[seat]:
                known[seat].remove(card)
        known[seat] += gained
    return tuple(tuple(sorted(cards)) for cards in known)


def imagined_round(view: View, hands: tuple[Cards, ...], stock: Cards) -> Round:
    """The round as it would be if the hidden cards lay so. It can be played on, not rewound."""
    now = Position(hands, stock, view.pile, view.melds, view.turn, view.phase)
    return Round(
        view.rules,
        now,
        now,
        view.history,
        view.idle_turns,
        view.turn_is_idle,
        view.damoon_open,
        None,
    )

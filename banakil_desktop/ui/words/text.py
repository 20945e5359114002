"""Small pieces of text that read correctly in either direction and with either set of digits."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce

from PySide6.QtCore import QDate, QLocale

from banakil_desktop.characters import Regular
from banakil_desktop.engine.cards import Card
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.words import grammar
from banakil_desktop.ui.words.characters import regular_name, seat_name
from banakil_desktop.ui.words.language import is_arabic

translate = grammar.translate

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

_LEFT_TO_RIGHT, _OWN_DIRECTION, _END_ISOLATE = "\u2066", "\u2068", "\u2069"
_LONGEST_NAME = 24  # characters, in a sentence on the table
_LINE_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """A player's text, with nothing in it that could disturb what is shown around it."""
    return _DIRECTION_CONTROLS.sub("", _LINE_BREAKS.sub(" ", text))


def isolate(text: str) -> str:
    """A player's text, to go inside a sentence of either direction."""
    return _OWN_DIRECTION + one_line(text) + _END_ISOLATE


def short_name(seat: Seat) -> str:
    """For a sentence on the table, where a long name would cover the cards."""
    name = one_line(seat_name(seat))
    return isolate(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…")


def left_to_right(text: str) -> str:
    return _LEFT_TO_RIGHT + text + _END_ISOLATE


def number(value: int) -> str:
    return QLocale().toString(value)


def local_digits(text: str) -> str:
    return "".join(number(int(sign)) if sign.isdecimal() else sign for sign in text)


def calendar_text(day: QDate, pattern: str) -> str:
    """Arabic has the Levant's names for the months, whichever digits it is written with."""
    return local_digits((QLocale("ar_JO") if is_arabic() else QLocale()).toString(day, pattern))


def points(value: float, *, signed: bool = False) -> str:
    """Such as "−4½". ``signed`` puts a plus before a gain."""
    whole, half = divmod(round(abs(value) * 2), 2)
    digits = (number(whole) if whole or not half else "") + "½" * half
    return left_to_right(("−" if value < 0 else "+" if signed and value > 0 else "") + digits)


def loss_text(loss: float) -> str:
    """Expected points, to a tenth: "2.4", or "3"."""
    digits = QLocale().toString(float(loss), "f", int(round(loss, 1) % 1 > 0))
    return left_to_right(digits.replace("٫", ","))  # in many fonts that sign passes for a letter


def listed(items: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    # Arabic has its "and" before every item, where English has a comma.
    joined = translate("Text", "{first}, {next}")
    first = reduce(lambda first, item: joined.format(first=first, next=item), items[:-1])
    return translate("Text", "{first} and {last}").format(first=first, last=items[-1])


def rank_index(card: Card) -> str:
    """The rank as the card's corner prints it."""
    return str(card)[0].replace("T", "10")


def card_text(card: Card) -> str:
    """Such as "10♠". Show it with ``SuitLabel``, since not every font has the suits."""
    if card.is_joker:
        return translate("Cards", "Joker")
    return left_to_right(rank_index(card) + SUIT_SIGNS[card.suit])


def cards_text(cards: Iterable[Card]) -> str:
    """Cards in a row, left to right in either language, as on the table."""
    return left_to_right(
        " ".join(isolate(card_text(c)) if c.is_joker else card_text(c) for c in cards)
    )


def cards_held(count: int) -> str:
    return translate("Table", "%Ln card(s)", None, count)


def last_cards(count: int) -> str:
    """What a player says with one or two cards left."""
    return translate("Table", "One card!") if count == 1 else translate("Table", "Two cards!")


def card_name(card: Card) -> str:
    """Such as "Ten of spades", for a screen reader."""
    if card.is_joker:
        return translate("Cards", "Joker")
    pattern = translate("Cards", "{rank} of {suit}")
    return pattern.format(rank=rank_name(card), suit=suit_name(card.suit))


def rank_name(card: Card) -> str:
    ranks = {
        2: translate("Cards", "Wild Two"),
        11: translate("Cards", "Jack"),
        12: translate("Cards", "Queen"),
        13: translate("Cards", "King"),
        14: translate("Cards", "Ace"),
    }
    return ranks.get(card.rank) or number(card.rank)


def suit_name(suit: str) -> str:
    return {
        "S": translate("Cards", "spades"),
        "H": translate("Cards", "hearts"),
        "D": translate("Cards", "diamonds"),
        "C": translate("Cards", "clubs"),
    }[suit]


def level_name(player: str) -> str:
    return {
        "human": translate("Levels", "Person"),
        "easy": translate("Levels", "Easy"),
        "medium": translate("Levels", "Medium"),
        "hard": translate("Levels", "Hard"),
        "expert": translate("Levels", "Expert"),
    }[player]


def regular_title(regular: Regular) -> str:
    """Such as "Rima (Hard)"."""
    return f"{regular_name(regular.id)} ({level_name(regular.level)})"


def example_names() -> tuple[str, ...]:
    """For the worked scores: the reader's, and then the others'."""
    return (
        translate("Lessons", "You"),
        translate("Lessons", "Sami"),
        translate("Lessons", "Nour"),
        translate("Lessons", "Khaled"),
    )


def rules_name(rules: Rules) -> str:
    return {
        "traditional": translate("Rules", "Traditional"),
        "simple": translate("Rules", "Simple"),
        "modern": translate("Rules", "Modern"),
        None: translate("Rules", "House rules"),
    }[rules.preset]


def fixed_length_text(rules: Rules) -> str:
    """How a match of so many rounds is won. Empty for a match to a target."""
    if not rules.rounds:
        return ""
    text = translate(
        "Rules", "The highest total after round {last} wins. A tie goes to the earlier seat."
    )
    return text.format(last=number(rules.rounds))


def side_name(seats: Sequence[Seat], rules: Rules, side: int) -> str:
    """The side's player or partners, ready to go inside a sentence."""
    return listed([isolate(seat_name(seats[seat])) for seat in rules.seats_of(side)])

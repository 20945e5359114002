"""What only a screen reader is told: the table in sentences, and the prompt in terms of keys."""

from collections.abc import Sequence
from itertools import groupby

from banakil_desktop.controller.play.gestures import Objection
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import HintLine, LessonLine, Line, Notice
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.moves import Draw
from banakil_desktop.engine.round import Event
from banakil_desktop.ui.play.stops import meld_cards, seat_facts, stock_name, who_sits
from banakil_desktop.ui.words.grammar import doer_at
from banakil_desktop.ui.words.keys import key_steps
from banakil_desktop.ui.words.moves import Mood, logged_move, move_text
from banakil_desktop.ui.words.prompt import prompt_text
from banakil_desktop.ui.words.text import (
    card_name,
    card_text,
    cards_held,
    cards_text,
    level_name,
    listed,
    number,
    short_name,
    translate,
)


def spoken_prompt(line: Line, table: Snapshot) -> str:
    """It leaves out the last move, which has been told already, and anything about the mouse."""
    match line:
        case Notice.WAITING if table.history:
            return ""
        case Notice.GOAL_MET:  # the lesson's panel says so, before its afterword
            return ""
        case Notice.DRAW | Notice.MUST_DRAW:
            return translate("Access", "Your turn. D draws; the pile may not be taken.")
        case Notice.DRAW_OR_TAKE:
            turn = translate("Access", "Your turn. D draws, T takes {card}.")
            return turn.format(card=card_text(table.faces[table.pile[-1]]))
        case LessonLine(event):
            return f"{move_text(event, Mood.ADVICE)}. {key_steps(event)}"
        case HintLine():
            return f"{prompt_text(line, table)[0]} {translate('Access', 'H plays it.')}"
        case Notice() | Objection() if brief := _brief_prompts().get(line):
            return brief
    return prompt_text(line, table)[0]


def _brief_prompts() -> dict[Notice | Objection, str]:
    """These are heard at every card selected, or in every turn."""
    adds = translate("Access", "Fits a meld: M adds.")
    return {
        Notice.MELD_OR_DISCARD: translate("Access", "Meld, or discard."),
        Notice.CAN_GO_OUT: translate("Access", "Your hand is ready: F goes out."),
        Notice.CARDS_WIN_JOKER: translate("Access", "M wins a Joker, K leaves it in."),
        Notice.CARD_FITS: adds,
        Notice.CARDS_FIT: adds,
        Notice.CARD_FITS_OR_DISCARDS: translate("Access", "Fits a meld: M adds, X discards."),
        Notice.CARDS_MELD: translate("Access", "A meld: M lays it."),
        Notice.CARDS_SPLIT: translate("Access", "M lays them all."),
        Notice.CARD_DISCARDS: translate("Access", "X discards."),
        Notice.CARDS_DO_NOT_MELD: translate("Access", "No meld yet."),
        Objection.CHOOSE_MELD: translate(
            "Access", "Which meld? The left and right arrows choose, and M adds."
        ),
    }


def moves_told(table: Snapshot, start: int, stop: int | None = None) -> str:
    """That part of the history, a sentence to a player."""
    moves = list(zip(table.history, table.touched, strict=True))[start:stop]
    sentences = []
    for seat, turn in groupby(moves, lambda move: move[0].seat):
        doer = doer_at(table, seat)
        deeds = listed([logged_move(*move, doer) for move in turn])
        told = translate("Moves", "{name} {deed}.", doer)
        sentences.append(told.format(name=short_name(table.seats[seat].seat), deed=deeds))
    return " ".join(sentences)


def company(table: Snapshot) -> str:
    """The other players, in the order of play."""
    players, sentences = table.rules.players, []
    for seat in ((table.bottom + step) % players for step in range(1, players)):
        sitter = table.seats[seat].seat
        level = [] if sitter.is_human else [level_name(sitter.player)]
        sentences.append(translate("Text", ", ").join([*who_sits(table, seat), *level]))
    return translate("Access", "At the table: {players}.").format(players=". ".join(sentences))


def since_my_turn(table: Snapshot) -> str:
    """The others' latest turns, even once the bottom seat has begun its own."""
    movers = [event.seat for event in table.history]
    while movers and movers[-1] == table.bottom == table.turn:
        movers.pop()
    start = max((n + 1 for n, seat in enumerate(movers) if seat == table.bottom), default=0)
    return moves_told(table, start, len(movers))


def drawn_told(table: Snapshot, events: Sequence[Event]) -> str:
    """The card that ``events`` drew, if it is in the hand on show."""
    if table.fresh and any(e.seat == table.bottom and e.move == Draw() for e in events):
        cards = cards_text(table.faces_of(table.fresh))
        return translate("Access", "New card: {card}.").format(card=cards)
    return ""


def hand_told(table: Snapshot) -> str:
    shot = table.seats[table.bottom]
    sentences = [cards_held(len(shot.cards))]
    for group in shot.groups if shot.is_open else ():
        melds = {card: meld for meld in group.melds for card in meld.cards}
        for meld, cards in groupby(group.cards, melds.get):
            pattern = translate("Access", "A meld: {cards}") if meld else "{cards}"
            sentences.append(pattern.format(cards=cards_text(table.faces_of(tuple(cards)))))
    return ". ".join(sentences) + "."


def place_told(table: Snapshot, cards: Ids) -> str:
    """Where carried cards lie in the hand."""
    groups = table.seats[table.bottom].groups
    first, last = table.hand.index(cards[0]), table.hand.index(cards[-1])
    group = next(n for n, each in enumerate(groups) if cards[0] in each.cards)
    place = translate("Access", "Place {place} of {count}")
    facts = [place.format(place=number(first + 1), count=number(len(table.hand)))]
    if len(groups) > 1:
        facts.append(translate("Access", "group {group}").format(group=number(group + 1)))
    for pattern, neighbour in (
        (translate("Access", "after {card}"), table.hand[first - 1 : first]),
        (translate("Access", "before {card}"), table.hand[last + 1 : last + 2]),
    ):
        if neighbour and neighbour[0] in groups[group].cards:
            facts.append(pattern.format(card=card_text(table.faces[neighbour[0]])))
    return translate("Text", ", ").join(facts) + "."


def pile_told(table: Snapshot) -> str:
    if table.pile:
        names = [card_name(card) for card in reversed(table.faces_of(table.pile))]
        pile = translate("Access", "The pile, {count}, from the top: {cards}").format(
            count=cards_held(len(names)), cards=translate("Text", ", ").join(names)
        )
    else:
        pile = translate("Access", "Discard pile, empty")
    return f"{pile}. {stock_name(table)}."


def melds_told(table: Snapshot, seat: int) -> str:
    melds = [
        translate("Access", "A meld: {cards}").format(cards=meld_cards(table, meld.cards))
        for meld in table.melds
        if meld.owner == seat
    ]
    who = translate("Text", ", ").join(seat_facts(table, seat))
    return ". ".join([who, *(melds or [translate("Access", "No melds")])]) + "."

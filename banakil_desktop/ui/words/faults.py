"""Puts a reviewed fault into words: only what differs between the two plays, and why."""

from collections.abc import Sequence

from banakil_desktop.ai.analysis.difference import Placed
from banakil_desktop.ai.analysis.reasons import Part
from banakil_desktop.controller.coach.reviewed_turn import Fork
from banakil_desktop.engine import Move
from banakil_desktop.engine.round import Round
from banakil_desktop.ui.words.advice import advice_text, with_reason
from banakil_desktop.ui.words.grammar import you
from banakil_desktop.ui.words.moves import Mood, move_text
from banakil_desktop.ui.words.text import cards_text, listed, translate


def part_name(part: Part) -> str:
    return {
        Part.DRAW: translate("Review", "The draw"),
        Part.LAYING: translate("Review", "The laying"),
        Part.DISCARD: translate("Review", "The discard"),
    }[part]


def played_text(fork: Fork) -> str:
    if fork.fault.part is not Part.LAYING:
        return moves_text(fork.moment.round, fork.played[:1])
    played, better, same_cards = fork.layings
    if same_cards and played:
        deed = translate("Review", "made {melds}").format(melds=_groups(played))
    elif played:
        deed = translate("Moves", "laid {cards}", you()).format(cards=_groups(played))
    else:
        deed = translate("Review", "did not lay {cards}").format(cards=_groups(better))
    return translate("Review", "Played: {moves}.").format(moves=deed)


def moves_text(state: Round, moves: Sequence[Move]) -> str:
    deeds = []
    for move in moves:
        state = state.play(move)
        deeds.append(move_text(state.history[-1], Mood.DONE))
    return translate("Review", "Played: {moves}.").format(moves=listed(deeds))


def better_text(fork: Fork) -> str:
    moment, fault = fork.moment, fork.fault
    if fault.part is not Part.LAYING:
        return advice_text(
            moment.seats, moment.round.play(fault.better[0]).history[-1], fault.reason
        )
    played, better, same_cards = fork.layings
    if same_cards:
        order = translate("Review", "Make {better}")
    elif played and better:
        order = translate("Review", "Lay {better} rather than {played}")
    elif played:
        order = translate("Review", "Do not lay {played} yet")
    elif better[-1].meld < len(moment.position.melds):
        order = translate("Review", "Add {better}")
    else:
        order = translate("Review", "Lay {better}")
    order = order.format(played=_groups(played), better=_groups(better))
    return with_reason(moment.seats, order, fault.reason)


def way_out_text(fork: Fork) -> str:
    """The melds that a way out makes or changes, since its cards alone do not show how."""
    state = before = fork.moment.round
    for move in fork.fault.better:
        state = state.play(move)
    melds = [cards_text(m.cards) for m in state.position.melds if m not in before.position.melds]
    return translate("Review", "Its melds: {melds}.").format(melds=listed(melds))


def _groups(placed: Sequence[Placed]) -> str:
    return listed([cards_text(each.cards) for each in placed])

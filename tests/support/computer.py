"""Rounds played by the computer, for tests and benchmarks."""

from collections import Counter

from banakil_desktop.ai import make_player
from banakil_desktop.ai.players.arena import play_turn
from banakil_desktop.engine import Match
from banakil_desktop.engine.cards import PACK, format_cards, parse_cards
from support.matches import position, seats


def new_match(rules, levels, seed):
    return Match.new(rules, seats(*(levels * rules.players)[: rules.players]), seed)


def mover(match):
    level = match.seats[match.position.turn].player
    return make_player(
        "medium" if level == "human" else level, match.seed, match.seats[match.position.turn].style
    )


def finish_round(match):
    while not match.round.ending:
        match = play_turn(match, mover(match))
    return match


def planned(match, level):
    return [str(move) for move in make_player(level, 1).plan(match.view())]


def with_long_stock(*hands, pile="8C", melds=(), **options):
    """A small position whose stock is not about to run out."""
    used = parse_cards(" ".join([*hands, pile, *(cards for _, cards in melds)]))
    stock = format_cards(list((Counter(PACK) - Counter(used)).elements())[::2][:40])
    return position(*hands, pile=pile, melds=melds, stock=stock, **options)

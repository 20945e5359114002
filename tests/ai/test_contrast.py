"""A review's reason is true of the better play and false of the one made."""

import pytest

from banakil_desktop.ai.analysis.contrast import contrast
from banakil_desktop.ai.analysis.difference import difference
from banakil_desktop.ai.analysis.reasons import Part, Why
from banakil_desktop.engine import parse_move
from banakil_desktop.engine.cards import format_cards
from support.matches import play, traditional

MANY = "4D 6D 9D JD 5C 8D TC QC"
OURS = {"melds": [(0, "7S 8S 9S")]}
CASES = [
    ("5H 6H KS", {"pile": "7H 8C"}, "take 1", "take 2", "take_completes 7H 5H 6H 7H 1"),
    ("5H KS", OURS | {"pile": "TS 8C"}, "take 1", "take 2", "take_extends TS 7S 8S 9S 1"),
    ("TS KD", OURS | {"pile": "JS 8C"}, "take 1", "take 2", "take_completes JS 7S 8S 9S TS JS 1"),
    ("5H 6H KS", {"pile": "TD 3C 8C"}, "take 3", "draw", "fewer_unmelded 2"),
    ("5H 6H KS", {}, "take 1", "draw", "took_nothing_that_melds"),
    ("5H 6H KS", {"pile": "7H"}, "take 1", "draw", "no_plain_reason"),
    ("5H 6H 7H 2C KS QD", OURS, "meld 5H 6H 7H 2C", "meld 5H 6H 7H", "keeps_wilds 2C"),
    ("5H 6H 7H KS QD", {}, "meld 5H 6H 7H", "discard KS", "keeps_damoon_open 40"),
    ("5H 6H 7H KS QD", {}, "discard KS", "meld 5H 6H 7H", "lay_escapes_penalty"),
    ("5H 6H 7H KS QD", OURS, "discard KS", "meld 5H 6H 7H", "counts_more 4.0"),
    ("3S 3H 3D 3C 4C 5C QD", OURS, "meld 3S 3H 3D 3C", "meld 3S 3H 3D", "fewer_unmelded 2"),
    (
        "6S KH QD",
        {"melds": [(0, "7S 8S JK")]},
        "extend 0 6S 7S 8S JK",
        "swap 0 6S",
        "wins_a_joker",
    ),
    ("QH KH 2C 4D 9C", OURS, "meld QH KH 2C", "meld 2C QH KH", "no_plain_reason"),
    ("2C KS 4H", {}, "discard 2C", "discard KS", "keeps_wilds 2C"),
    (
        "6S KH 4H",
        {"melds": [(1, "7S 8S 9S")]},
        "discard 6S",
        "discard KH",
        "fed_a_meld 6S 7S 8S 9S",
    ),
    ("6S TS 4H", {"melds": [(1, "7S 8S 9S")]}, "discard 6S", "discard TS", "no_plain_reason"),
    ("5H 6H 7H KS QD", {}, "discard 6H", "discard KS", "fewer_unmelded 3"),
    ("KS KS 4H", {}, "discard 4H", "discard KS", "keeps_a_copy KS"),
    ("5H 6H KS", {}, "discard 6H", "discard KS", "more_chances 4"),
    ("4H KS 9C", {}, "discard 4H", "discard KS", "no_plain_reason"),
]


def reason_for(match, played, better):
    words = {played.split()[0], better.split()[0]}
    part = Part.DRAW if "take" in words else Part.DISCARD if words == {"discard"} else Part.LAYING
    return contrast(part, match.view(), [parse_move(played)], [parse_move(better)])


def facts(reason):
    parts = reason.card, format_cards(reason.cards), reason.count, reason.total, reason.points
    return " ".join([reason.code, *(str(part) for part in parts if part)])


@pytest.mark.parametrize(("hand", "options", "played", "better", "expected"), CASES)
def test_the_reason_tells_the_two_plays_apart(hand, options, played, better, expected):
    phase = "draw" if played.startswith("take") else "play"
    match = traditional(hand, MANY, phase=phase, **options)
    reason = reason_for(match, played, better)
    assert facts(reason) == expected
    if reason.code is not Why.NO_PLAIN_REASON:
        assert reason_for(match, better, played).code is not reason.code


@pytest.mark.parametrize(
    ("taken", "expected"), [(3, "fed_a_hand 7H 5H 6H"), (2, "threw_near_a_take 7H 6H")]
)
def test_what_the_next_player_was_seen_to_take_counts(taken, expected):
    match = traditional("7H KS QD 3C", MANY, pile="5H 6H", stock="9C 4S TD")
    match = play(match, "discard 3C", f"take {taken}", "discard 9D", "draw")
    assert facts(reason_for(match, "discard 7H", "discard KS")) == expected


def test_a_joker_that_both_plays_win_is_no_reason_but_spending_it_is():
    view = traditional("6S KD AD 4H 9C", MANY, melds=[(0, "7S 8S JK")]).view()
    better = [parse_move("swap 0 6S")]
    played = [*better, parse_move("meld JK KD AD")]
    assert facts(contrast(Part.LAYING, view, played, better)) == "keeps_wilds JK"
    (spent,) = difference(view, played, better).played
    assert format_cards(spent.cards) == "JK KD AD"

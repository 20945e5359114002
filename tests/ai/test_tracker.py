from collections import Counter

from banakil_desktop.ai.tracker import conduct, track
from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.view import view_of
from support.computer import finish_round, new_match
from support.matches import play, position


def test_cards_seen_taken_are_known_until_they_leave():
    match = position(
        "5H 6H KS 4C", "9D KC QC", pile="JD 7H 8S", melds=[(0, "4D JK 6D")], phase="draw"
    )
    match = play(match, "take 3", "meld 5H 6H 7H", "discard 8S", "draw", "discard 9D")
    assert track(match.view(1)).known == (parse_cards("JD"), ())
    mine, theirs = conduct(match.view(1))
    assert (mine.took_last, mine.thrown) == (True, set(parse_cards("8S")))
    assert (theirs.took_last, theirs.passed) == (False, set(parse_cards("8S")))


def test_the_pace_of_each_seat_is_noted():
    match = position("5H 6H KS 4C", "9D KC QC", pile="JD 7H 8S", phase="draw")
    match = play(match, "take 3", "meld 5H 6H 7H", "discard 8S", "take 1", "discard 9D")
    mine, theirs = conduct(match.view(0))
    assert (mine.deep_takes, mine.waited, mine.stalled, mine.laid_last) == (1, 0, 0, 3)
    assert (theirs.deep_takes, theirs.waited, theirs.stalled, theirs.laid_last) == (0, 1, 1, 0)
    mine, _ = conduct(play(match, "take 1", "discard KS").view(1))
    assert (mine.deep_takes, mine.waited, mine.stalled, mine.laid_last) == (1, 0, 1, 0)


def test_a_joker_won_from_the_table_is_known():
    match = play(position("5D KS 4C", melds=[(0, "4D JK 6D")]), "swap 0 5D")
    assert track(match.view(1)).known[0] == parse_cards("JK")


def test_unseen_and_known_cards_are_exactly_the_hidden_ones():
    match = finish_round(new_match(Rules.simple(3), ["hard", "medium"], seed=2))
    for state in match.round.states():
        hands, tracker = state.position.hands, track(view_of(state, 0, match.totals))
        assert all(Counter(tracker.known[seat]) <= Counter(hands[seat]) for seat in range(3))
        hidden = sorted(state.position.stock + hands[1] + hands[2])
        assert sorted(tracker.unseen + tracker.known[1] + tracker.known[2]) == hidden

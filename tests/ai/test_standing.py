import statistics
from dataclasses import replace

import pytest

from banakil_desktop.ai.players.standing import draw_values, standing
from banakil_desktop.ai.tracker import track
from banakil_desktop.engine.cards import JOKER, parse_cards
from banakil_desktop.engine.moves import Draw
from banakil_desktop.engine.rules import Rules
from support.computer import new_match

MATCH = new_match(Rules.traditional(2), ["expert"], seed=4)


def test_a_joker_is_a_lucky_draw_and_each_value_is_the_standing_after_that_card():
    view = MATCH.view()
    values, unseen = draw_values(view), track(view).unseen
    assert set(values) == set(unseen)
    assert values[JOKER] > statistics.fmean(map(values.get, unseen)) + 3
    after = standing(MATCH.play(Draw()).view())
    assert values[MATCH.position.stock[0]] == pytest.approx(after, abs=1.5)


def test_a_waiting_seat_stands_better_with_a_better_deal_whatever_the_score():
    view = MATCH.view(1 - MATCH.position.turn)
    good = parse_cards("4S 5S 6S 9H TH JH QC KC AC 7D 8D 9D TS QS 2S JK 6C 7C")
    poor = parse_cards("4S 4S 7S TS KS 5H 5H 8H JH 6D 6D 9D QD 4C 7C 7C TC KC")
    assert standing(replace(view, hand=good)) > standing(replace(view, hand=poor)) + 20
    assert standing(view) == standing(replace(view, totals=(145, 100)))

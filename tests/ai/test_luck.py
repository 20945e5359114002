from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np
import pytest

from banakil_desktop.ai.analysis import luck
from banakil_desktop.ai.analysis.evaluator import expected_leads
from banakil_desktop.ai.analysis.luck import deal_luck, draw_luck, round_luck
from banakil_desktop.engine.cards import PACK, parse_cards
from banakil_desktop.engine.deal import deal, is_fresh_deal
from banakil_desktop.engine.rules import Rules
from support.computer import finish_round, new_match, with_long_stock
from support.matches import play, position, random_rules, traditional

HANDS = ("5H 6H 9S TS KC", "9D TD 4C 4S", "3S 3H QD 7C", "AS AD 8C JC")
NEARLY_OUT = ("5H 6H KS", "4D 6D 9D JC QS")
LAID = [(0, "AS AH AD"), (1, "3C 4C 5C")]


@pytest.mark.parametrize(
    ("level", "seats", "rules"),
    [
        ("medium", 2, {}),
        ("hard", 2, {"stock_out": "count", "out_bonus": 200}),
        ("easy", 3, {}),
        ("medium", 4, {"partnership": True}),
    ],
)
def test_over_every_order_of_the_stock_luck_sums_to_nothing(level, seats, rules):
    table = {"phase": "draw", "pile": "KH", "players": [level] * seats, **rules}
    orders = map(" ".join, permutations(["JK", "7H", "7H", "JD"][: 4 if seats == 2 else 3]))
    rounds = [finish_round(position(*HANDS[:seats], stock=s, **table)).round for s in set(orders)]
    lucks = np.array([round_luck(played) for played in rounds])
    assert abs(lucks).max() > 1
    assert abs(lucks.mean(axis=0)).max() <= 0.051  # each is rounded to a tenth


def test_the_card_that_goes_out_is_lucky_and_a_useless_one_is_not():
    state = with_long_stock(*NEARLY_OUT, melds=LAID, phase="draw").round
    state = state._replace(position=state.position._replace(stock=parse_cards("7H 9C 8D TS QD")))
    by_card = {str(card): sides for card, sides in draw_luck(state).items()}
    assert by_card["7H"][0] > 3 and by_card["9C"][0] < 0
    assert by_card["7H"][1] == pytest.approx(-by_card["7H"][0], abs=1e-3)


def test_an_opponents_good_draw_is_bad_luck_and_larger_bonuses_make_more_of_it():
    def luck_of_their_draw(**rules):
        melds = [(1, "AS AH AD"), (0, "3C 4C 5C")]
        hands = ("4D 5D JC QS", "5H 6H KS")
        match = traditional(*hands, melds=melds, stock="7H 3D 6D 9C TS 8S", **rules)
        return round_luck(play(match, "discard QS", "draw", "meld 5H 6H 7H", "discard KS").round)[0]

    assert luck_of_their_draw(out_bonus=200) < 2 * luck_of_their_draw() < -20


@pytest.mark.parametrize(
    "moves", [("draw", "discard QD"), ("take 1", "meld 5H 6H 7H", "discard 9S")]
)
def test_no_luck_is_in_a_set_up_position_a_take_or_the_last_card(moves):
    match = play(position("5H 6H 9S", stock="QD", pile="7H", phase="draw"), *moves)
    assert str(round_luck(match.round)) == "(0.0, 0.0)"


def test_a_round_in_play_is_refused():
    with pytest.raises(ValueError, match="not over"):
        round_luck(position("5H 6H 9S").round)


@pytest.mark.parametrize("rules", [Rules.traditional(3), Rules.modern()])
def test_a_deal_is_weighed_against_true_deals_of_its_own(monkeypatch, rules):
    weighed = []

    def spy(positions, rules):
        weighed.append(positions[1:])
        return expected_leads(positions, rules)

    monkeypatch.setattr(luck, "expected_leads", spy)
    first, again, _ = (deal_luck(deal(rules, seed, 0, 1), rules).tolist() for seed in (1, 1, 2))
    assert first == again and not set(weighed[0]) & set(weighed[2])
    assert all(is_fresh_deal(each, rules) and each.turn == 1 for each in weighed[0])
    assert len(set(weighed[0])) == len(weighed[0]) > rules.players


def test_being_dealt_the_wilds_is_lucky():
    rules, cards = Rules.traditional(2), Random(1).sample(PACK, len(PACK))
    cards = tuple(sorted(cards, key=lambda card: not card.is_wild))
    hands = cards[-18:], cards[:18]
    start = deal(rules, 1, 0, 0)._replace(hands=hands, pile=cards[18:19], stock=cards[19:-18])
    assert deal_luck(start, rules)[1] > 25


def test_the_sides_luck_cancels_under_any_rules():
    rng = Random(4)
    for players in (2, 3, 4):
        rules = replace(random_rules(rng), players=players, partnership=False)
        by_side = round_luck(finish_round(new_match(rules, ["medium"], players)).round)
        assert len(by_side) == players and any(by_side)
        assert sum(by_side) == pytest.approx(0, abs=0.21)

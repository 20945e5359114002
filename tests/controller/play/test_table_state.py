import json
import random

import pytest

from banakil_desktop.controller.play import arrangement
from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.gestures import NEW_MELD, Target, Zone, put
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine import Match
from banakil_desktop.engine.moves import Discard, Extend, Lay
from support.matches import random_rules, sample, seats


@pytest.mark.parametrize("seed", range(6))
def test_ids_follow_the_engine_and_survive_storage(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    state = TableState.restore(Match.new(rules, seats(*["human"] * rules.players), seed=seed))
    while legal := state.match.legal_moves():
        seat = state.match.position.turn
        hand = state.places.hands[seat]
        move = rng.choice([move for move in legal if not isinstance(move, Discard)] or legal)
        before, state = state, state.played(move, tuple(rng.sample(hand, len(hand) // 2)))
        if isinstance(move, Lay | Extend):
            target = NEW_MELD if isinstance(move, Lay) else Target(Zone.MELD, move.meld)
            cards = state.match.round.history[-1].spent
            assert isinstance(put(before.match.round, tuple(sorted(cards)), target), tuple)
        spot = Spot(rng.choice(hand), rng.random() < 0.5, rng.random() < 0.5)
        state = state.arranged(seat, arrangement.moved(state.arrangements[seat], hand[:1], spot))
        places, position = state.places, state.match.position
        assert [sorted(places.faces_of(ids)) for ids in places.hands] == list(
            map(sorted, position.hands)
        )
        assert [places.faces_of(ids) for ids in places.melds] == [m.cards for m in position.melds]
        assert (places.faces_of(places.stock), places.faces_of(places.pile)) == position[1:3]
        assert sorted(sum(state.groups(seat), ())) == sorted(places.hands[seat])
        if state.can_undo_freely:
            assert state.undone().redone() == state
    assert TableState.restore(state.match, json.loads(json.dumps(state.to_stored()))) == state


@pytest.mark.parametrize("key", ["at", "picks", "hands", "redo", "redo_picks", "plan", "joined"])
@pytest.mark.parametrize("junk", [None, 5, "x", [5], ["x"], ["1 1"], [["0 0"]], ["discard JK"]])
def test_a_damaged_table_is_laid_afresh(key, junk):
    fresh = TableState.restore(sample("opening"))
    assert TableState.restore(fresh.match, fresh.to_stored() | {key: junk}) == fresh

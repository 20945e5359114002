"""What the networks are told of the hand. ``tools/training/hand_inputs.h`` mirrors it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from banakil_desktop.ai.players.inputs import Floats, HandInputs, RoundInputs
from banakil_desktop.ai.players.threats import LINKS, OtherSeat, tally
from banakil_desktop.ai.solver.deadwood import NATURALS, Hand, Prospects, Table
from banakil_desktop.ai.solver.shapes import PLACES


def hand_inputs(
    hands: Sequence[tuple[Table, Hand]],
    size: Floats,
    value: Floats,
    discards: NDArray[np.intp],
    fitting: Floats,
    so_far: RoundInputs,
    chance: Floats,
    others: Sequence[OtherSeat],
) -> HandInputs[NDArray[Any]]:
    """The first five have a row for each hand. ``fitting`` marks the kinds that fit its table."""
    chance, prospects = chance[:NATURALS], Prospects(hands)
    twos, jokers = prospects.twos, prospects.jokers
    now, left = prospects.deadwood()
    with_two, helped = prospects.deadwood(1)
    with_many, much_helped = prospects.deadwood(4)
    with_joker = prospects.deadwood_with(twos, jokers + 1)
    one_fewer = twos - (twos > 0), jokers - ((twos == 0) & (jokers > 0))
    gain, far_gain = now[:, None] + 1 - left, with_many[:, None] + 1 - much_helped
    is_thrown = discards[:, None] == np.arange(NATURALS)

    holdings = np.array([hand.suits for _, hand in hands], np.int32)[:, None, :, None]
    bits = holdings >> np.arange(2 * PLACES, dtype=np.int32).reshape(2, 1, PLACES) & 1
    held, twice = bits.reshape(-1, 2, NATURALS).astype(np.float32).transpose(1, 0, 2)
    # Cards with no connection, and second copies: the discards to come.
    loose = np.maximum(held * (held @ LINKS == 0), twice)

    following, previous = others[0].threats, others[-1].threats
    wanted_by_second = others[1].threats.links if others[1:] else 0
    return HandInputs(
        size=size / 18,
        nearly_out=2 / (size + 1),
        value=value / 18,
        twos=twos / 2,
        jokers=jokers,
        deadwood=now / 5,
        deadwood_without_wilds=prospects.deadwood_with(twos * 0, jokers * 0) / 5,
        deadwood_less_a_wild=prospects.deadwood_with(*one_fewer) / 5,
        deadwood_with_two=with_two / 5,
        deadwood_with_twos=prospects.deadwood_with(twos + 2, jokers) / 5,
        deadwood_with_many_twos=with_many / 5,
        deadwood_with_joker=with_joker / 5,
        deadwood_0=now <= 0,
        deadwood_1=now <= 1,
        deadwood_2=now <= 2,
        deadwood_3=now <= 3,
        deadwood_5=now <= 5,
        can_meld=now < size - twos - jokers,
        withheld=(held * fitting[:, :NATURALS]).sum(axis=1) / 2,
        wild_goes_out=(with_two <= 1) * so_far.wild_chance,
        joker_goes_out=(with_joker <= 1) * so_far.joker_chance,
        gain=gain @ chance * 2,
        gain_squared=gain**2 @ chance,
        gain_with_two=(with_two[:, None] + 1 - helped) @ chance * 2,
        gain_with_many_twos=far_gain @ chance * 2,
        gains_1=(gain >= 1) @ chance * 3,
        gains_2=(gain >= 2) @ chance * 4,
        gains_3=(gain >= 3) @ chance * 5,
        leaves_1=(left <= 1) @ chance * 3,
        leaves_2=(left <= 2) @ chance * 2,
        leaves_3=(left <= 3) @ chance * 2,
        leaves_1_with_two=(helped <= 1) @ chance * 2,
        leaves_2_with_two=(helped <= 2) @ chance * 2,
        helps_with_two=(helped < with_two[:, None]) @ chance * 3,
        gain_shunned_by_previous=gain @ (chance * (previous.thrown + previous.passed)) * 3,
        gain_wanted_by_previous=gain @ (chance * previous.links) * 3,
        gain_needed_by_previous=gain @ (chance * (previous.gain > 0)) * 4,
        gain_held_by_previous=gain @ tally(others[-1].known)[:NATURALS] / 4,
        gain_wanted_by_second=gain @ (chance * wanted_by_second) * 3,
        discard_gain=(gain * is_thrown).sum(axis=1) / 2,
        discard_gain_with_many_twos=(far_gain * is_thrown).sum(axis=1) / 2,
        loose=loose.sum(axis=1) / 4,
        copies=twice.sum(axis=1) / 2,
        neighbours=(bits[:, 0, :, 1:] & bits[:, 0, :, :-1]).sum(axis=(1, 2)) / 8,
        loose_melds_for_next=loose @ following.melds,
        loose_gain_for_next=loose @ following.gain,
    )

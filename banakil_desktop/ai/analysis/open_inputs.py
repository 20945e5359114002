"""What the evaluator of luck is told of a position. Training and the game both use this."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from banakil_desktop.ai.analysis.open_cards import MOST_SEATS, PILE_REACH, Facts
from banakil_desktop.ai.players.inputs import Floats, RuleInputs
from banakil_desktop.ai.players.network import POINTS
from banakil_desktop.ai.players.threats import LINKS
from banakil_desktop.ai.solver.deadwood import JOKERS, NATURALS, TWOS

_Array = NDArray[Any]
_DEPTHS = np.arange(1, PILE_REACH + 1, dtype=np.float32)
_NEVER = 20  # the deadwood after a take that is not allowed


def inputs_of(facts: Facts, rule_inputs: Floats) -> dict[str, Floats]:
    """A column for each input, by name. ``rule_inputs`` has a row for each position."""
    stock = facts["stock"].astype(np.float32)
    left = stock.sum(axis=1)
    chance = stock / np.maximum(left, 1)[:, None]
    inputs = dict(zip(RuleInputs._fields, rule_inputs.T, strict=True))
    inputs |= {
        "about_to_draw": facts["about_to_draw"],
        "stock": left / 40,
        "stock_low": 4 / (left + 4),
        "last_lap": left < facts["players"],
        "two_chance": chance[:, TWOS] * 10,
        "joker_chance": chance[:, JOKERS] * 20,
        "pile": np.minimum(facts["pile_size"], 20) / 8,
        "pile_wilds": (facts["pile"] >= TWOS).sum(axis=1),
    }
    seated = np.arange(MOST_SEATS) < facts["players"][:, None]
    for name, by_seat in _seat_inputs(facts, chance[:, None]).items():
        inputs |= {f"{place}.{name}": each for place, each in enumerate((by_seat * seated).T)}
    return {name: column.astype(np.float32) for name, column in inputs.items()}


def _seat_inputs(facts: Facts, chance: _Array) -> dict[str, _Array]:
    """Each is by position and seat."""
    seats = facts["seats"]

    def read(name: str) -> _Array:
        return seats[name].astype(np.float32)

    def of_seat(ahead: int, by_seat: _Array) -> _Array:
        places = (np.arange(MOST_SEATS) + ahead) % facts["players"][:, None]
        moved: _Array = by_seat[np.arange(len(facts))[:, None], places]
        return moved

    def mean(by_kind: _Array, weights: _Array) -> _Array:
        kinds = min(by_kind.shape[-1], weights.shape[-1])
        means: _Array = np.einsum("psk,psk->ps", by_kind[..., :kinds], weights[..., :kinds])
        return means

    held, adding, helped = read("held"), read("adding"), read("adding_with_two")
    dead, with_two, with_twos, with_many = np.moveaxis(read("with_twos"), 2, 0)
    naturals = np.minimum(held[..., :NATURALS], 1)
    gain, far_gain = dead[..., None] + 1 - adding, with_two[..., None] + 1 - helped
    goes_out, nearly_out = (adding <= 1).astype(np.float32), (adding <= 2).astype(np.float32)

    # The cards that meld with nothing, and each card's chance of being the next one thrown.
    shed = dead[..., None] - read("shedding")
    spare = naturals * (shed > 0)
    links = naturals @ LINKS - held[..., :NATURALS] / 2
    throws = naturals * np.exp(2 * np.clip(shed, -3, 1) - 1.5 * links)
    throws /= np.maximum(throws.sum(axis=2, keepdims=True), 1e-9)
    offered, on_offer = of_seat(-1, throws), of_seat(-1, spare)
    partners_melds = of_seat(2, naturals - spare) * (facts["players"] == MOST_SEATS)[:, None, None]

    allowed = (facts["reach"][:, None] >= _DEPTHS)[:, None]
    taking = np.where(allowed, read("taking"), _NEVER)
    taking_with_two = np.where(allowed, read("taking_with_two"), _NEVER)
    best_take, size = taking.min(axis=2), held.sum(axis=2)
    return {
        "size": size / 18,
        "few": 2 / (size + 1),
        "value": read("value") / 18,
        "melded": read("melded") / 15,
        "has_meld": seats["melded"] > 0,
        "side_has_meld": seats["side_has_meld"],
        "lead_if_out": read("lead_if_out") / POINTS,
        "twos": held[..., TWOS] / 2,
        "jokers": held[..., JOKERS],
        "can_meld": dead < size - held[..., TWOS] - held[..., JOKERS],
        "deadwood": dead / 4,
        "deadwood_1": dead <= 1,
        "deadwood_2": dead <= 2,
        "deadwood_3": dead <= 3,
        "nearness": 3 / (dead + 2),
        "deadwood_bare": read("bare") / 5,
        "deadwood_with_two": with_two / 4,
        "deadwood_with_twos": with_twos / 4,
        "deadwood_with_many": with_many / 4,
        "gain": mean(gain, chance) * 2,
        "gain_with_two": mean(far_gain, chance) * 2,
        "gains_2": mean(gain >= 2, chance) * 4,
        "draw_goes_out": mean(goes_out, chance) * 4,
        "draw_nearly_out": mean(nearly_out, chance) * 2,
        "draw_and_two_go_out": mean(helped <= 1, chance) * 2,
        "throw_gains": mean(gain, offered),
        "throw_goes_out": mean(goes_out, offered) * 2,
        "throw_nearly_out": mean(nearly_out, offered),
        "spares_gain": mean(gain, on_offer) / 3,
        "spares_go_out": np.minimum(mean(goes_out, on_offer), 2),
        "spare_links": mean(links, spare) / 4,
        "fits_partners_hand": mean(partners_melds @ LINKS >= 1.6, spare) / 2,
        "take_goes_out": best_take <= 1,
        "take_nearness": 3 / (best_take + 2),
        "take_sheds": np.clip(dead - best_take, -2, 6) / 2,
        "take_melds": np.maximum(dead[..., None] + _DEPTHS - taking, 0).max(axis=2) / 3,
        "take_appeal": np.maximum(dead[..., None] + _DEPTHS / 2 - taking, 0).max(axis=2) / 2,
        "take_sheds_with_two": np.clip(with_two - taking_with_two.min(axis=2), -2, 6) / 2,
    }

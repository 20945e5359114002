import numpy as np
import pytest
import weights
from fitting import Learner
from simulator import INPUTS, OUTPUTS

from banakil_desktop.ai.players.inputs import INPUT_NAMES
from banakil_desktop.ai.players.network import POINTS, load_networks, read_weights


def saved_with(path, names):
    layers = read_weights(weights.SHIPPED)[1]
    np.savez(path, *layers, **({"inputs": np.array(names)} if names else {}))
    return path


def test_each_input_has_its_own_name():
    assert len(set(INPUT_NAMES)) == len(INPUT_NAMES)


@pytest.mark.parametrize("names", [None, INPUT_NAMES[::-1], ("other", *INPUT_NAMES[1:])])
def test_the_game_refuses_weights_trained_on_other_inputs(tmp_path, names):
    with pytest.raises(ValueError, match="other inputs"):
        load_networks(saved_with(tmp_path / "weights.npz", names))


def test_training_carries_inputs_over_by_name_and_starts_new_ones_at_nothing(tmp_path):
    names = ("gone", INPUT_NAMES[2], INPUT_NAMES[1], *INPUT_NAMES[3:])
    before = weights.layers_of(weights.load(weights.SHIPPED)[0])[0]
    after = weights.layers_of(weights.load(saved_with(tmp_path / "weights.npz", names))[0])[0]
    assert before[0].any() and not after[0].any()
    assert np.array_equal(after[1:], before[[2, 1, *range(3, len(before))]])


def test_the_game_plays_with_what_a_learner_has_learnt(tmp_path):
    random = np.random.default_rng(1)
    rows = np.zeros((64, INPUTS + OUTPUTS), np.float32)
    rows[:, 0] = rows[:, INPUTS] = random.uniform(-1, 1, len(rows))
    learner = Learner(weights.untrained(1, random)[0])
    for _ in range(100):
        learner.learn(rows, rows.reshape(32, 2, -1), rate=0.003)
    weights.save(tmp_path / "weights.npz", learner.average[None])
    forecast = load_networks(tmp_path / "weights.npz").forecast(rows[:, :INPUTS])[0]
    assert forecast[0] / POINTS == pytest.approx(rows[:, 0], abs=0.1)

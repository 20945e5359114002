import pytest

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.ui.coach.loss_graph import scale_step, turn_axis


@pytest.mark.parametrize(("loss", "step"), [(0, 3), (6, 3), (6.1, 5), (17, 10), (130, 100)])
def test_the_scale_is_round_and_reaches_the_greatest_loss(loss, step):
    assert scale_step([0, loss]) == step


def test_one_round_is_numbered_by_turn_and_a_match_by_round(qapp):
    def axis(*rounds):
        return turn_axis([Turn(each, 0, (), (), ()) for each in rounds])

    assert axis(2, 2) == ("Turn", {0.5: 1, 1.5: 2})
    assert axis(0, 0, 0, 2, 2) == ("Round", {1.5: 1, 4: 3})

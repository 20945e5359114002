import random

from support.killing import kill_repeatedly


def test_a_killed_game_reopens_with_every_settled_move(tmp_path):
    counts = kill_repeatedly(tmp_path, 3, random.Random(1))
    assert counts["kills"] == 3 and counts["moves and deals"] > 3

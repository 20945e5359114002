"""Hints: the Expert's next moves, with reasons."""

from banakil_desktop.ai.analysis.explain import explain
from banakil_desktop.ai.analysis.reasons import Advice
from banakil_desktop.ai.players.levels import make_player
from banakil_desktop.engine.view import View


def advise(view: View, seed: int = 0) -> Advice:
    moves = tuple(make_player("expert", seed).plan(view))
    return Advice(moves, explain(view, moves))

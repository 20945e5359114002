"""Plays out the losses that the review claims, to see whether they are real.

python tests/benchmarks/bench_review_losses.py [PROCESSOR_SECONDS] [PRESET]

Seat 0 makes one of Easy's turns in a round otherwise played by Expert. Each decision for which
the review claims a clear loss is then played to the round's end both ways, with the same hands and
the same reshuffled stock. The claims pass if they are within 20 % of what is played out.
"""

import math
import random
import statistics
import sys
import time
from itertools import count
from pathlib import Path

from banakil_desktop.ai import make_player
from banakil_desktop.ai.analysis.reasons import Part
from banakil_desktop.ai.analysis.review import grade_turn
from banakil_desktop.ai.players.arena import play_turn
from banakil_desktop.engine.moves import Draw
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import lead
from banakil_desktop.engine.view import view_of

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.computer import new_match

FIRST_SEED = 950_000
CLEAR_LOSS = 3  # a smaller one would take hours to tell from the luck of the cards
EXPERT = make_player("expert", 0)


def decisions(match, turn):
    """Each claim, with the round in which it was made and the two ways on from there."""
    faults = [fault for fault in turn.faults if fault.loss]
    if turn.played[0] == Draw() and faults and faults[0].part is Part.DRAW:
        draw, *faults = faults
        yield draw.loss, match.round, turn.played[:1], draw.better
    if faults:
        after = faults[0].after
        state = match.round
        for move in turn.played[:after]:
            state = state.play(move)
        yield sum(fault.loss for fault in faults), state, turn.played[after:], faults[0].better


def played_out(state, moves):
    totals = (0,) * state.rules.sides
    while not state.ending:
        for move in moves or EXPERT.plan(view_of(state, state.position.turn, totals)):
            state = state.play(move)
        moves = ()
    return lead(state.points, 0)


def claims(rules, seed):
    """For one round, each loss as claimed and as played out."""
    match, rng, easy = (
        new_match(rules, ["expert"], seed),
        random.Random(seed),
        make_player("easy", seed),
    )
    while not match.round.ending:
        if match.position.turn == 0:
            played = play_turn(match, easy).round.moves[len(match.round.history) :]
            turn = grade_turn(match.view(), played, match.position.stock[0])
            for claimed, state, worse, better in decisions(match, turn):
                if claimed >= CLEAR_LOSS:
                    stock = tuple(rng.sample(state.position.stock, len(state.position.stock)))
                    dealt = state._replace(position=state.position._replace(stock=stock))
                    yield claimed, played_out(dealt, better) - played_out(dealt, worse)
        match = play_turn(match, EXPERT)


def main(seconds=300, preset="traditional"):
    tables, found = (Rules.named(preset, 2), Rules.named(preset, 4, partnership=True)), []
    for seed in count(FIRST_SEED):
        found += claims(tables[seed % 2], seed)
        if time.process_time() > float(seconds):
            break
    claimed, real = (statistics.fmean(each) for each in zip(*found, strict=True))
    error = statistics.stdev(out - claim for claim, out in found) / math.sqrt(len(found))
    print(f"{len(found)} decisions: {claimed:.1f} claimed, {real:.1f} ± {error:.1f} played out")
    holds = abs(claimed - real) <= 0.2 * real
    print(f"the claims are {'' if holds else 'not '}within 20 %")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

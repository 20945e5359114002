"""Which sound goes with a change to the table."""

from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.moves import Discard, Draw, Extend, Take
from banakil_desktop.engine.scoring import Ending


def sounds_for(cause: Cause, before: Snapshot, after: Snapshot) -> list[str]:
    if cause is not Cause.MOVE:
        return {Cause.DEAL: ["deal"], Cause.UNDO: ["slide"]}.get(cause, [])
    if after.ending:
        if after.is_our_win:
            return ["win"]
        return ["damoon" if after.ending is Ending.DAMOON else "round_end"]
    match after.history[-1].move:
        case Draw():
            return ["draw"]
        case Take():
            return ["take"]
        case Discard():
            return ["discard", "turn"] if after.seats[after.turn].seat.is_human else ["discard"]
        case Extend(meld=index, cards=cards):
            laid = tuple(before.faces[card] for card in before.melds[index].cards)
            if not any(cards[n : n + len(laid)] == laid for n in range(len(cards))):
                return ["slide", "lay"]
    return ["lay"]

"""Which sound goes with a change to the match."""

from banakil_desktop.controller.play.game import Cause, Change, Game
from banakil_desktop.engine.moves import Discard, Draw, Extend, Take
from banakil_desktop.engine.scoring import Ending


def sounds_for(game: Game, change: Change) -> list[str]:
    match = game.match
    if change.cause is not Cause.MOVE:
        return {Cause.DEAL: ["deal"], Cause.UNDO: ["slide"]}.get(change.cause, [])
    if match.round.ending:
        if is_our_win(game):
            return ["win"]
        return ["damoon" if match.round.ending is Ending.DAMOON else "round_end"]
    match match.round.history[-1].move:
        case Draw():
            return ["draw"]
        case Take():
            return ["take"]
        case Discard():
            return ["discard", "turn"] if match.position.turn in game.people else ["discard"]
        case Extend(meld=index, cards=cards):
            laid = change.before.position.melds[index].cards
            if not any(cards[n : n + len(laid)] == laid for n in range(len(cards))):
                return ["slide", "lay"]
    return ["lay"]


def is_our_win(game: Game) -> bool:
    """Whether the match is won by somebody at this computer, or is only being watched."""
    match = game.match
    sides = {match.rules.side_of(seat) for seat in game.people}
    return match.winner is not None and (not sides or match.winner in sides)

"""The computer's levels, behind one interface."""

from dataclasses import dataclass
from random import Random

from banakil_desktop.engine.moves import Move
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.seats import LEVELS, STYLES
from banakil_desktop.engine.view import View


def require_turn(view: View) -> None:
    if view.phase is Phase.OVER:
        raise ValueError("the round is over")
    if view.turn != view.seat:
        raise ValueError(f"it is not the turn of seat {view.seat}")


def dice(seed: int, view: View) -> Random:
    """Random numbers that depend on the seed and the view alone, on every machine."""
    return Random(f"{seed} {view.hand} {view.pile} {view.stock_size} {len(view.history)}")


@dataclass(frozen=True, slots=True)
class Player:
    """A computer player. Make one with :func:`make_player`."""

    level: str
    seed: int
    style: str | None = None

    def plan(self, view: View) -> list[Move]:
        """The seat's next moves. Ask again if they do not end its turn, as after a stock draw."""
        require_turn(view)
        # Imported here, so that the window starts without the solver and NumPy.
        from banakil_desktop.ai.players import easy, medium

        if self.level == "easy":
            return easy.plan(view, dice(self.seed, view))
        if self.level == "medium":
            return medium.plan(view)
        from banakil_desktop.ai.players import strong, styles

        plan = strong.plan_hard if self.level == "hard" else strong.plan_expert
        return plan(view, styles.style_of(self.level, self.style))


def make_player(level: str, seed: int = 0, style: str | None = None) -> Player:
    """Hard and Expert may be ``"open"``, ``"patient"`` or ``"bold"``. Other styles play as none."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    return Player(level, seed, style if style in STYLES else None)

"""The season's two ladders. Matches are saved with a ladder's name and a rung, so none may move."""

from dataclasses import replace
from typing import NamedTuple

from banakil_desktop.characters import REGULARS
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import Seat


class Table(NamedTuple):
    target: int
    opponents: tuple[str, ...]
    partner: str | None = None

    def deal(self, person: Seat) -> Match:
        first, *second = self.opponents
        others = [REGULARS[each].seat() for each in (first, self.partner, *second) if each]
        rules = Rules.traditional(1 + len(others), partnership=self.partner is not None)
        return Match.new(replace(rules, target=self.target), [person, *others])


LADDERS = {
    "two": (
        Table(40, ("yazan",)),
        Table(60, ("dalia",)),
        Table(75, ("abu-fadi",)),
        Table(90, ("widad",)),
        Table(100, ("jamil",)),
        Table(120, ("rima",)),
        Table(150, ("abu-saleh",)),
        Table(150, ("umm-nabil",)),
    ),
    "partners": (
        Table(50, ("yazan", "dalia"), "widad"),
        Table(75, ("dalia", "widad"), "abu-fadi"),
        Table(100, ("abu-fadi", "widad"), "jamil"),
        Table(125, ("abu-fadi", "jamil"), "rima"),
        Table(150, ("jamil", "rima"), "umm-nabil"),
        Table(200, ("rima", "abu-saleh"), "umm-nabil"),
        Table(250, ("jamil", "umm-nabil"), "rima"),
        Table(303, ("abu-saleh", "umm-nabil"), "jamil"),
    ),
}

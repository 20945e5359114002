"""Every option of the rules in words, for the house-rules editor and the manual."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from banakil_desktop.engine.rules import OPTION_VALUES
from banakil_desktop.ui.words.text import number, points, translate


class Option(NamedTuple):
    """``choices`` names each value. An option without them is a number in a range."""

    title: str
    explanation: str
    choices: Mapping[Any, str] | None = None

    def value_text(self, value: Any) -> str:
        return self.choices[value] if self.choices else number(value)


def option_groups() -> dict[str, dict[str, Option]]:
    """The options by key, under their headings."""
    return {
        translate("Options", "The table"): _table_options(),
        translate("Options", "Play"): _play_options(),
        translate("Options", "Scoring"): _scoring_options(),
    }


def _yes_or_no() -> dict[bool, str]:
    return {True: translate("Options", "Yes"), False: translate("Options", "No")}


def _table_options() -> dict[str, Option]:
    return {
        "players": Option(
            translate("Options", "Players"),
            translate("Options", "How many sit at the table."),
            {count: number(count) for count in OPTION_VALUES["players"]},
        ),
        "partnership": Option(
            translate("Options", "Partners"),
            translate("Options", "With four players, those sitting opposite score together."),
            _yes_or_no(),
        ),
        "target": Option(
            translate("Options", "Target"),
            translate("Options", "The total that wins the match."),
        ),
    }


def _play_options() -> dict[str, Option]:
    return {
        "opening": Option(
            translate("Options", "A round opens with"),
            translate("Options", "A card turned up for the pile, or one more for whoever starts."),
            {
                "upcard": translate("Options", "An upcard"),
                "extra_card": translate("Options", "An extra card"),
            },
        ),
        "max_run": Option(
            translate("Options", "Longest run"),
            translate("Options", "The most cards in a run. Twelve reach from Three to Ace."),
        ),
        "wilds": Option(
            translate("Options", "Wilds in a meld"),
            translate("Options", "One wild at most, or a Two and a Joker together."),
            {
                "one": translate("Options", "One"),
                "one_each": translate("Options", "One of each"),
            },
        ),
        "two_moves": Option(
            translate("Options", "A laid Two slides"),
            translate("Options", "Either way, or only down unless the run starts at the Three."),
            {
                "anywhere": translate("Options", "Either way"),
                "down": translate("Options", "Only down"),
            },
        ),
        "joker_from_pile": Option(
            translate("Options", "Take a Joker from the pile"),
            translate("Options", "If not, a discarded Joker seals every card under it."),
            _yes_or_no(),
        ),
    }


def _scoring_options() -> dict[str, Option]:
    return {
        "ace_value": Option(
            translate("Options", "An Ace is worth"),
            translate("Options", "For you in a meld, and against you in the hand."),
            {value: points(value) for value in OPTION_VALUES["ace_value"]},
        ),
        "out_bonus": Option(
            translate("Options", "Bonus for going out"),
            translate("Options", "Added to the count of the side that goes out."),
        ),
        "damoon_points": Option(
            translate("Options", "A Damoon is worth"),
            translate(
                "Options", "For going out in one turn, with no meld laid by your side before."
            ),
        ),
        "damoon_doubles": Option(
            translate("Options", "A Damoon can double"),
            translate("Options", "It scores twice over when no opponent has a meld."),
            _yes_or_no(),
        ),
        "damoon_counts_cards": Option(
            translate("Options", "Count cards after a Damoon"),
            translate("Options", "If not, the Damoon is all that anyone scores."),
            _yes_or_no(),
        ),
        "stock_out": Option(
            translate("Options", "When the stock runs out"),
            translate("Options", "Nobody scores, or every side counts its cards."),
            {
                "void": translate("Options", "No score"),
                "count": translate("Options", "Count cards"),
            },
        ),
    }

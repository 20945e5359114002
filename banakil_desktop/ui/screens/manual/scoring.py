"""The chapters on how a round ends and is scored, and on the options and their sources."""

from collections.abc import Iterator

from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import card_value, cards_value
from banakil_desktop.ui.screens.manual.blocks import Block, Figure, Group, Heading, Table
from banakil_desktop.ui.screens.settings.options import option_groups
from banakil_desktop.ui.words.text import number, points, translate

_SECOND_HAND, _OUR_CHOICE = "†", "‡"
_MARKS = {
    "traditional": {"ace_value": _SECOND_HAND}
    | dict.fromkeys(
        ("out_bonus", "damoon_points", "damoon_doubles", "damoon_counts_cards"), _OUR_CHOICE
    ),
    "modern": {"stock_out": _OUR_CHOICE}
    | dict.fromkeys(
        ("ace_value", "damoon_points", "damoon_doubles", "damoon_counts_cards"), _SECOND_HAND
    ),
}


def endings(rules: Rules) -> list[Block]:
    stock_out = (
        translate("Manual", "Nobody scores, and the cards are dealt again.")
        if rules.stock_out == "void"
        else translate("Manual", "Every side counts its cards, with no bonus.")
    )
    return [
        Heading(translate("Manual", "Going out")),
        translate(
            "Manual",
            "You go out when your hand is empty, with or without a last discard. A player down to "
            "one or two cards must say so; the game says it for everyone.",
        ),
        Heading(translate("Manual", "Damoon")),
        translate(
            "Manual",
            "Go out in a turn that your side began with no meld on the table, and you have a "
            "Damoon, also called a Hand. Holding melds back for one is a gamble: if someone goes "
            "out first, they all count against you.",
        ),
        Heading(translate("Manual", "The stock runs out")),
        translate(
            "Manual",
            "Whoever draws the last card finishes that turn. If they do not go out, the round "
            "ends there.",
        )
        + " "
        + stock_out,
        Heading(translate("Manual", "Winning the match")),
        translate(
            "Manual",
            "After each round, the highest total wins if it has reached {target}. If that total "
            "is shared, another round is played.",
        ).format(target=number(rules.target)),
    ]


def scoring(rules: Rules) -> list[Block]:
    def worth(cards: str, name: str) -> Group:
        return Group(cards, name, worth=points(card_value(parse_cards(cards)[0], rules)))

    laid, held = "JH 2C KH", "4S 9D"
    gain, loss = (cards_value(parse_cards(cards), rules) for cards in (laid, held))
    example = translate("Manual", "With these cards, the count is {count}.")
    return [
        Figure(
            (
                worth("3C 6C", translate("Manual", "Three to Six")),
                worth("7D KD", translate("Manual", "Seven to King")),
                worth("AS", translate("Manual", "Ace")),
                worth("2H", translate("Manual", "Two")),
                worth("JK", translate("Manual", "Joker")),
            )
        ),
        translate(
            "Manual",
            "A side’s count is the value of its melds, less the value of the cards it still "
            "holds. A wild counts as itself. A count can be below zero.",
        ),
        Table(
            (
                translate("Manual", "Ending"),
                translate("Manual", "The side that ended it"),
                translate("Manual", "Every other side"),
            ),
            list(_ending_rows(rules)),
        ),
        Heading(translate("Manual", "An example")),
        example.format(count=points(gain - loss)),
        Figure(
            (
                Group(
                    laid,
                    translate("Manual", "Laid: {points}").format(points=points(gain, signed=True)),
                ),
                Group(
                    held,
                    translate("Manual", "Still in hand: {points}").format(points=points(-loss)),
                ),
            )
        ),
    ]


def _ending_rows(rules: Rules) -> Iterator[tuple[str, str, str]]:
    count, nothing = translate("Manual", "Its count"), translate("Manual", "Nothing")
    with_count = translate("Manual", "Its count + {bonus}")

    def damoon(name: str, bonus: int) -> tuple[str, str, str]:
        if rules.damoon_counts_cards:
            return name, with_count.format(bonus=number(bonus)), count
        return name, number(bonus), nothing

    yield translate("Manual", "Going out"), with_count.format(bonus=number(rules.out_bonus)), count
    yield damoon(translate("Manual", "Damoon"), rules.damoon_points)
    if rules.damoon_doubles:
        yield damoon(
            translate("Manual", "Damoon when no opponent has a meld"), 2 * rules.damoon_points
        )
    stock_out = count if rules.stock_out == "count" else nothing
    yield translate("Manual", "The stock runs out"), stock_out, stock_out


def options(rules: Rules) -> list[Block]:
    presets = {
        "traditional": Rules.traditional(rules.players, rules.partnership),
        "modern": Rules.modern(),
    }
    rows = []
    for group in option_groups().values():
        for key, option in group.items():
            marked = (
                f"{option.value_text(getattr(preset, key))} {_MARKS[name].get(key, '')}".strip()
                for name, preset in presets.items()
            )
            rows.append((option.title, option.value_text(getattr(rules, key)), *marked))
    head = (
        translate("Manual", "Option"),
        translate("Manual", "These rules"),
        translate("Manual", "Traditional"),
        translate("Manual", "Modern"),
    )
    return [
        Table(head, rows),
        f"{_SECOND_HAND} " + translate("Manual", "Known only at second hand."),
        f"{_OUR_CHOICE} "
        + translate("Manual", "No description was found, so this is the game’s own choice."),
    ]


def sources(_rules: Rules) -> list[Block]:
    def bullets(*lines: str) -> list[Block]:
        return [f"•  {line}" for line in lines]

    return [
        translate(
            "Manual",
            "Banakil is handed down at the table, and every house plays it a little differently. "
            "Traditional is the game of Jordan, Palestine, Syria and Lebanon. Modern is the "
            "partnership game to 222. Where yours differs, make house rules when you start a "
            "match.",
        ),
        Heading(translate("Manual", "Known only at second hand")),
        *bullets(
            translate("Manual", "What the Jack, Queen, King, Ace and Two are worth."),
            translate("Manual", "That a meld needs two natural cards."),
            translate("Manual", "How Modern rules score a Damoon."),
        ),
        Heading(translate("Manual", "This game’s own choices")),
        *bullets(
            translate(
                "Manual", "The deal passes to the right, and an extra card goes to whoever starts."
            ),
            translate("Manual", "A card taken from the pile may be discarded again."),
            translate("Manual", "A Joker that cannot be taken seals the cards under it."),
            translate("Manual", "When play stands still, a draw from the stock is forced."),
            translate("Manual", "Any missing suit wins the Joker from a set."),
            translate(
                "Manual", "A Two that slides only down may go up in a run that starts at the Three."
            ),
            translate("Manual", "Cards left in hand are taken off the count."),
            translate("Manual", "How Traditional rules score going out and a Damoon."),
            translate("Manual", "Nobody scores when the stock runs out under Modern rules."),
            translate("Manual", "A shared lead at the target means another round."),
        ),
    ]

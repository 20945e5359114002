"""The regulars' names, how each plays, and what the portraits are called."""

from banakil_desktop.characters import REGULARS, default_name_meant, is_called_you, regular_at
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.words.grammar import translate


def seat_name(seat: Seat) -> str:
    """The name to show: "You" and a computer's default follow the language. Others are as typed."""
    if is_called_you(seat):
        return translate("Welcome", "You")
    regular = regular_at(seat)
    if regular:
        return regular_name(regular.id) if seat.name == regular.name else seat.name
    usual = None if seat.is_human else default_name_meant(seat.name)
    return default_names()[usual] if usual else seat.name


def default_names() -> dict[str, str]:
    """For seats that are neither a lone person nor a regular: two to a chair."""
    return {
        "Layla": translate("Welcome", "Layla"),
        "Rana": translate("Welcome", "Rana"),
        "Sami": translate("Welcome", "Sami"),
        "Ziad": translate("Welcome", "Ziad"),
        "Nour": translate("Welcome", "Nour"),
        "Huda": translate("Welcome", "Huda"),
        "Khaled": translate("Welcome", "Khaled"),
        "Omar": translate("Welcome", "Omar"),
    }


def address_texts() -> tuple[str, dict[str, str]]:
    """The question of how Arabic addresses the player, and its answers."""
    return translate("Regulars", "In Arabic, address me as"), {
        "male": translate("Regulars", "Masculine"),
        "female": translate("Regulars", "Feminine"),
    }


def regular_name(regular: str) -> str:
    return {
        "yazan": translate("Regulars", "Yazan"),
        "dalia": translate("Regulars", "Dalia"),
        "abu-fadi": translate("Regulars", "Abu Fadi"),
        "widad": translate("Regulars", "Widad"),
        "jamil": translate("Regulars", "Jamil"),
        "rima": translate("Regulars", "Rima"),
        "abu-saleh": translate("Regulars", "Abu Saleh"),
        "umm-nabil": translate("Regulars", "Umm Nabil"),
    }[regular]


def regular_line(regular: str) -> str:
    """Each must stay true to its level and style, as docs/computer-players.md tells them."""
    return {
        "yazan": translate(
            "Regulars", "Plays with one eye on his phone, and misses good cards on the pile."
        ),
        "dalia": translate(
            "Regulars", "Comes for the company, and may overlook a meld in her own hand."
        ),
        "abu-fadi": translate("Regulars", "Lays all he can at once: his taxi is waiting outside."),
        "widad": translate(
            "Regulars",
            "A teacher who plays by the book: lays what she can, throws what fits least.",
        ),
        "jamil": translate(
            "Regulars", "Lays early, builds on his melds, and notes what you just took."
        ),
        "rima": translate(
            "Regulars", "Counts the cards, and will dig deep into the pile for the one she wants."
        ),
        "abu-saleh": translate(
            "Regulars", "Never hurries. He holds his melds back, waiting for a Damoon."
        ),
        "umm-nabil": translate(
            "Regulars", "Lays early, forgets nothing, and always knows the score."
        ),
    }[regular]


def portrait_name(portrait: str) -> str:
    """For a tooltip or a screen reader."""
    if portrait in REGULARS:
        return regular_name(portrait)
    return {
        "long-hair": translate("Portraits", "Young woman with long hair"),
        "beard": translate("Portraits", "Young man with a beard"),
        "hijab": translate("Portraits", "Woman in a hijab"),
        "scarf": translate("Portraits", "Young man with glasses and a keffiyeh"),
        "shawl": translate("Portraits", "Older woman in a white shawl"),
        "flat-cap": translate("Portraits", "Older man in a cap"),
        "coffee": translate("Portraits", "Cup of coffee"),
        "tea": translate("Portraits", "Glass of tea"),
        "lemonade": translate("Portraits", "Mint lemonade"),
        "dallah": translate("Portraits", "Coffee pot"),
    }[portrait]

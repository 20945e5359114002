"""Shows plain text with the suits drawn, since not every font has them."""

import html
import re
from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QBuffer, QEvent, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.ui.art.cards import suit_path
from banakil_desktop.ui.words.text import SUIT_SIGNS, card_name, rank_name, suit_name, translate

_SUITS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_SIGN = re.compile(f"[{''.join(_SUITS)}]")
_CARD = re.compile(f"(?:10|[2-9JQKA]){_SIGN.pattern}")
_ANY_CARD = f"(?:{_CARD.pattern}|\u2068[^\u2068\u2069]*\u2069)"  # a Joker in a row is set apart
_ROW = re.compile(f"(?<=\u2066){_ANY_CARD}(?: {_ANY_CARD})+(?=\u2069)")
_ISOLATED_CARD = re.compile(f"\u2066({_CARD.pattern})\u2069")
_MARKS = re.compile("[\u200e\u200f\u2060\u2066-\u2069]")

# Among dark text and among light. The other suits take the text's own ink.
_TWO_COLOURS = dict.fromkeys("HD", ("#b81f2b", "#ff8f85"))
_FOUR_COLOURS = _TWO_COLOURS | {"D": ("#1556b8", "#8fbcff"), "C": ("#116b35", "#86e3a5")}
_colours = dict(_TWO_COLOURS)


def use_four_colours(wanted: bool) -> None:
    """Colour the suits in all text from now on as the deck does."""
    _colours.clear()
    _colours.update(_FOUR_COLOURS if wanted else _TWO_COLOURS)


def suit_ink(suit: str, ink: QColor) -> QColor:
    """The colour for a suit in text of this ink."""
    return QColor(_colours[suit][ink.lightness() > 128]) if suit in _colours else ink


def suit_html(text: str, font: QFont, ink: QColor, pixel_ratio: float) -> str:
    """``text`` as rich text in which nothing is markup but its suits, which are pictures."""
    size = round(QFontMetrics(font).capHeight() * 1.15)

    def picture(found: re.Match[str]) -> str:
        suit = _SUITS[found.group()]
        data = _suit_png(suit, suit_ink(suit, ink).name(), round(size * pixel_ratio))
        # The word joiner keeps a line from breaking between a rank and its suit.
        return f'\u2060<img src="data:image/png;base64,{data}" width="{size}" height="{size}">'

    return _SIGN.sub(picture, html.escape(text)).replace("\n", "<br>")


def spoken(text: str) -> str:
    """``text`` with each "10♠" spelt out for a screen reader, and no marks of direction."""
    text = _ROW.sub(_spoken_row, _ISOLATED_CARD.sub(r"\1", text))
    text = text.replace("\u2069 … \u2066", translate("Access", " up to "))
    text = _CARD.sub(lambda found: card_name(parse_cards(found.group())[0]), text)
    return _MARKS.sub("", text)


def _spoken_row(row: re.Match[str]) -> str:
    """Neighbours of one suit share its name: "5, 6, 7 of hearts"."""
    comma, names = translate("Text", ", "), []
    cards = re.findall(_ANY_CARD, row.group())
    for sign, alike in groupby(cards, lambda card: "" if card[0] == "2" else card[-1]):
        if sign in _SUITS:
            ranks = comma.join(rank_name(parse_cards(card)[0]) for card in alike)
            pattern = translate("Cards", "{rank} of {suit}")
            names.append(pattern.format(rank=ranks, suit=suit_name(_SUITS[sign])))
        else:
            names += alike
    return comma.join(names)


@lru_cache(maxsize=64)
def _suit_png(suit: str, colour: str, pixels: int) -> str:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels, pixels)
        painter.fillPath(suit_path(suit), QColor(colour))
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().toBase64().data()).decode()


class SuitLabel(QLabel):
    """A wrapping label for a sentence that may name cards and players."""

    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sentence = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.set_sentence(text)

    def set_sentence(self, text: str) -> None:
        self.sentence = text
        self.set_body(self.rich(text))
        self.setAccessibleName(spoken(text))

    def rich(self, text: str) -> str:
        ink = self.palette().color(self.foregroundRole())
        return suit_html(text, self.font(), ink, self.devicePixelRatioF())

    def set_body(self, body: str) -> None:
        self.setText(f'<div dir="{"rtl" if self.isRightToLeft() else "ltr"}">{body}</div>')

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        kinds = QEvent.Type
        if event.type() in (kinds.PaletteChange, kinds.FontChange, kinds.LayoutDirectionChange):
            self.set_sentence(self.sentence)

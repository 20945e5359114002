import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage

from banakil_desktop.engine.cards import FACES, JOKER, SUITS, Card, parse_cards
from banakil_desktop.ui.art import cards
from banakil_desktop.ui.art.cards import Deck, back_image, face_image, index_metrics, suit_path
from banakil_desktop.ui.art.themes import THEMES

pytestmark = pytest.mark.usefixtures("qapp")
STANDARD, LARGE = Deck(), Deck(large_index=True)
DECKS = [STANDARD, LARGE, Deck(four_colour=True), Deck(four_colour=True, large_index=True)]


def pixels(image):
    return bytes(image.constBits())


def greys(image):
    return [
        QColor(image.pixel(x, y)).lightness()
        for y in range(image.height())
        for x in range(image.width())
    ]


def index_of(card, deck, width):
    metrics = index_metrics(deck)
    box = QRect(0, 0, round(metrics.width * width), round(metrics.height * width))
    return face_image(card, deck, width).copy(box)


@pytest.mark.parametrize("width", [34, 57, 130, 401])
def test_faces_and_backs_share_one_shape_with_clear_corners(width):
    images = [face_image(card, deck, width) for card in parse_cards("2H KS JK") for deck in DECKS]
    images += [back_image(theme, width) for theme in THEMES.values()]
    outlines = set()
    for image in images:
        assert (image.width(), image.height()) == (width, round(width * cards.ASPECT))
        assert image.pixelColor(0, 0).alpha() < 64
        assert image.pixelColor(width // 2, 1).alpha() == 255
        outlines.add(image.pixelColor(width - 1, image.height() - 1).alpha() // 16)
    assert len(outlines) == 1


@pytest.mark.parametrize("deck", DECKS)
def test_every_card_is_told_apart_by_its_index_alone(deck):
    width = 34 if deck.large_index else 58
    assert len({pixels(index_of(card, deck, width)) for card in FACES}) == len(FACES)


@pytest.mark.parametrize("deck", [STANDARD, LARGE])
def test_nothing_but_the_index_is_in_the_index_box(deck, monkeypatch):
    monkeypatch.setattr(cards, "_draw_index", lambda *_: None)
    blank = pixels(index_of(Card(3, "S"), deck, 200))
    assert [card for card in FACES if pixels(index_of(card, deck, 200)) != blank] == []


@pytest.mark.parametrize("deck", [STANDARD, LARGE])
def test_the_index_stays_inside_its_box(deck, monkeypatch):
    def top_half_outside_the_box(card):
        image = face_image(card, deck, 200)
        box = index_of(card, deck, 200).rect()
        beside = image.copy(box.width(), 0, 100, 150)
        return pixels(beside), pixels(image.copy(0, box.height(), 100, 20))

    drawn = {card: top_half_outside_the_box(card) for card in FACES}
    monkeypatch.setattr(cards, "_draw_index", lambda *_: None)
    assert [card for card in FACES if top_half_outside_the_box(card) != drawn[card]] == []


@pytest.mark.parametrize(("deck", "width"), [(STANDARD, 58), (STANDARD, 130), (LARGE, 34)])
def test_ranks_are_as_tall_as_the_metrics_promise(deck, width):
    for rank in range(3, 15):
        index = index_of(Card(rank, "S"), deck, width)
        rows = (index.copy(2, y, index.width() - 2, 1) for y in range(1, index.height()))
        inked = "".join("#" if min(greys(row)) < 150 else " " for row in rows)
        assert max(map(len, inked.split())) >= round(index_metrics(deck).rank_height * width), rank


@pytest.mark.parametrize("deck", [STANDARD, LARGE])
def test_wild_cards_fly_a_pennant_that_shows_without_colour(deck):
    def has_pennant(card):
        index = index_of(card, deck, 200).convertToFormat(QImage.Format.Format_Grayscale8)
        return max(greys(index.copy(index.width() - 2, 0, 1, index.height() // 2))) < 170

    wild = {JOKER, *(Card(2, suit) for suit in SUITS)}
    assert set(filter(has_pennant, FACES)) == wild


@pytest.mark.parametrize("large_index", [False, True])
def test_four_colours_repaint_the_bodies_of_diamonds_and_clubs_only(large_index):
    def body(card, four_colour):
        return pixels(face_image(card, Deck(four_colour, large_index), 60).copy(24, 0, 18, 84))

    changed = {card for card in FACES if body(card, True) != body(card, False)}
    assert changed == {card for card in FACES if card.suit in ("D", "C")}


def test_each_theme_has_its_own_back():
    assert len({pixels(back_image(theme, 60)) for theme in THEMES.values()}) == 3


@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_path_fills_the_unit_box_and_is_the_callers_to_change(suit):
    suit_path(suit).translate(5, 5)
    bounds = suit_path(suit).boundingRect()
    assert QRectF(0, 0, 1.001, 1.001).contains(bounds) and bounds.height() > 0.9

"""The twelve courts. Kings wear a crown and a beard, Queens a veil, and Jacks town or village hats.

A figure is drawn about x = 0, from its hat at y = 6 to its waist at y = 68.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tools.art import emblems, faces
from tools.art.faces import BLACK_HAIR, BROWN_HAIR, GREY_HAIR, WHITE_HAIR
from tools.art.svg import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    IVORY,
    MOON,
    OLD_GOLD,
    PALE_GOLD,
    PAPER,
    RED,
    SKIN,
    TEAL,
    WINE,
    along,
    both,
    box,
    cord,
    document,
    dots,
    flat,
    leaf,
    line,
    lozenges,
    oval,
    placed,
    shape,
    star,
    stitches,
    symmetric,
)


class Dress(NamedTuple):
    robe: str
    trim: str
    wash: str


# The four-colour deck replaces the robe and wash of diamonds and clubs: use them nowhere else.
DRESS = {
    "spades": Dress("#232f5c", RED, "#dfe3ec"),
    "hearts": Dress("#b3182d", GREEN, "#f9dfd6"),
    "diamonds": Dress("#c23a2b", TEAL, "#fbe5c4"),
    "clubs": Dress("#26323c", RED, "#e3e6dc"),
}
_SHOULDERS = symmetric("M0 48 L6 45 C12 48.5 21 49 25.5 52.5 C31 57 33 62 34.5 68 L0 68")


def _king_robe(dress: Dress) -> str:
    """An abaya with gold bands over a striped coat."""
    band = shape("M6 45 L12.5 47.6 C15 54 15.6 61 15.6 68 L9 68 C9 60 8.6 52 6 45Z", GOLD)
    gems = flat(lozenges([(10.6, 51), (11.8, 57), (12.3, 63)], 1.7, 2.5), dress.robe)
    brocade = flat(star(21.5, 56, 2.6, 0.55) + star(27, 62.4, 2.6, 0.55) + oval(20, 63, 0.9), GOLD)
    return (
        shape(_SHOULDERS, dress.robe)
        + flat(box(-9.5, 47, 19, 21), dress.trim)
        + line("M-6 48 V68 M-2 48 V68 M2 48 V68 M6 48 V68", PALE_GOLD, 0.7)
        + both(band + gems + brocade)
    )


def _queen_robe(dress: Dress) -> str:
    """A thobe with its embroidered chest panel."""
    sleeve = line("M19 51.5 C21 57 21.6 62 21.6 68", GOLD, 2.6) + flat(
        lozenges(
            [(24.6, 56.5), (26.4, 60.4), (27.4, 64.3), (15.8, 54), (16.6, 59), (17, 64)], 1.3, 1.8
        ),
        IVORY,
    )
    return (
        placed(shape(_SHOULDERS, dress.robe), 0, 4.1, 0.94)
        + both(sleeve)
        + shape(symmetric("M0 49 L6 46.4 L12.6 49 L12.6 68 L0 68"), dress.trim)
        + shape(symmetric("M0 49 L6 46.4 L10.2 48.2 L10.2 68 L0 68"), IVORY, GOLD, 0.7)
        + stitches(MOON, [(0, 59.6)], 1.05, {"a": RED, "b": INK})
        + both(flat(lozenges([(7.9, y) for y in (54, 57.4, 60.8, 64.2)], 1.2, 1.7), INK))
        + faces.neck()
        + shape(dots(along((-6.4, 47.4), (0, 56), (6.4, 47.4), 7), 1.15), GOLD, width=0.35)
    )


def _jack_robe(dress: Dress) -> str:
    """A braided waistcoat over a striped shirt."""
    stripes = line("M23.5 52 Q26 60 26 68 M27.5 55 Q30 62 30 68", dress.trim, 1.3)
    vest = shape(
        "M6.4 45.2 C11 48 16 48.8 20.4 50.2 C19 57 21 62 22.4 68 L5 68 C4 60 8 53 6.4 45.2Z",
        dress.robe,
    )
    braid = line("M8.4 48 C9.4 54 6 60 6.8 67 M11 56 h5.4 M10.4 59.8 h6.4 M10.4 63.6 h7", GOLD, 1)
    return (
        shape(_SHOULDERS, IVORY)
        + faces.neck()
        + shape(symmetric("M0 49.5 L5.4 45 L8 48 L8 68 L0 68"), dress.trim)
        + flat(dots([(0, 53.5), (0, 57.5), (0, 61.5)], 1), PALE_GOLD)
        + both(stripes + vest + braid)
    )


def _crown(jewel: str) -> str:
    half = "M0 7.6 L3.9 15 L7.6 9.6 L9.4 15.6 L14.2 11.4 L11.2 21 L0 21"
    pearls = [(0, 7.6), (-7.6, 9.4), (7.6, 9.4), (-14.2, 11.2), (14.2, 11.2)]
    return shape(symmetric(half), GOLD) + shape(dots(pearls, 1.3), PAPER, width=0.4) + _band(jewel)


def _band(jewel: str) -> str:
    gems = lozenges(along((-8.4, 20.9), (0, 19.1), (8.4, 20.9), 5), 1.6, 1.4)
    return shape("M-11.6 19.4 Q0 16.4 11.6 19.4 L11 23.4 Q0 20.6 -11 23.4Z", PALE_GOLD) + flat(
        gems, jewel
    )


def _turban(cloth: str, folds: str) -> str:
    """A turban wound about a crown."""
    wrap = "M0 21.6 C4 21.6 8 23 10.6 26.5 C17.5 23 17 14.5 10 13.6 L0 14.6"
    creases = (
        "M-11 24 C-5 18 4 16 12 15 M-14 20 C-11 17 -8 16 -4 15 M4 19.6 C8 18.6 12 18.6 14.6 19.6"
    )
    points = "M0 6 L3.2 10.6 L6.2 7.2 L7.6 11.4 L11.6 8.6 L9.6 16 L0 16"
    return (
        shape(symmetric(points), GOLD)
        + shape(symmetric(wrap), cloth)
        + line(creases, folds, 0.6)
        + shape(star(0, 17.4, 3.9), GOLD, width=0.4)
        + flat(oval(0, 17.4, 1.7), RED)
    )


def _locks(hair: str) -> str:
    return shape(symmetric("M0 18 L11 19 C14 26 13 33 16 39 C18 45 12 48 8 46 L0 46"), hair)


def _headcloth(cloth: str) -> str:
    """The part of a keffiyeh that hangs behind the head."""
    return shape(
        symmetric("M0 11.6 C8 11.6 12.6 15 13.6 23 C14.6 34 16.6 43 20 51 L10 54 L0 44"), cloth
    )


def _keffiyeh(thread: str) -> tuple[str, str]:
    """A chequered keffiyeh and its cord: what goes behind the face, and what goes over it."""
    checks = [
        *along((12, 26), (12.4, 38), (17, 49.4), 8),
        *along((10.4, 39), (11, 44), (13.6, 50.6), 4),
        *along((7.6, 44), (8.4, 47), (10.4, 50.6), 3),
        *along((1.7, 13.6), (6, 13.8), (8.6, 15.6), 3),
    ]
    behind = _headcloth(PAPER) + both(flat(lozenges(checks, 1.4, 1.5), thread))
    brow = symmetric("M0 16.5 L11.6 18 L11 32 C9.6 26 7 23 0 21.6")
    over = (
        shape(brow, PAPER, width=0.45)
        + both(flat(lozenges([(6.4, 22.2), (9.2, 24.2)], 1.1), thread))
        + line("M-12.4 18.4 Q0 14.6 12.4 18.4 M-13 20.9 Q0 17.2 13 20.9", INK, 1.9)
    )
    return behind, over


def _kings() -> Iterator[tuple[str, str, str]]:
    yield (
        "spades",
        emblems.sword(),
        (
            faces.man("#77706e")
            + faces.beard(WHITE_HAIR, "#a39c98", 58)
            + faces.drooping_moustache(WHITE_HAIR)
            + _turban(BLUE, "#9db6e6")
        ),
    )
    yield (
        "hearts",
        emblems.sceptre(),
        (
            _locks(BROWN_HAIR)
            + faces.man(BROWN_HAIR)
            + faces.beard(BROWN_HAIR, "#a5704a", 55, forked=True)
            + faces.curled_moustache("#3d2014")
            + shape(oval(0, 16, 10, 6), WINE)
            + _crown(RED)
        ),
    )
    yield (
        "diamonds",
        emblems.coffee_pot(),
        (
            _headcloth(PAPER)
            + both(line("M12.4 27 C12.6 36 14 44 16.4 50.6", OLD_GOLD, 0.8))
            + faces.man()
            + faces.beard(BLACK_HAIR, "#77666e", 52)
            + faces.curled_moustache("#4a3a42")
            + _crown(TEAL)
        ),
    )
    yield (
        "clubs",
        emblems.olive_branch(),
        (
            faces.man("#5f5856")
            + faces.beard(GREY_HAIR, "#6f6866", 57, forked=True)
            + faces.curled_moustache(WHITE_HAIR)
            + _turban(PAPER, GREEN)
        ),
    )


def _veil(cloth: str, hem: str, top: float) -> str:
    half = f"M0 {top} C8 {top} 12 {top + 2} 13.6 21 C15 32 21 40 23.5 56 L0 56"
    return shape(symmetric(half), cloth) + both(line("M12.6 24 C14 34 19 41 21 53", hem, 1.1))


def _tresses(hair: str) -> str:
    return shape(symmetric("M0 18 L10 19 C13.6 28 12 36 14.6 43 C15.6 48 12 51 8 50 L0 50"), hair)


def _coins(y: float) -> str:
    return shape(
        dots(along((-10, y + 1.8), (0, y - 1.8), (10, y + 1.8), 9), 1.25), GOLD, width=0.35
    )


def _queen_head(hair: str) -> str:
    earring = shape(lozenges([(10.4, 38)], 1.7, 2.6), GOLD, width=0.35)
    return faces.woman() + faces.parted_hair(hair) + both(earring)


def _queens() -> Iterator[tuple[str, str, str, str]]:
    tiara = "M0 7 C1.6 10 3.6 11 3.6 14.4 L7.2 10.6 L8.4 15.6 L12.6 13.6 L10.8 21 C6 19 3 19 0 19"
    yield (
        "spades",
        emblems.black_iris(),
        _veil("#b9a3d9", PAPER, 12) + _tresses(BLACK_HAIR),
        (
            _queen_head(BLACK_HAIR)
            + shape(symmetric(tiara), GOLD)
            + flat(
                lozenges([(0, 14.6)], 1.7, 3) + lozenges([(-6.6, 16.6), (6.6, 16.6)], 1.1, 1.8),
                BLUE,
            )
            + shape(oval(0, 21.6, 1.1, 1.5), PAPER, width=0.35)
        ),
    )
    shatweh = symmetric("M0 7.6 L7.6 8.4 L11 21.6 C6 19.6 3 19.6 0 19.6")
    yield (
        "hearts",
        emblems.pomegranate(),
        _veil(PAPER, RED, 6.4) + _tresses(BLACK_HAIR),
        (
            _queen_head(BLACK_HAIR)
            + shape(shatweh, RED)
            + flat(lozenges([(x, 11.4) for x in (-5.4, -1.8, 1.8, 5.4)], 1.6, 2.2), IVORY)
            + line("M-8.8 15.6 Q0 13.8 8.8 15.6", GOLD, 1.2)
            + _coins(19)
        ),
    )
    tarsh = symmetric("M0 11 C6 11 10 13 11.4 21.4 C6 19.6 3 19.6 0 19.6")
    yield (
        "diamonds",
        emblems.damask_rose(),
        _veil("#8fd0c8", PAPER, 11) + _tresses(BROWN_HAIR),
        (
            _queen_head(BROWN_HAIR)
            + shape(tarsh, WINE)
            + both(shape(leaf(5, 19, 8.6, 28, 0.5), GOLD, width=0.4))
            + shape(star(0, 12.4, 5.6, 0.68), GOLD, width=0.45)
            + flat(oval(0, 12.4, 1.9), TEAL)
            + _coins(19.6)
        ),
    )
    coronet = "".join(
        shape(leaf(x, y, 11.4 - abs(x) * 0.36, x * 3, 0.42), GOLD, width=0.45)
        for x, y in ((-8.4, 20), (8.4, 20), (-4.4, 19), (4.4, 19), (0, 18.4))
    )
    yield (
        "clubs",
        emblems.wheat(),
        _veil("#e2574f", PALE_GOLD, 12) + _tresses(BLACK_HAIR),
        (_queen_head(BLACK_HAIR) + coronet + placed(_band(GREEN), 0, -1.2)),
    )


def _tarboush(tilt: float) -> str:
    hat = (
        shape("M-10.6 0 Q0 -2.6 10.6 0 L8.2 -13.4 Q0 -15.2 -8.2 -13.4Z", RED)
        + flat("M5.6 -1.3 L10.2 -0.4 L7.9 -13.2 L4.6 -13.7Z", WINE, 0.5)
        + line("M0 -14.4 C-7 -15.4 -11 -13 -11.8 -8", INK, 0.8)
        + flat("M-11.8 -9 L-9.8 -1 Q-12.4 0.4 -15 -1.6Z", INK)
        + flat(oval(-11.8, -8.4, 1.1), GOLD)
    )
    return placed(hat, 0, 22.2, 1, tilt)


def _jacks() -> Iterator[tuple[str, str, str]]:
    behind, over = _keffiyeh(INK)
    yield (
        "spades",
        emblems.lance(),
        (
            behind
            + faces.neck()
            + faces.man()
            + faces.smile()
            + faces.thin_moustache(BLACK_HAIR)
            + over
        ),
    )
    yield (
        "hearts",
        emblems.oud(),
        (
            faces.man()
            + faces.short_hair(BLACK_HAIR)
            + faces.smile()
            + faces.curled_moustache(BLACK_HAIR)
            + _tarboush(-4)
        ),
    )
    behind, over = _keffiyeh(RED)
    yield (
        "diamonds",
        emblems.lantern(),
        (behind + faces.neck() + faces.man(BROWN_HAIR) + faces.smile() + over),
    )
    labbadeh = shape(symmetric("M0 6.4 C5 6.4 9 12 10.4 21 L0 21"), "#b98a58")
    scarf = (
        shape("M10 20 C15 22 17 27 16 33 L12.6 30Z", GREEN)
        + shape("M-11.4 18 Q0 14.6 11.4 18 L11.4 23.4 Q0 20.2 -11.4 23.4Z", GREEN)
        + line(
            "M-8 21.4 l2 -3.6 M-3.6 20.8 l2 -3.6 M0.8 20.8 l2 -3.6 M5.2 21.2 l2 -3.4",
            PALE_GOLD,
            0.8,
        )
    )
    yield (
        "clubs",
        emblems.goblet_drum(),
        (
            faces.man(BROWN_HAIR)
            + faces.short_hair(BROWN_HAIR)
            + faces.smile()
            + faces.curled_moustache(BROWN_HAIR)
            + labbadeh
            + scarf
        ),
    )


def _hand(sleeve: str) -> str:
    return (
        shape("M-3.4 3 L4 2.4 L7.4 12 L-6.4 12Z", sleeve)
        + cord("M-3.4 4.2 L4 3.6", GOLD, 1.4)
        + shape(box(-3.6, -3.8, 7.2, 6.6, 2.4), SKIN)
        + line("M-3.4 -1.6 H0.8 M-3.4 0.6 H0.8", "#9a5a38", 0.4)
    )


def _belt(dress: Dress) -> str:
    places = [50 + side * step for step in (10, 17.4, 24.8, 32.2, 39.6) for side in (-1, 1)]
    return (
        flat(box(5, 66, 90, 8), GOLD)
        + flat(box(5, 67, 90, 6), WINE)
        + line("M5 66 H95 M5 74 H95", INK, 0.45)
        + flat(lozenges([(x, 70) for x in places], 3, 2.4), IVORY)
        + flat(lozenges([(x, 70) for x in places], 1.3, 1.1), dress.robe)
        + shape(star(50, 70, 6.2), GOLD, width=0.45)
        + flat(star(50, 70, 3.6, 0.55), dress.robe)
    )


def _double_ended(figure: str, emblem: str, dress: Dress) -> str:
    """The upper half of the card and the whole belt. The game adds the same, upside down."""
    panel = "M5 70 V57 Q5 53.4 8.6 53.4 H20 Q27.4 53.4 27.4 46 V8 Q27.4 4.4 31 4.4 H91.4 Q95 4.4 95 8 V70"
    return document(
        shape(panel, dress.wash, OLD_GOLD, 0.7)
        + shape(star(52.6, 29, 23.4), PAPER, "#e3c987", 0.5)
        + placed(figure, 52.6)
        + placed(emblem + _hand(dress.robe), 81.4, 55.6)
        + _belt(dress)
    )


def portrait(figure: str, wash: str) -> str:
    """One large head under an arch, clear of the large index."""
    arch = "M39.4 142 V42 C39.4 22 58 18 67.6 6 C77 18 95.8 22 95.8 42 V142"
    return document(shape(arch, wash, OLD_GOLD, 1.3) + placed(figure, 67.6, 24.5, 1.72))


def pictures() -> Iterator[tuple[str, str]]:
    """Each court's file name and SVG, for both decks."""
    figures = [
        *(("king", suit, held, _king_robe(DRESS[suit]) + head) for suit, held, head in _kings()),
        *(
            ("queen", suit, held, veil + _queen_robe(DRESS[suit]) + head)
            for suit, held, veil, head in _queens()
        ),
        *(("jack", suit, held, _jack_robe(DRESS[suit]) + head) for suit, held, head in _jacks()),
    ]
    for rank, suit, held, figure in figures:
        yield f"{rank}-{suit}", _double_ended(figure, held, DRESS[suit])
        yield f"{rank}-{suit}-large", portrait(figure, DRESS[suit].wash)

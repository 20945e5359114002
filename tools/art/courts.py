"""The twelve courts. Kings wear a crown and a beard, Queens a veil, and Jacks town or village hats.

A figure is drawn about x = 0, from its hat at y = 6 to its waist at y = 68.
"""

from collections.abc import Iterator

from . import emblems, faces, headwear
from .faces import BLACK_HAIR, BROWN_HAIR, GREY_HAIR, WHITE_HAIR
from .robes import DRESS, Dress, jack_robe, king_robe, queen_robe
from .svg import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    IVORY,
    OLD_GOLD,
    PALE_GOLD,
    PAPER,
    RED,
    SKIN,
    TEAL,
    WINE,
    both,
    box,
    cord,
    document,
    flat,
    leaf,
    line,
    lozenges,
    oval,
    placed,
    shape,
    star,
    symmetric,
)


def _kings() -> Iterator[tuple[str, str, str]]:
    yield (
        "spades",
        emblems.sword(),
        (
            faces.man("#77706e")
            + faces.beard(WHITE_HAIR, "#a39c98", 58)
            + faces.drooping_moustache(WHITE_HAIR)
            + headwear.turban(BLUE, "#9db6e6")
        ),
    )
    yield (
        "hearts",
        emblems.sceptre(),
        (
            headwear.locks(BROWN_HAIR)
            + faces.man(BROWN_HAIR)
            + faces.beard(BROWN_HAIR, "#a5704a", 55, forked=True)
            + faces.curled_moustache("#3d2014")
            + shape(oval(0, 16, 10, 6), WINE)
            + headwear.crown(RED)
        ),
    )
    yield (
        "diamonds",
        emblems.coffee_pot(),
        (
            headwear.headcloth(PAPER)
            + both(line("M12.4 27 C12.6 36 14 44 16.4 50.6", OLD_GOLD, 0.8))
            + faces.man()
            + faces.beard(BLACK_HAIR, "#77666e", 52)
            + faces.curled_moustache("#4a3a42")
            + headwear.crown(TEAL)
        ),
    )
    yield (
        "clubs",
        emblems.olive_branch(),
        (
            faces.man("#5f5856")
            + faces.beard(GREY_HAIR, "#6f6866", 57, forked=True)
            + faces.curled_moustache(WHITE_HAIR)
            + headwear.turban(PAPER, GREEN)
        ),
    )


def _queen_head(hair: str) -> str:
    earring = shape(lozenges([(10.4, 38)], 1.7, 2.6), GOLD, width=0.35)
    return faces.woman() + faces.parted_hair(hair) + both(earring)


def _queens() -> Iterator[tuple[str, str, str, str]]:
    tiara = "M0 7 C1.6 10 3.6 11 3.6 14.4 L7.2 10.6 L8.4 15.6 L12.6 13.6 L10.8 21 C6 19 3 19 0 19"
    yield (
        "spades",
        emblems.black_iris(),
        headwear.veil("#b9a3d9", PAPER, 12) + headwear.tresses(BLACK_HAIR),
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
        headwear.veil(PAPER, RED, 6.4) + headwear.tresses(BLACK_HAIR),
        (
            _queen_head(BLACK_HAIR)
            + shape(shatweh, RED)
            + flat(lozenges([(x, 11.4) for x in (-5.4, -1.8, 1.8, 5.4)], 1.6, 2.2), IVORY)
            + line("M-8.8 15.6 Q0 13.8 8.8 15.6", GOLD, 1.2)
            + headwear.coins(19)
        ),
    )
    tarsh = symmetric("M0 11 C6 11 10 13 11.4 21.4 C6 19.6 3 19.6 0 19.6")
    yield (
        "diamonds",
        emblems.damask_rose(),
        headwear.veil("#8fd0c8", PAPER, 11) + headwear.tresses(BROWN_HAIR),
        (
            _queen_head(BROWN_HAIR)
            + shape(tarsh, WINE)
            + both(shape(leaf(5, 19, 8.6, 28, 0.5), GOLD, width=0.4))
            + shape(star(0, 12.4, 5.6, 0.68), GOLD, width=0.45)
            + flat(oval(0, 12.4, 1.9), TEAL)
            + headwear.coins(19.6)
        ),
    )
    coronet = "".join(
        shape(leaf(x, y, 11.4 - abs(x) * 0.36, x * 3, 0.42), GOLD, width=0.45)
        for x, y in ((-8.4, 20), (8.4, 20), (-4.4, 19), (4.4, 19), (0, 18.4))
    )
    yield (
        "clubs",
        emblems.wheat(),
        headwear.veil("#e2574f", PALE_GOLD, 12) + headwear.tresses(BLACK_HAIR),
        (_queen_head(BLACK_HAIR) + coronet + placed(headwear.band(GREEN), 0, -1.2)),
    )


def _jacks() -> Iterator[tuple[str, str, str]]:
    behind, over = headwear.keffiyeh(INK)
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
            + headwear.tarboush(-4)
        ),
    )
    behind, over = headwear.keffiyeh(RED)
    yield (
        "diamonds",
        emblems.lantern(),
        (
            behind
            + faces.neck()
            + faces.man()
            + faces.goatee(BLACK_HAIR)
            + faces.smile()
            + faces.curled_moustache(BLACK_HAIR)
            + over
        ),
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
    panel = (
        "M5 70 V57 Q5 53.4 8.6 53.4 H23.8 Q27.4 53.4 27.4 49.8 V8 Q27.4 4.4 31 4.4"
        " H91.4 Q95 4.4 95 8 V70"
    )
    return document(
        shape(panel, dress.wash, OLD_GOLD, 0.7)
        + shape(star(52.6, 29, 21.6), PAPER, "#e3c987", 0.5)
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
        *(("king", suit, held, king_robe(DRESS[suit]) + head) for suit, held, head in _kings()),
        *(
            ("queen", suit, held, veil + queen_robe(DRESS[suit]) + head)
            for suit, held, veil, head in _queens()
        ),
        *(("jack", suit, held, jack_robe(DRESS[suit]) + head) for suit, held, head in _jacks()),
    ]
    for rank, suit, held, figure in figures:
        yield f"{rank}-{suit}", _double_ended(figure, held, DRESS[suit])
        yield f"{rank}-{suit}-large", portrait(figure, DRESS[suit].wash)

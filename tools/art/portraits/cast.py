"""Who looks how. The names are the ids in banakil_desktop/characters.py."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..svg import GOLD, IVORY, PAPER, RED, TEAL, WINE
from . import beards, clothes, hair, headwear
from .features import BROWN, FAIR, OLIVE, TAN, WHEAT, Face
from .hair import BLACK, CHESTNUT, DARK, GREY, Hair

_HAZEL, _GREEN = "#7a4e1c", "#566e3a"
_MAN = Face(WHEAT, BLACK)
_OLDER_MAN = replace(_MAN, chin=73, eyes=0.97, lids=0.3, brow_weight=2.6, nose=4.3, age=1)
_WOMAN = Face(
    WHEAT,
    DARK,
    width=17.2,
    jaw=12,
    chin=71.2,
    nose=3.2,
    nose_tip=55.6,
    eyes=1.07,
    brow_weight=1.7,
    brow_arch=2,
    mouth=6.2,
    lipstick="#c4505a",
)
_OLDER_WOMAN = replace(_WOMAN, eyes=1, lids=0.3, brow_weight=1.5, nose=3.6, nose_tip=56.2, age=1)


class Sitter(NamedTuple):
    """`beard` lies under the mouth and `moustache` over it. `tilt` is in degrees."""

    ground: str
    face: Face
    hair: Hair
    clothes: str
    beard: str = ""
    moustache: str = ""
    extras: str = ""
    tilt: float = 2
    size: float = 1.1
    faces_right: bool = False


def regulars() -> Iterator[tuple[str, Sitter]]:
    face = replace(_MAN, brows=DARK, width=17.2, jaw=12.4, nose=3.6, eyes=1.04, mouth=6.8)
    outfit = clothes.hoodie("#d2452f") + clothes.headphones()
    yield "yazan", Sitter("#8cc3ec", face, hair.quiff(DARK), outfit, tilt=3, size=1.06)

    face = replace(_WOMAN, skin=OLIVE, brows=BLACK, eye_gap=8.4, mouth=6.8, lipstick="#b8403f")
    outfit = clothes.top(TEAL, 88, 12) + clothes.pendant(IVORY)
    earrings = headwear.hoops(face)
    yield (
        "dalia",
        Sitter(
            "#f7934a",
            face,
            hair.big_curls(DARK),
            outfit,
            extras=earrings,
            tilt=4,
            size=1.04,
            faces_right=True,
        ),
    )

    face = replace(
        _OLDER_MAN,
        skin=OLIVE,
        brows=DARK,
        width=19.4,
        jaw=14.8,
        chin=72.4,
        nose=4.8,
        brow_arch=2.4,
        lids=0.1,
        mouth=8.2,
    )
    outfit = clothes.shirt("#a9cbe6", 85) + clothes.jacket("#53331f")
    yield (
        "abu-fadi",
        Sitter(
            "#f9cb3c",
            face,
            hair.balding(DARK),
            outfit,
            beards.stubble(face),
            beards.full_moustache(DARK, -0.8),
            size=1.16,
            faces_right=True,
        ),
    )

    face = replace(
        _OLDER_WOMAN, skin=FAIR, iris=_HAZEL, brow_arch=2.8, nose=3.2, lipstick="#b53a4a"
    )
    outfit = clothes.top(IVORY, 88) + clothes.necklace(PAPER) + clothes.jacket("#6a2f62")
    glasses = headwear.glasses(WINE, headwear.SWEPT_LENS, 1.1)
    yield "widad", Sitter("#a9c56c", face, hair.bob(DARK), outfit, extras=glasses)

    face = replace(
        _OLDER_MAN, brows="#463c3e", nose=3.9, bridge=1, brow_weight=2, brow_arch=2.6, lids=0.5
    )
    hat = Hair(hair.temples(face, GREY) + headwear.tarboush())
    outfit = (
        clothes.shirt(PAPER) + clothes.tie(WINE) + clothes.jacket("#27345e") + clothes.jasmine()
    )
    yield (
        "jamil",
        Sitter(
            "#6fc5bd",
            face,
            hat,
            outfit,
            moustache=beards.waxed_moustache(face.brows),
            tilt=1,
            size=1.02,
        ),
    )

    face = replace(_WOMAN, brows=BLACK, iris=_GREEN, eyes=1.1, brow_weight=2, jaw=12.6)
    yield (
        "rima",
        Sitter(
            "#f9b3ae",
            face,
            headwear.hijab("#17787e", IVORY),
            clothes.top("#e6b450"),
            tilt=3,
            size=1.12,
            faces_right=True,
        ),
    )

    face = replace(
        _OLDER_MAN, skin=TAN, brows="#ece8e2", nose_tip=57, bridge=1.6, lids=0.6, mouth=7, age=2
    )
    yield (
        "abu-saleh",
        Sitter(
            "#3d74b8",
            face,
            headwear.hatta("#3a3038"),
            clothes.abaya("#5e3a22"),
            moustache=beards.full_moustache("#f1eeea", 4),
            tilt=1,
        ),
    )

    face = replace(
        _OLDER_WOMAN,
        brows="#6c6264",
        width=18.4,
        jaw=14.6,
        chin=72,
        nose=4,
        bridge=0.8,
        mouth=6.8,
        lipstick="#bd6660",
        age=2,
    )
    earrings = headwear.drops(face, GOLD)
    yield (
        "umm-nabil",
        Sitter(
            "#9463b4",
            face,
            hair.silver_waves(),
            clothes.thobe("#241e2c"),
            extras=earrings,
            size=1.06,
            faces_right=True,
        ),
    )


def people() -> Iterator[tuple[str, Sitter]]:
    face = replace(_WOMAN, skin=FAIR, jaw=11.2, iris=_HAZEL, nose_tip=56, bridge=0.5, lids=0.2)
    outfit = clothes.top("#2f4f9a", 90, 12) + clothes.pendant(GOLD)
    yield "long-hair", Sitter("#a6dfc0", face, hair.long_waves(CHESTNUT), outfit, tilt=3)

    face = replace(
        _MAN, skin=OLIVE, jaw=13.8, bridge=0.8, brow_weight=2.5, brow_arch=1.4, mouth=6.8, lids=0.2
    )
    yield (
        "beard",
        Sitter(
            "#f0dcae",
            face,
            hair.crop("#33241f"),
            clothes.shirt("#3f7a52", 84),
            beards.beard(face, "#33241f", 2.6),
            beards.trim_moustache("#33241f"),
            faces_right=True,
        ),
    )

    face = replace(_OLDER_WOMAN, skin=OLIVE, width=18, jaw=13.6, eyes=1.05, lipstick="#a9484c")
    yield (
        "hijab",
        Sitter(
            "#2a8f96",
            face,
            headwear.hijab("#eaa93e", WINE, PAPER),
            clothes.top("#7a2440"),
            size=1.12,
        ),
    )

    face = replace(
        _MAN, skin=BROWN, jaw=13.6, chin=72.6, nose=4.4, nose_tip=56, mouth=7, brow_weight=2.4
    )
    outfit = clothes.top("#35507c") + clothes.scarf(RED)
    glasses = headwear.glasses(BLACK, headwear.ROUND_LENS, 0.75)
    yield (
        "scarf",
        Sitter(
            "#c5b4ec",
            face,
            hair.tight_curls(BLACK),
            outfit,
            extras=glasses,
            size=1.1,
        ),
    )

    face = replace(_OLDER_WOMAN, skin=OLIVE, brows="#5f5558", bridge=1, lipstick="#b35c58", age=2)
    yield (
        "shawl",
        Sitter(
            "#d1577a", face, headwear.shawl(TEAL), clothes.top("#1f5f6b", 81, 9), faces_right=True
        ),
    )

    face = replace(
        _OLDER_MAN, skin=FAIR, brows="#77706f", width=18.4, jaw=14, iris=_GREEN, mouth=7, age=2
    )
    cap = Hair(hair.temples(face, "#b5b0af") + headwear.flat_cap("#56606e"))
    outfit = clothes.shirt(IVORY) + clothes.jacket("#3c5a48")
    yield (
        "flat-cap",
        Sitter(
            "#c8623a",
            face,
            cap,
            outfit,
            beards.beard(face, "#c9c5c4", 2.6),
            beards.full_moustache(GREY, 2),
            size=1.13,
        ),
    )

"""Each portrait put together, in each mood."""

from collections.abc import Iterator

from banakil_desktop.ui.art.portraits import MOODS, Mood

from ..svg import box, document, flat, placed, shape, star
from . import drinks, features
from .brush import lighter
from .cast import Sitter, people, regulars
from .features import TURN

_EXTRA_TILT = {"calm": 0, "pleased": 2, "rueful": -6}


def _figure(sitter: Sitter, mood: Mood) -> str:
    face = sitter.face

    def tilted(body: str) -> str:
        return f'<g transform="rotate({sitter.tilt + _EXTRA_TILT[mood]} 0 68)">\n{body}</g>\n'

    lower_face = features.mouth(face, mood) + sitter.moustache + features.nose(face)
    head = (
        placed(features.ears(face), -TURN / 2)
        + features.head(face)
        + placed(features.upper_face(face, mood), TURN)
        + sitter.beard
        + placed(lower_face, TURN)
        + sitter.hair.front
        + sitter.extras
    )
    figure = tilted(sitter.hair.behind) + features.neck(face) + sitter.clothes + tilted(head)
    facing = -1 if sitter.faces_right else 1
    size = f"translate(0 52) scale({facing * sitter.size} {sitter.size}) translate(0 -51)"
    return f'<g transform="{size}">\n{figure}</g>\n'


def _picture(ground: str, subject: str) -> str:
    """On the eight-point star that the courts stand before."""
    halo = shape(star(0, 0, 46), lighter(ground, 0.16), lighter(ground, 0.45), 0.6)
    backdrop = flat(box(0, 0, 100, 100), ground) + placed(halo, 50, 50, turn=22.5)
    return document(backdrop + placed(subject, 50), 100, 100)


def pictures() -> Iterator[tuple[str, str]]:
    for name, sitter in (*regulars(), *people()):
        for mood in MOODS:
            yield f"{name}-{mood}", _picture(sitter.ground, _figure(sitter, mood))
    yield "coffee", _picture("#a8683c", drinks.coffee())
    yield "tea", _picture("#7f9fc0", drinks.tea())
    yield "lemonade", _picture("#e07c6c", drinks.lemonade())
    yield "dallah", _picture("#5c5490", drinks.dallah())

"""What the player's settings mean for the table."""

from typing import NamedTuple

from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.art.themes import THEMES, Theme
from banakil_desktop.ui.widgets.text_size import text_size

# A card's glide, and the pause after each of the computer's moves, in milliseconds.
_SPEEDS = {"slow": (420, 1500), "normal": (280, 850), "fast": (170, 380), "instant": (0, 0)}


class Look(NamedTuple):
    theme: Theme
    deck: Deck
    glide_ms: int
    pause_ms: int
    text_scale: float = 1.0
    mark_fits: bool = True

    @classmethod
    def of(cls, settings: Settings) -> "Look":
        glide_ms, pause_ms = _SPEEDS[settings.speed]
        deck = Deck(settings.four_colour, settings.large_index)
        return cls(
            THEMES[settings.theme],
            deck,
            0 if settings.reduced_motion else glide_ms,
            pause_ms,
            text_scale=text_size().chosen,
            mark_fits=settings.mark_fits,
        )

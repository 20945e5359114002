import pytest
from PySide6.QtGui import QColor

from banakil_desktop.ui.art.themes import THEMES, rim_width, table_image
from support.contrast import contrast

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_ink_reads_anywhere_on_the_felt(theme):
    image = table_image(theme, 1280, 640)
    samples = (image.pixelColor(x, y) for x in range(8, 1272, 13) for y in range(8, 632, 11))
    lightest = max(samples, key=lambda colour: contrast(colour, QColor("black")))
    for ink in (theme.ink, theme.muted_ink, theme.accent, theme.warning):
        assert contrast(ink, lightest) >= 4.5, ink
        assert contrast(ink, theme.panel) >= 7, ink


def test_the_rim_is_thin_and_grows_with_the_table():
    assert rim_width(1280, 640) <= 8
    assert rim_width(2560, 1280) == 2 * rim_width(1280, 640)


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (5, 900), (1023, 541)])
def test_a_table_can_be_drawn_at_any_size(size):
    image = table_image(THEMES["emerald"], *size)
    assert (image.width(), image.height()) == tuple(max(1, side) for side in size)

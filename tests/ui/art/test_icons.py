import pytest
from PySide6.QtGui import QIcon, QImageReader

from banakil_desktop.resources import resource_path
from banakil_desktop.ui.art.icons import LINE_ICONS, app_icon, icon

pytestmark = pytest.mark.usefixtures("qapp")


def strongest(drawn, mode):
    image = drawn.pixmap(48, mode).toImage()
    colours = (image.pixelColor(x, y) for x in range(48) for y in range(48))
    return max(colours, key=lambda colour: colour.alpha())


@pytest.mark.parametrize("name", LINE_ICONS)
def test_a_line_icon_takes_its_colour_and_fades_when_disabled(name):
    drawn = icon(name, "#12c456")
    assert strongest(drawn, QIcon.Mode.Normal).getRgb() == (0x12, 0xC4, 0x56, 255)
    assert 0 < strongest(drawn, QIcon.Mode.Disabled).alpha() < 128


@pytest.mark.parametrize("side", [16, 32, 128])
def test_the_app_icon_has_a_picture_of_each_size(side):
    image = app_icon().pixmap(side).toImage()
    assert image.width() == side and image.pixelColor(side // 2, side // 2).alpha() == 255


@pytest.mark.parametrize(("name", "count"), [("banakil.ico", 7), ("banakil.icns", 6)])
def test_installer_icons_hold_several_readable_sizes(name, count):
    reader = QImageReader(str(resource_path("icons", name)))
    widths = {reader.read().width() for index in range(count) if reader.jumpToImage(index)}
    assert len(widths) == count and {32, 256} <= widths

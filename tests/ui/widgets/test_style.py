import re
from pathlib import Path

import pytest
from PySide6 import QtWidgets
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPalette

from banakil_desktop.ui.widgets.style import DARK, LIGHT, apply_style
from support.contrast import contrast


@pytest.fixture
def styled(qapp):
    palette, sheet = qapp.palette(), qapp.styleSheet()
    apply_style(qapp, dark=False)
    yield qapp
    qapp.setPalette(palette)
    qapp.setStyleSheet(sheet)


@pytest.fixture
def show(styled, qtbot):
    def show(*widgets, direction=Qt.LayoutDirection.LeftToRight):
        window = QtWidgets.QWidget()
        window.setLayoutDirection(direction)
        layout = QtWidgets.QVBoxLayout(window)
        for widget in widgets:
            layout.addWidget(widget)
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        windows.append(window)

    windows = []
    return show


def window_colour(app):
    return app.palette().color(QPalette.ColorRole.Window).name()


def test_the_look_follows_the_desktop_unless_one_is_chosen(styled):
    apply_style(styled)
    for scheme, colours in ((Qt.ColorScheme.Dark, DARK), (Qt.ColorScheme.Light, LIGHT)):
        styled.styleHints().colorSchemeChanged.emit(scheme)
        assert window_colour(styled) == colours.window and colours.accent in styled.styleSheet()
    apply_style(styled, dark=True)
    styled.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert window_colour(styled) == DARK.window


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_text_and_focus_have_enough_contrast(colours):
    for ground in (colours.window, colours.base, colours.button, colours.selection, colours.banner):
        assert contrast(colours.text, ground) >= 7
        assert contrast(colours.muted, ground) >= 4.4
        assert contrast(colours.focus, ground) >= 3
    assert contrast(colours.on_accent, colours.accent_hover) >= 4.5
    assert contrast(colours.text, colours.progress) >= 4.5
    assert contrast(colours.outline, colours.base) >= 3


@pytest.mark.parametrize("dark", [False, True])
def test_the_sheet_parses_and_its_pictures_exist(styled, show, qtlog, dark):
    apply_style(styled, dark)
    show(QtWidgets.QComboBox())
    pictures = re.findall(r'url\("(.*?)"\)', styled.styleSheet())
    assert pictures and all(Path(picture).is_file() for picture in pictures)
    assert [record.message for record in qtlog.records if "pars" in record.message] == []


@pytest.mark.parametrize(
    ("kind", "role"),
    [
        *(("QPushButton", role) for role in (None, "primary", "segment", "table")),
        *(("QToolButton", role) for role in (None, "primary", "segment", "table")),
        *((kind, None) for kind in ("QCheckBox", "QRadioButton", "QComboBox", "QSpinBox")),
        *((kind, None) for kind in ("QLineEdit", "QListWidget", "QTableWidget", "QTextBrowser")),
    ],
)
def test_tabbing_to_a_widget_shows_and_moves_nothing(show, qtbot, kind, role):
    first, widget = QtWidgets.QPushButton("First"), getattr(QtWidgets, kind)()
    widget.setProperty("role", role)
    show(first, widget)
    first.setFocus()
    before, size = widget.grab().toImage(), widget.size()
    qtbot.keyClick(first, Qt.Key.Key_Tab)
    assert widget.hasFocus() and widget.size() == size
    after = widget.grab().toImage()
    edge = [QPoint(x, size.height() // 2) for x in range(3)]
    assert max(contrast(before.pixelColor(at), after.pixelColor(at)) for at in edge) > 1.5


def test_rows_of_a_list_filled_before_it_is_shown_do_not_overlap(show):
    rows = QtWidgets.QListWidget()
    rows.addItems(["First", "Second"])
    show(rows)
    assert rows.visualItemRect(rows.item(0)).bottom() < rows.visualItemRect(rows.item(1)).top()


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_spin_box_keeps_its_number_clear_of_its_buttons(show, qtbot, mirrored):
    spin = QtWidgets.QSpinBox(maximum=2000, value=5)
    spin.setSizePolicy(QtWidgets.QSizePolicy())
    show(spin, direction=Qt.LayoutDirection(int(mirrored)))
    assert spin.lineEdit().width() > spin.fontMetrics().horizontalAdvance("2000")
    left, right = (QPoint(x, spin.height() // 2) for x in (14, spin.width() - 14))
    assert spin.childAt(left) is None and spin.childAt(right) is None
    qtbot.mouseClick(spin, Qt.MouseButton.LeftButton, pos=left if mirrored else right)
    assert spin.value() == 6


def strongest_contrast(button):
    picture = button.icon().pixmap(16).toImage()
    pixels = (picture.pixelColor(x, y) for x in range(picture.width()) for y in range(16))
    ground = button.window().palette().window().color()
    return max(contrast(pixel, ground) for pixel in pixels if pixel.alpha() > 200)


@pytest.mark.parametrize("dark", [False, True])
def test_the_pictures_on_qts_own_buttons_can_be_seen(styled, show, qtbot, tmp_path, dark):
    apply_style(styled, dark)
    chooser = QtWidgets.QFileDialog(None, "", str(tmp_path))
    qtbot.addWidget(chooser)
    chooser.show()
    search, menus = QtWidgets.QLineEdit("a", clearButtonEnabled=True), QtWidgets.QMenuBar()
    show(search, menus)
    owners = (chooser, search, menus)
    buttons = [button for each in owners for button in each.findChildren(QtWidgets.QToolButton)]
    assert len(buttons) >= 8
    assert [button.objectName() for button in buttons if strongest_contrast(button) < 3] == []

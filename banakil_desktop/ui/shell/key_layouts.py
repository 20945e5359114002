"""Makes every shortcut go by its key's place when the keyboard's layout is of another script.

Qt tries its shortcuts first, with whatever Latin key the platform offers. Only a key that matched
none comes here, so no key can match twice. It is sent again under the letter that a shortcut would
name, with its own text, which a text field types as before.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

_Modifier = Qt.KeyboardModifier
# Each row of letters: its first PC scan code, and its keys on the US and standard Arabic layouts.
_ROWS = (
    (0x10, "QWERTYUIOP[]", "ضصثقفغعهخحجد"),
    (0x1E, "ASDFGHJKL;'", "شسيبلاتنمكط"),
    (0x2C, "ZXCVBNM,./", "ئءؤرﻻىةوزظ"),
)
_BY_SCAN_CODE = {first + n: key for first, row, _ in _ROWS for n, key in enumerate(row)}
_BY_MAC_KEY_CODE = dict(enumerate("ASDFHGZXCV§BQWERYT123465=97-80]OU[IP\rLJ'K;\\,/NM."))
_ARABIC = {key: letter for _, us, arabic in _ROWS for key, letter in zip(us, arabic, strict=True)}
_BY_ARABIC_LETTER = {ord(letter): key for key, letter in _ARABIC.items()}
_XKB_OFFSET = 8  # X11 and Wayland number the keys from here
_LAST_LATIN = 0x24F
_EASTERN_ZEROS = (0x660, 0x6F0)  # some Arabic layouts type these, and the Persian


def _place(event: QKeyEvent) -> str | None:
    """What this key is on a US keyboard. An on-screen keyboard may give only a letter."""
    platform = QApplication.platformName()
    if platform == "cocoa":
        place = _BY_MAC_KEY_CODE.get(event.nativeVirtualKey())
    else:
        place = _BY_SCAN_CODE.get(event.nativeScanCode() - _XKB_OFFSET * (platform != "windows"))
    return place or _BY_ARABIC_LETTER.get(event.key())


def _shortcut_letter(event: QKeyEvent) -> str | None:
    key, held, place = event.key(), event.modifiers(), _place(event)
    if held == _Modifier.ControlModifier and key in _EASTERN_ZEROS:
        return "0"
    if not place or Qt.Key.Key_Escape <= key < Qt.Key.Key_unknown:
        return None
    if held == _Modifier.AltModifier and QApplication.isRightToLeft():
        return _ARABIC.get(place)  # the underlined letters are Arabic
    # A Latin layout keeps its own places. Shift can make punctuation of an Arabic letter, though.
    shifted = held & ~_Modifier.ControlModifier == _Modifier.ShiftModifier
    is_letter = Qt.Key.Key_A <= key <= Qt.Key.Key_Z
    return place if place.isalpha() and (key > _LAST_LATIN or (shifted and not is_letter)) else None


class KeyLayouts(QObject):
    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        receiver = QApplication.focusWidget() or QApplication.activeWindow()
        letter = _shortcut_letter(event)
        if not letter or not receiver or QApplication.activePopupWidget():
            return False
        again = QKeyEvent(
            event.type(), ord(letter), event.modifiers(), event.text(), event.isAutoRepeat()
        )
        QApplication.sendEvent(receiver, again)
        return True

"""Keeps a screen whole at any size of text: rows that wrap, and pages that scroll."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.ui.widgets.text_size import sized

_ANY_HEIGHT = 1 << 19
_FEWEST_LINES = 4
_Line = list[tuple[QLayoutItem, int]]  # each item with its width


class Row(QHBoxLayout):
    """It goes on to another line when its items do not fit.

    Each item asks for its usual width. With ``least``, those that stretch ask for that instead,
    which is given for 12 px type.
    """

    def __init__(self, parent: QWidget | None = None, *, least: int = 0) -> None:
        super().__init__()
        self._least = least
        if parent:
            parent.setLayout(self)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        lines = self._lines(width - margins.left() - margins.right())
        gaps = self._gap * max(len(lines) - 1, 0)
        return sum(map(_height, lines)) + gaps + margins.top() + margins.bottom()

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def minimumSize(self) -> QSize:
        widest = max((item.minimumSize().width() for item, _ in self._items()), default=0)
        margins = self.contentsMargins()
        return QSize(widest + margins.left() + margins.right(), super().minimumSize().height())

    def maximumSize(self) -> QSize:
        return QSize(super().maximumSize().width(), _ANY_HEIGHT)

    def setGeometry(self, rect: QRect) -> None:
        QLayout.setGeometry(self, rect)
        room, parent = rect.marginsRemoved(self.contentsMargins()), self.parentWidget()
        is_mirrored = parent is not None and parent.isRightToLeft()
        lines, y = self._lines(room.width()), room.y()
        heights = list(map(_height, lines))
        spare = room.height() - sum(heights) - self._gap * (len(lines) - 1)
        for line, least in zip(lines, heights, strict=True):
            x, height = room.x(), least + spare // len(lines)
            for item, width in line:
                left = 2 * room.x() + room.width() - x - width if is_mirrored else x
                item.setGeometry(QRect(left, y, width, height))
                x += width + (0 if item.isEmpty() else self._gap)
            y += height + self._gap

    @property
    def _gap(self) -> int:
        return max(self.spacing(), 0)

    def _items(self) -> list[tuple[QLayoutItem, int]]:
        """Those on show and the stretches, each with its share of any spare width."""
        items = ((self.itemAt(n), self.stretch(n)) for n in range(self.count()))
        return [(item, share) for item, share in items if item and _takes_room(item)]

    def _lines(self, room: int) -> list[_Line]:
        lines: list[list[tuple[QLayoutItem, int, int]]] = []
        gap, free = self._gap, 0
        for item, share in self._items():
            need = 0
            if not item.isEmpty():
                wanted = sized(self._least) if share and self._least else item.sizeHint().width()
                need = min(max(wanted, item.minimumSize().width()), room)
            if not lines or need > max(free, 0):
                lines.append([])
                free = room
            lines[-1].append((item, need, share))
            free -= 0 if item.isEmpty() else need + gap
        return [_share_out(line, room, gap) for line in lines]


def _takes_room(item: QLayoutItem) -> bool:
    return not item.isEmpty() or item.spacerItem() is not None


def _share_out(line: list[tuple[QLayoutItem, int, int]], room: int, gap: int) -> _Line:
    """Widths go by the shares, but none is less than its need."""
    items, widths, shares = map(list, zip(*line, strict=True))
    if not any(shares):
        shares = [int(item.isEmpty()) for item in items]
    shares = shares if any(shares) else [1] * len(line)
    room -= gap * (sum(not item.isEmpty() for item in items) - 1)
    parts = sum(shares)
    for n in sorted(range(len(line)), key=lambda n: shares[n] / (widths[n] + 1)):
        if shares[n]:
            widths[n] = max(widths[n], room * shares[n] // parts)
        room, parts = room - widths[n], parts - shares[n]
    return list(zip(items, widths, strict=True))


def _height(line: _Line) -> int:
    def least(item: QLayoutItem, width: int) -> int:
        if item.hasHeightForWidth():
            return max(item.minimumHeightForWidth(width), item.minimumSize().height())
        # The style sheet gives every button a small least height, whatever it holds.
        is_button = isinstance(item.widget(), QAbstractButton)
        is_elastic = item.expandingDirections() & Qt.Orientation.Vertical and not is_button
        return (item.minimumSize() if is_elastic else item.sizeHint()).height()

    return max(least(item, width) for item, width in line)


class Scrolled(QScrollArea):
    """``content`` on its parent's background, scrolling only when it must."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._unrolled = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def set_unrolled(self, unrolled: bool) -> None:
        """Ask for the content's whole height, because the page around it scrolls."""
        self._unrolled = unrolled
        bar = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bar.ScrollBarAlwaysOff if unrolled else bar.ScrollBarAsNeeded
        )
        self.updateGeometry()

    def hasHeightForWidth(self) -> bool:
        return self._unrolled

    def heightForWidth(self, width: int) -> int:
        content = self.widget()
        return content.heightForWidth(width) if content else -1

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), _FEWEST_LINES * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.minimumSizeHint().height())


class _Page(QWidget):
    def heightForWidth(self, width: int) -> int:
        """The least, and not the usual, which would scroll what could be made to fit."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1


def page_of(screen: QWidget) -> QWidget:
    """What to lay ``screen`` out on. It scrolls as a whole when nothing else makes it fit."""
    page, layout = _Page(), QVBoxLayout(screen)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(Scrolled(page))
    return page

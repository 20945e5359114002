"""Asks which match to open, or where a copy should go, without blocking the window."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from banakil_desktop.storage.files import SUFFIX
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.text import one_line, translate

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\ud800-\udfff]')
_LONGEST_STEM = 50  # letters, of up to four bytes each


def suggested_name(summary: Summary) -> str:
    names = " ".join(seat_name(seat) for seat in summary.seats)
    stem = summary.title or f"{summary.updated.astimezone():%Y-%m-%d} {names}"
    stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", one_line(stem)).split())
    return (stem[:_LONGEST_STEM].strip(" .") or "Banakil") + SUFFIX


def ask_which_to_open(parent: QWidget, on_chosen: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, translate("Window", "Open a match"), on_chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([_matches_filter(), translate("Window", "All files") + " (*)"])
    dialog.open()


def ask_where_to_save(
    parent: QWidget, summary: Summary, on_chosen: Callable[[Path], object]
) -> QFileDialog:
    dialog = _chooser(parent, translate("Library", "Save a copy of the match"), on_chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.selectFile(suggested_name(summary))
    dialog.open()
    return dialog


def _matches_filter() -> str:
    return translate("Library", "Banakil matches") + f" (*{SUFFIX} *{SUFFIX.upper()})"


def _chooser(parent: QWidget, title: str, on_chosen: Callable[[Path], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = documents if Path(documents).is_dir() else QDir.homePath()
    dialog = QFileDialog(parent, title, folder, _matches_filter())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)  # Arabic would scramble them
    # Not `fileSelected`: the chooser must be out of the way before the next step.
    dialog.accepted.connect(lambda: on_chosen(Path(dialog.selectedFiles()[0])))
    return dialog

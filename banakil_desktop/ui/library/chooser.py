"""Asks where a copy of a match should go, without blocking the window."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from banakil_desktop.storage.files import SUFFIX
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.messages import open_dialog
from banakil_desktop.ui.text import one_line, translate

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\ud800-\udfff]')
_LONGEST_STEM = 50  # letters, of up to four bytes each


def suggested_name(summary: Summary) -> str:
    names = " ".join(seat.name for seat in summary.seats)
    stem = summary.title or f"{summary.updated.astimezone():%Y-%m-%d} {names}"
    stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", one_line(stem)).split())
    return (stem[:_LONGEST_STEM].strip(" .") or "Banakil") + SUFFIX


def ask_where_to_save(
    parent: QWidget, summary: Summary, on_chosen: Callable[[Path], object]
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    kind = translate("Library", "Banakil matches")
    title = translate("Library", "Save a copy of the match")
    dialog = QFileDialog(parent, title, documents, f"{kind} (*{SUFFIX})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.selectFile(suggested_name(summary))
    # Not `fileSelected`: the chooser must be out of the way before the next step.
    dialog.accepted.connect(lambda: on_chosen(Path(dialog.selectedFiles()[0])))
    open_dialog(dialog)
    return dialog

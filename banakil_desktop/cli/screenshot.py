"""``--screenshot``: draws the window into a picture file, and overwrites no other kind."""

import os
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageReader, QImageWriter

from banakil_desktop.cli.reading import read_named
from banakil_desktop.cli.terminal import lacks_display
from banakil_desktop.storage.atomic import write_chosen_file
from banakil_desktop.ui.shell.app import screenshot


def save_screenshot(
    out: Path, size: tuple[int, int], file: Path | None, language: str | None
) -> None:
    kind = _picture_format(out)
    saved = read_named(file) if file else None
    if lacks_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    picture = QBuffer()
    writer = QImageWriter(picture, kind)
    if not writer.write(screenshot(size, saved, language)):
        raise OSError(f"cannot write the picture {out}: {writer.errorString()}")
    try:
        write_chosen_file(out, bytes(picture.data().data()))
    except OSError as error:
        raise OSError(f"cannot write the picture {out}: {error.strerror}") from None


def _picture_format(out: Path) -> bytes:
    kind = os.fsencode(out.suffix[1:].lower() or "png")
    known = [each.data() for each in QImageWriter.supportedImageFormats()]
    # A name with no ending says nothing, so what the file holds decides.
    holds_something = not out.suffix and out.is_file() and out.stat().st_size > 0
    if kind not in known or (holds_something and not QImageReader(os.fspath(out)).canRead()):
        raise ValueError(f"{out} is not a picture's name; use --screenshot OUT.png [FILE]")
    return kind

"""Keeps only the Qt plugins that the game can use, and so only the libraries that they need."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

WANTED = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
    r"|(imageformats|iconengines)/(lib)?qsvg"
)

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [entry for entry in binaries if WANTED.search(Path(entry[0]).as_posix())]

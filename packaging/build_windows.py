"""The Windows installer, built on Windows or on Linux under Wine."""

import dataclasses
import os
import re
import shutil
import sys
from pathlib import Path

import sign_windows
import wine
from project import BUILD, ICONS, PACKAGING, VERSION, Host, empty_folder, freeze, require, run, say
from smoke import smoke_test

# NSIS for Windows makes only 32-bit installers, and those crash under a 64-bit Wine.
_TARGET = "x86-unicode" if os.name == "nt" else "amd64-unicode"


def build_installer(work: Path) -> Path:
    makensis = shutil.which("makensis") or shutil.which(
        "makensis", path=os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    )
    require(makensis, "NSIS is missing. To install it, run: winget install NSIS.NSIS")
    folder = _freeze_natively(work) if os.name == "nt" else _freeze_under_wine(work)
    return _wrap(str(makensis), folder, work)


def _wrap(makensis: str, folder: Path, work: Path) -> Path:
    say("Making the installer")
    installer = work / f"Banakil-{VERSION}-setup.exe"
    facts = {
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": ICONS / "banakil.ico",
        "SIDE_PICTURE": _draw_side_picture(work / "side.bmp"),
        "INSTALLER": installer,
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "TARGET": _TARGET,
    }
    if sign_windows.is_configured():
        facts["SIGNED_PLUGINS"] = _sign_plugins(makensis, empty_folder(work / "plugins"))
        facts["SIGN"] = f'"{sys.executable}" "{sign_windows.__file__}"'
    definitions = (f"-D{name}={value}" for name, value in facts.items())
    script = PACKAGING / "windows" / "installer.nsi"
    run(makensis, "-WX", "-INPUTCHARSET", "UTF8", *definitions, script)
    return installer


def smoke_test_folder(host: Host, folder: Path, picture: Path | None = None) -> None:
    smoke_test(host, folder / "Banakil.exe", folder, folder / "banakil-cli.exe", picture)


def _sign_plugins(makensis: str, copies: Path) -> Path:
    """The installer unpacks NSIS's own libraries and loads them, so they need signatures too."""
    home = re.findall(r"NSISDIR=([^,\r\n]+)", run(makensis, "-HDRINFO"))[0]
    shutil.copytree(Path(home, "Plugins", _TARGET), copies, dirs_exist_ok=True)
    sign_windows.sign_folder(copies)
    return copies


def _draw_side_picture(file: Path) -> Path:
    """The game's icon on its felt, at twice the size of the installer's side panel."""
    from PySide6.QtGui import QImage, QPainter

    from banakil_desktop.ui.art.themes import THEMES

    picture = QImage(328, 628, QImage.Format.Format_RGB32)
    picture.fill(THEMES["emerald"].felt)
    with QPainter(picture) as painter:
        painter.drawImage(36, 120, QImage(str(ICONS / "banakil-256.png")))
    require(picture.save(str(file)), f"{file} could not be written.")
    return file


def _freeze_natively(work: Path) -> Path:
    return _sign_and_test(Host(), freeze(work, Host()) / "Banakil")


def _freeze_under_wine(work: Path) -> Path:
    python = wine.windows_python()
    with wine.windows(BUILD / "wine") as host:
        search = ";".join(map(host.path, (python.parent, python.parent / "Library/bin")))
        with_python = {**host.environment, "WINEPATH": search}
        folder = freeze(work, dataclasses.replace(host, environment=with_python), python)
        return _sign_and_test(host, folder / "Banakil")


def _sign_and_test(host: Host, folder: Path) -> Path:
    if sign_windows.is_configured():
        sign_windows.sign_folder(folder)
    smoke_test_folder(host, folder)
    return folder

"""Gathers the licences of whatever went into a frozen build. Runs in that build's own Python."""

import json
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from project import PACKAGING, ROOT, VERSION, require

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels hold no licence text, so it is kept in licences/.
_QT = ("pyside6", "shiboken6")


def gather_licences(folder: Path, bundled: Iterable[Path]) -> None:
    """Fill `folder` with the licence of every package that one of the `bundled` files is from."""
    shutil.copytree(PACKAGING / "licences", folder, dirs_exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "Banakil.txt")
    files = set(bundled)
    contents = [f"Banakil {VERSION} is under the MIT licence (Banakil.txt). It comes with:", ""]
    for name, version, texts in (_python(), *_wheels(files), *_conda_packages(files)):
        if name.lower().startswith(_QT):
            contents.append(f"{name} {version}: Qt.txt")
            continue
        require(texts, f"No licence text was found for {name}.")
        joined = b"\n\n".join(text.read_bytes() for text in texts)
        (folder / f"{name}.txt").write_bytes(joined)
        contents.append(f"{name} {version}: {name}.txt")
    (folder / "README.txt").write_text("\n".join(contents) + "\n", encoding="utf-8")


def _python() -> tuple[str, str, list[Path]]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [text for folder in folders for text in folder.glob("LICENSE*.txt")]
    return "Python", platform.python_version(), texts[:1]


def _wheels(bundled: set[Path]) -> Iterator[tuple[str, str, list[Path]]]:
    for wheel in metadata.distributions():
        files = [Path(file.locate()) for file in wheel.files or ()]
        if not bundled.isdisjoint(files):
            notes = (file for file in files if ".dist-info" in str(file))
            texts = [file for file in notes if _LICENCE_NAME.search(file.name)]
            yield wheel.name, wheel.version, texts


def _conda_packages(bundled: set[Path]) -> Iterator[tuple[str, str, list[Path]]]:
    """The libraries that a conda Python, as used under Wine, brings with it."""
    prefix = Path(sys.base_prefix)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        used = not bundled.isdisjoint(prefix / name for name in package["files"])
        if used and package["name"] != "python":
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = sorted(file for file in folder.rglob("*") if file.is_file())
            yield package["name"], package["version"], texts

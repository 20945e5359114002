"""Brings resources/translations/ up to date with the source: python tools/translations.py [FOLDER]

New strings appear in the .ts files as unfinished. Translate them, in Qt Linguist or any editor,
and run this again to compile the .qm files that the game loads.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def _run(tool: str, *arguments: object) -> None:
    program = Path(sys.executable).with_name(f"pyside6-{tool}")
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def extract(folder: Path) -> None:
    sources = sorted((ROOT / "banakil_desktop" / "ui").rglob("*.py"))
    options = ("-no-obsolete", "-locations", "none", "-disable-heuristic", "sametext")
    _run("lupdate", *sources, *options, "-ts", folder / "banakil_ar.ts")
    _run("lupdate", *sources, *options, "-pluralonly", "-ts", folder / "banakil_en.ts")


def release(folder: Path) -> None:
    for source in folder.glob("*.ts"):
        # A running game has the old file mapped, and would crash if it were rewritten in place.
        fresh = source.with_suffix(".new")
        _run("lrelease", source, "-qm", fresh)
        fresh.replace(source.with_suffix(".qm"))


if __name__ == "__main__":
    chosen = Path(sys.argv[1]) if sys.argv[1:] else FOLDER
    extract(chosen)
    release(chosen)

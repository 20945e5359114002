import json
import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from banakil_desktop import __version__
from banakil_desktop.cli import main
from support.matches import DATA, SAMPLES, sample_path, sample_record


def banakil(*arguments, **options):
    command = [sys.executable, "-m", "banakil_desktop", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def test_version():
    assert banakil("--version").stdout == f"banakil {__version__}\n"


@pytest.mark.parametrize("name", SAMPLES)
def test_replay_prints_the_summary(name, capsys):
    assert main(["replay", str(sample_path(name)), "--json"]) == 0
    expected = json.loads((DATA / "samples" / "expected.json").read_text(encoding="utf-8"))
    assert json.loads(capsys.readouterr().out) == expected[name]


def test_replay_prints_a_score_sheet_that_a_name_cannot_disturb(tmp_path, capsys):
    record = sample_record("finished-modern")
    record["seats"][1]["name"] = "A\x1b[2J\nB"
    (tmp_path / "m.banakil").write_text(json.dumps(record))
    assert main(["replay", str(tmp_path / "m.banakil")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[-3].split() == ["Total", "142.5", "242.5"]
    assert lines[-1] == "Winner: A [2J B & Nour"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["replay"], "FILE"),
        (["replay", "missing.banakil"], "missing.banakil"),
        (["replay", __file__], "test_cli.py"),
        (["missing.banakil"], "missing.banakil"),
        (["--lang", "fr"], "--lang"),
        (["--screenshot", "a.png", "--size", "big"], "WIDTHxHEIGHT"),
        (["--screenshot", "a.png", "missing.banakil"], "missing.banakil"),
    ],
)
def test_a_bad_file_or_argument_is_one_line(arguments, words, capsys):
    assert main(arguments) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), words in err) == ("", 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_playing_says_so():
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    result = banakil(env={key: value for key, value in os.environ.items() if key not in screens})
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no display" in result.stderr


def test_a_screenshot_has_its_size_and_saves_nothing(tmp_path):
    out = tmp_path / "out.png"
    result = banakil(
        "--screenshot", out, "--size", "1100x600", "--lang", "ar", sample_path("opening")
    )
    assert (result.returncode, QImage(str(out)).size().toTuple()) == (0, (1100, 600))
    assert list(tmp_path.iterdir()) == [out]


def test_a_screenshot_that_cannot_be_written_is_one_line(tmp_path):
    result = banakil("--screenshot", tmp_path / "no" / "out.png")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)

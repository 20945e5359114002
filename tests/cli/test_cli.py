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


@pytest.mark.parametrize("sign", "\n\u202e\u2067\u2028")
def test_replay_prints_a_score_sheet_that_a_name_cannot_disturb(tmp_path, capsys, sign):
    record = sample_record("finished-modern")
    record["seats"][1]["name"] = f"A\x1b[2J{sign}B"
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
        (["--\x1b[2J\u202e\n"], "-- [2J  "),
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


@pytest.mark.parametrize("name", ["mine.banakil", "mine", "mine.svg"])
def test_a_screenshot_never_replaces_what_is_not_a_picture(tmp_path, capsys, name):
    match = sample_path("opening").read_bytes()
    (tmp_path / name).write_bytes(match)
    assert main(["--screenshot", str(tmp_path / name)]) == 1
    assert "OUT.png" in capsys.readouterr().err and (tmp_path / name).read_bytes() == match


def test_a_bad_player_names_its_seat_and_the_values_allowed(tmp_path, capsys):
    record = sample_record("opening")
    record["seats"][0]["player"], record["seats"][1]["player"] = " Human", "robot"
    (tmp_path / "m.banakil").write_text(json.dumps(record))
    assert main(["replay", str(tmp_path / "m.banakil")]) == 1
    line = "seat 1: bad value 'player' (allowed: human, easy, medium, hard, expert)\n"
    assert capsys.readouterr().err.endswith(line)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", [["replay", sample_path("opening")], ["--help"]])
def test_output_that_cannot_be_written_ends_without_a_word_from_python(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "banakil_desktop", *arguments]
    unread, pipe = os.pipe()
    os.close(unread)
    full = os.open("/dev/full", os.O_WRONLY)
    for out, said in ((pipe, b""), (full, b"banakil: No space left on device\n")):
        result = subprocess.run(command, stdout=out, stderr=subprocess.PIPE, check=False)
        os.close(out)
        assert (result.returncode, result.stderr) == (1, said)

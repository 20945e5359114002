import json
import os
import signal
import subprocess
import sys

import pytest

from banakil_desktop.ai.players.arena import wilson_interval
from banakil_desktop.cli import main


def results(capsys, *arguments):
    assert main(["arena", *arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert all(0 <= each["mean"] <= each["most"] for each in report.pop("turn_ms"))
    return report


def test_the_number_of_cores_changes_no_result(capsys):
    arguments = "medium", "easy", "--deals", "6", "--matches", "2", "--seed", "5"
    alone = results(capsys, *arguments, "--cores", "1")
    assert alone == results(capsys, *arguments, "--cores", "2")
    assert alone["lead_error"] > 0 and alone["win_interval"][0] < alone["win_interval"][1]


@pytest.mark.parametrize(
    ("table", "sides"),
    [([], 2), (["--players", "3"], 3), (["--alone"], 4), (["--rules", "modern"], 2)],
)
def test_a_level_is_even_with_itself_since_each_deal_is_played_from_every_side(
    table, sides, capsys
):
    report = results(capsys, "medium", "medium", "--deals", "3", "--cores", "1", *table)
    assert report["lead"] == pytest.approx(0, abs=1e-9)
    assert sum(report["damoons"]) + sum(report["outs"]) + report["stock_outs"] == 3 * sides


def test_the_text_report(capsys):
    assert main(["arena", "easy", "medium", "--deals", "1", "--matches", "1", "--cores", "1"]) == 0
    out = capsys.readouterr().out
    assert all(part in out for part in ("Lead a round", "of 1,", "Damoon", "95th percentile"))


def test_the_interval_is_wilsons():
    assert wilson_interval(93, 100) == pytest.approx((0.8625, 0.9657), abs=1e-4)


@pytest.mark.parametrize(
    "arguments",
    ["easy", "easy master", "easy hard --deals 0", "easy hard --deals -1", "easy hard --players 5",
     "easy hard --cores 0", "easy hard --seed x", "easy hard:shy", "easy:open hard", "easy hard:"],
)  # fmt: skip
def test_a_bad_argument_is_one_line(arguments, capsys):
    assert main(["arena", *arguments.split()]) != 0
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress_and_ctrl_c_stops_every_process_quietly():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "banakil_desktop", "arena", "easy", "medium"]
    with subprocess.Popen(
        [*command, "--deals", "100000", "--cores", "2"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        shown = os.read(screen, 100)
        os.killpg(process.pid, signal.SIGINT)
        while b"Stopped." not in shown:
            shown += os.read(screen, 4096)
        # The pipe closes only when the workers, which share it, have gone too.
        assert process.communicate(timeout=60)[0] == b""
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130 and b"1/100000" in shown and b"Traceback" not in shown

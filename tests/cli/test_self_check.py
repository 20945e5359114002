import subprocess
import sys

import pytest

from banakil_desktop import cli, resources
from banakil_desktop.cli import self_check
from banakil_desktop.controller.services.worker import FailureKind


def test_a_whole_installation_passes():
    command = [sys.executable, "-m", "banakil_desktop", "self-check"]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    if "no font has Arabic letters" in finished.stderr:
        pytest.skip("Qt finds no Arabic font here without a screen")
    assert finished.returncode == 0, finished.stderr
    assert "ok: the Expert plays in the worker process" in finished.stdout


def test_missing_resources_fail_it(qapp, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(resources, "_ROOT", tmp_path)
    assert cli.main(["self-check"]) == 1
    assert "failed: pictures" in capsys.readouterr().err


def test_a_worker_that_cannot_start_is_not_hidden_by_a_stand_in(qapp, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(self_check.CheckFailed, match=FailureKind.DIED):
        self_check._expert()

import importlib.util
import io
import sys
from pathlib import Path

import pytest

spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
run = importlib.util.module_from_spec(spec)
spec.loader.exec_module(run)

ABSENT = run.Need("libabsent.so.9", "libabsent9", "absent")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Linux")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def commands(monkeypatch):
    """The commands that would have been run, by an ordinary user with apt and sudo."""
    commands = []
    monkeypatch.setattr(run, "succeeds", lambda command: commands.append(command) is None)
    monkeypatch.setattr(run, "is_root", lambda: False)
    monkeypatch.setattr(run.shutil, "which", lambda name: name in ("apt-get", "sudo") or None)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    return commands


def test_root_installs_without_asking(commands, monkeypatch):
    monkeypatch.setattr(run, "is_root", lambda: True)
    run.install_system_packages([ABSENT])
    assert commands[-1] == ["apt-get", "install", "-y", "--no-install-recommends", "libabsent9"]


@pytest.mark.parametrize("answer", ["y\n", "\n"])
def test_a_user_who_agrees_installs_through_sudo(answer, commands, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    run.install_system_packages([ABSENT])
    assert commands[-1][:3] == ["sudo", "apt-get", "install"]


@pytest.mark.parametrize("stdin", [Terminal("n\n"), Terminal(""), io.StringIO("y\n")])
def test_without_consent_the_exact_command_is_given(stdin, commands, monkeypatch):
    monkeypatch.setattr(sys, "stdin", stdin)
    with pytest.raises(run.SetupError, match=r"sudo apt-get install -y \S+ libabsent9$"):
        run.install_system_packages([ABSENT])
    assert commands == []


@pytest.mark.parametrize(
    ("manager", "ending"),
    [("dnf", "dnf install -y 'libabsent.so.9()(64bit)'"), ("pacman", "--noconfirm absent")],
)
def test_other_distributions_get_their_own_names(manager, ending, commands, monkeypatch):
    monkeypatch.setattr(run.shutil, "which", lambda name: name == manager)
    with pytest.raises(run.SetupError) as error:
        run.install_system_packages([ABSENT])
    assert str(error.value).endswith(ending)


@linux_only
def test_a_missing_library_stops_the_run_and_a_missing_font_does_not(commands, monkeypatch, capsys):
    monkeypatch.setattr(run, "output_of", lambda command: b"")
    run.prepare_system(())
    assert "fonts-noto-core" in capsys.readouterr().err
    with pytest.raises(run.SetupError, match="libabsent9"):
        run.prepare_system((ABSENT,))


def test_set_up_is_skipped_until_its_inputs_change(commands, monkeypatch, tmp_path):
    monkeypatch.setattr(run, "is_usable", lambda venv: True)
    python = Path(run.program(tmp_path, "python"))
    python.parent.mkdir()
    python.touch()
    project = tmp_path / "pyproject.toml"
    installs = []
    for text in ("one", "one", "two"):
        project.write_text(text)
        run.prepare_venv(tmp_path, "play", ["."], project)
        installs.append(len(commands))
    assert installs == [1, 1, 2]
    assert "--only-binary=:all:" in commands[0]


def test_a_failed_install_is_not_remembered_as_done(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "is_usable", lambda venv: True)
    monkeypatch.setattr(run, "succeeds", lambda command: False)
    with pytest.raises(run.SetupError, match="pip failed"):
        run.prepare_venv(tmp_path, "play", ["."])
    assert list(tmp_path.iterdir()) == []


def test_a_half_made_environment_is_made_again(commands, tmp_path):
    run.prepare_venv(tmp_path, "play", ["."])
    assert commands[0][1:] == ["-m", "venv", "--clear", str(tmp_path)]


@pytest.mark.parametrize("arguments", [["package"], ["package", "snap"], ["package", "deb", "rpm"]])
def test_an_unknown_package_gets_one_line(arguments, capsys):
    assert run.main(arguments) == 1
    assert (
        capsys.readouterr().err == "run.py: usage: python3 run.py package deb|rpm|windows|macos\n"
    )


def test_an_old_python_gets_one_line(monkeypatch, capsys):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (99, 0))
    assert run.main([]) == 1
    assert "needs Python 3.11 or newer" in capsys.readouterr().err

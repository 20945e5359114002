import os
import shutil
import sys
import time
from pathlib import Path

import pytest

from banakil_desktop.controller.services.single_instance import Launch, SingleInstance
from support.processes import start_python

WAIT = 60_000

# Gets ready, waits for a line, and then launches. As the game, it prints each file it is handed.
LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from banakil_desktop.controller.services.single_instance import Launch, SingleInstance

instance = SingleInstance(Path(sys.argv[1]))
instance.launched.connect(lambda file: print(file.name, flush=True))
print("ready", flush=True)
input()
launch = instance.claim(Path(sys.argv[2]) if sys.argv[2:] else None, patience=60)
print(launch.name, flush=True)
if launch is Launch.FIRST:
    app = QCoreApplication()
    instance.listen()
    app.exec()
"""


def next_line(process):
    return process.stdout.readline().strip()


def become_the_game(instance):
    assert instance.claim() is Launch.FIRST
    instance.listen()


@pytest.fixture
def launch():
    """Start one process for each list of arguments, and let them all go at the same moment."""
    started = []

    def launch(*argument_lists):
        processes = [start_python(LAUNCH, *arguments) for arguments in argument_lists]
        started.extend(processes)
        assert all(next_line(process) == "ready" for process in processes)
        for process in processes:
            print(file=process.stdin, flush=True)
        return processes

    yield launch
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def instance(qapp):
    made = []

    def instance(home):
        made.append(SingleInstance(home))
        return made[-1]

    yield instance
    for each in made:
        each.close()


@pytest.mark.parametrize("file", ["مباراة الجمعة & more.banakil", None])
def test_a_second_launch_hands_over_its_file_and_exits(file, instance, launch, qtbot, tmp_path):
    home = tmp_path / ("مجلد طويل " * 6).strip() / ("x" * 40)
    game = instance(home)
    become_the_game(game)
    with qtbot.waitSignal(game.launched, timeout=WAIT) as signal:
        (second,) = launch([home, file] if file else [home])
    assert signal.args == [Path.cwd() / file if file else None]
    qtbot.waitUntil(lambda: second.poll() is not None, timeout=WAIT)
    assert (next_line(second), second.returncode) == ("HANDED_OVER", 0)


def test_each_home_has_its_own_game(instance, tmp_path):
    assert instance(tmp_path / "one").claim() is Launch.FIRST
    assert instance(tmp_path / "two").claim() is Launch.FIRST


def test_simultaneous_launches_give_one_game_with_every_file(launch, instance, tmp_path):
    names = ["a", "b", "c"]
    processes = launch(*([tmp_path, name] for name in names))
    results = [next_line(process) for process in processes]
    assert sorted(results) == ["FIRST", "HANDED_OVER", "HANDED_OVER"]
    first = results.index("FIRST")
    handed = [next_line(processes[first]) for _ in range(2)]
    assert sorted([names[first], *handed]) == names


def test_what_a_crash_leaves_never_stops_a_start(launch, instance, qtbot, tmp_path):
    (crashed,) = launch([tmp_path])
    assert next_line(crashed) == "FIRST"
    crashed.kill()
    crashed.wait()
    game = instance(tmp_path)
    become_the_game(game)
    with qtbot.waitSignal(game.launched, timeout=WAIT):
        launch([tmp_path, "next"])


def test_a_launch_takes_over_from_a_game_that_quits_without_answering(instance, launch, tmp_path):
    quitting = instance(tmp_path)
    become_the_game(quitting)
    (second,) = launch([tmp_path])
    time.sleep(0.3)
    quitting.close()
    assert next_line(second) == "FIRST"


def test_a_game_that_does_not_answer_is_not_joined_by_a_second(instance, tmp_path):
    game = instance(tmp_path)
    game.claim()
    os.utime(tmp_path / "running.lock", (1e9, 1e9))  # however long it has been running
    assert instance(tmp_path).claim(patience=0.2) is Launch.NO_ANSWER
    game.listen()
    assert instance(tmp_path).claim(patience=0.2) is Launch.NO_ANSWER


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder with an open file")
def test_deleting_the_folder_lets_no_second_game_start(instance, launch, qtbot, tmp_path):
    game = instance(tmp_path / "home")
    become_the_game(game)
    shutil.rmtree(tmp_path / "home")
    with qtbot.waitSignal(game.launched, timeout=WAIT):
        (second,) = launch([tmp_path / "home"])
    assert next_line(second) == "HANDED_OVER"
    assert instance(tmp_path / "home").claim(patience=0.2) is Launch.NO_ANSWER


@pytest.mark.parametrize("left", ["", "\0\0\0", "{pid}\npython\nanother-computer\n"])
def test_a_lock_that_nobody_holds_is_taken_whatever_it_says(instance, tmp_path, left):
    (tmp_path / "running.lock").write_text(left.format(pid=os.getpid()))  # 1.0 left it empty
    os.utime(tmp_path / "running.lock", (1e9, 1e9))
    assert instance(tmp_path).claim(patience=1) is Launch.FIRST
    assert instance(tmp_path).claim(patience=0.1) is Launch.NO_ANSWER


def test_a_lock_that_cannot_be_removed_does_not_stop_the_game(instance, tmp_path):
    (tmp_path / "running.lock").mkdir()
    assert instance(tmp_path).claim(patience=1) is Launch.FIRST


def test_the_activation_token_is_in_place_before_the_window_is_raised(
    instance, launch, qtbot, tmp_path, monkeypatch
):
    game, seen = instance(tmp_path), []
    become_the_game(game)
    game.launched.connect(lambda _: seen.append(os.environ.get("XDG_ACTIVATION_TOKEN")))
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "from-the-launcher")
    launch([tmp_path])
    del os.environ["XDG_ACTIVATION_TOKEN"]
    qtbot.waitUntil(lambda: bool(seen), timeout=WAIT)
    assert seen == ["from-the-launcher"]


def test_a_home_that_cannot_be_made_still_gives_one_game(instance, launch, qtbot, tmp_path):
    (tmp_path / "file").touch()
    home = tmp_path / "file" / "home"
    game = instance(home)
    become_the_game(game)
    with qtbot.waitSignal(game.launched, timeout=WAIT):
        launch([home])

import os
import subprocess
import sys
import threading
import time
import wave
from array import array

import pytest

from banakil_desktop.resources import resource_path
from banakil_desktop.ui.widgets.sound import SOUND_NAMES, Sounds
from banakil_desktop.ui.widgets.speaker import SAMPLE_RATE

PATIENCE = 20


class Speaker:
    """A device that plays only when the test pulls frames from it."""

    def __init__(self):
        self.started, self.closed = threading.Event(), threading.Event()
        self.stream = None

    def start(self, stream):
        self.stream = stream
        self.started.set()

    def close(self):
        self.closed.set()

    def listen(self, frames):
        """The next `frames` samples, from the moment that something sounds."""
        assert self.started.wait(PATIENCE)
        deadline = time.monotonic() + PATIENCE
        while not any(heard := array("h", self.stream.send(frames))):
            assert time.monotonic() < deadline
            time.sleep(0.005)
        return heard


def recording(name):
    with wave.open(str(resource_path("sounds", f"{name}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)
        return array("h", file.readframes(file.getnframes()))


def wait_for_sound_threads():
    for thread in threading.enumerate():
        if thread.name == "sound":
            thread.join(PATIENCE)
            assert not thread.is_alive()


@pytest.fixture
def speaker():
    return Speaker()


@pytest.fixture
def sounds(speaker):
    sounds = Sounds(lambda: speaker, linger=PATIENCE)
    yield sounds
    sounds.close()


@pytest.mark.parametrize("name", SOUND_NAMES)
def test_each_sound_is_short_and_quiet_and_does_not_click(name):
    samples = recording(name)
    assert len(samples) < 2.5 * SAMPLE_RATE
    assert 0.1 < max(map(abs, samples)) / 32_767 < 0.3
    assert abs(samples[0]) < 30 and abs(samples[-1]) < 30


def test_a_sound_reaches_the_device_whole_and_silence_follows(sounds, speaker):
    expected = recording("draw")
    sounds.play("draw")
    assert speaker.listen(len(expected) + 10) == expected + array("h", [0] * 10)


def test_a_second_sound_plays_over_the_first(sounds, speaker):
    long, short = recording("win"), recording("lay")
    sounds.play("win")
    speaker.listen(100)
    sounds.play("lay")
    position = 100
    while (heard := speaker.listen(100)) == long[position : position + 100]:
        position += 100
        time.sleep(0.02)
    assert list(heard) == [long[position + frame] + short[frame] for frame in range(100)]


def test_muting_cuts_a_sound_short(sounds, speaker):
    sounds.play("win")
    speaker.listen(100)
    sounds.muted = True
    assert not any(speaker.stream.send(1000))


@pytest.mark.parametrize("silence", [lambda sounds: setattr(sounds, "muted", True), Sounds.close])
def test_no_device_is_opened_once_muted_or_closed(sounds, speaker, silence):
    silence(sounds)
    sounds.play("win")
    wait_for_sound_threads()
    assert not speaker.started.is_set()


def test_the_device_and_thread_are_released_when_idle_and_come_back():
    speakers = [Speaker(), Speaker()]
    sounds = Sounds(iter(speakers).__next__, linger=0.01)
    for speaker in speakers:
        sounds.play("draw")
        wait_for_sound_threads()
        assert speaker.started.is_set() and speaker.closed.is_set()


def test_play_does_not_wait_for_a_slow_device(speaker):
    ready = threading.Event()
    sounds = Sounds(lambda: speaker if ready.wait(PATIENCE) else None)
    sounds.play("deal")
    sounds.play("draw")
    assert not speaker.started.is_set()
    ready.set()
    assert speaker.started.wait(PATIENCE)
    sounds.close()
    assert speaker.closed.wait(PATIENCE)


@pytest.mark.parametrize("raises", [False, True])
def test_a_missing_or_broken_device_is_not_tried_again_for_every_card(raises):
    attempts = []

    def open_device():
        attempts.append(1)
        if raises:
            raise OSError("unplugged")

    sounds = Sounds(open_device)
    for _ in range(3):
        sounds.play("draw")
        wait_for_sound_threads()
    assert len(attempts) == 1


def test_an_unknown_name_is_refused(sounds):
    with pytest.raises(ValueError, match="fanfare"):
        sounds.play("fanfare")


def test_the_real_output_is_imported_late_without_numpy_and_prints_nothing():
    script = """
import sys
from banakil_desktop.ui.widgets.sound import Sounds
from banakil_desktop.ui.widgets.speaker import open_speaker
Sounds().close()
assert "miniaudio" not in sys.modules
if device := open_speaker():
    device.close()
assert "miniaudio" in sys.modules and "numpy" not in sys.modules
import numpy
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, env=environment, check=False
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")

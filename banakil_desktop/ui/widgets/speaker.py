"""The sound device and the recordings. The sound's thread imports this when it first plays."""

import contextlib
import ctypes
import logging
import sys
import wave
from array import array
from collections.abc import Generator
from functools import cache
from typing import Protocol

from banakil_desktop.interpreter import without_numpy
from banakil_desktop.resources import resource_path

SAMPLE_RATE = 32_000

_log = logging.getLogger(__name__)

Stream = Generator[bytes, int, None]


class Device(Protocol):
    """An output that sends a stream a number of frames and plays the 16-bit mono it yields."""

    def start(self, stream: Stream, /) -> None: ...

    def close(self) -> None: ...


def open_speaker() -> Device | None:
    """The system's default output, or None if there is none."""
    try:
        with without_numpy():
            import miniaudio
    except ImportError as error:
        _log.debug("No sound: %s", error)
        return None
    _silence_alsa()
    # Left to choose, miniaudio also tries JACK, which prints, and then a device that plays nothing.
    names = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
    try:
        device: Device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=30,
            backends=[miniaudio.Backend[name] for name in names],
            app_name="Banakil",
        )
    except miniaudio.MiniaudioError as error:
        _log.debug("No sound: %s", error)
        return None
    return device


@cache
def _silence_alsa() -> object:
    """Stop ALSA listing missing cards on stderr. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


@cache
def samples(name: str) -> "array[int]":
    with wave.open(str(resource_path("sounds", f"{name}.wav"))) as recording:
        return array("h", recording.readframes(recording.getnframes()))

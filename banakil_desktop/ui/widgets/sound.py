"""Sound effects, played from a thread that lives only while there is something to hear."""

import contextlib
import logging
import sys
import threading
import time
import wave
from array import array
from collections.abc import Callable, Generator
from functools import cache
from typing import Protocol

from banakil_desktop.interpreter import without_numpy
from banakil_desktop.resources import resource_path

SOUND_NAMES = (
    "deal", "draw", "take", "lay", "discard", "slide", "refuse", "turn", "round_end", "damoon",
    "win",
)  # fmt: skip
SAMPLE_RATE = 32_000

_LOUDEST = 32_767
_RETRY_SECONDS = 30.0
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
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


@cache
def _samples(name: str) -> "array[int]":
    with wave.open(str(resource_path("sounds", f"{name}.wav"))) as recording:
        return array("h", recording.readframes(recording.getnframes()))


class Sounds:
    """Plays named sounds over one another. No method waits for the device, except `close`."""

    def __init__(
        self, open_device: Callable[[], Device | None] = open_speaker, linger: float = 2.0
    ) -> None:
        """The device is kept for `linger` seconds of silence, so that a turn opens it once."""
        self._open_device = open_device
        self._linger = linger
        self._changed = threading.Condition()
        self._requests: list[str] = []
        self._unplayed = array("h")
        self._thread: threading.Thread | None = None
        self._retry_at = 0.0
        self._muted = False
        self._closed = False

    @property
    def muted(self) -> bool:
        """Muting also cuts short whatever is playing."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        with self._changed:
            self._muted = muted
            if muted:
                self._requests.clear()
                del self._unplayed[:]

    def play(self, name: str) -> None:
        """Start one of `SOUND_NAMES`."""
        if name not in SOUND_NAMES:
            raise ValueError(f"unknown sound {name!r}")
        with self._changed:
            if self._muted or self._closed or time.monotonic() < self._retry_at:
                return
            if name not in self._requests:
                self._requests.append(name)
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()
            self._changed.notify()

    def close(self) -> None:
        """Release the device for good."""
        with self._changed:
            self._closed = True
            thread = self._thread
            self._changed.notify()
        if thread is not None:
            thread.join(timeout=1)

    def _run(self) -> None:
        while True:
            worked = self._use_device()
            with self._changed:
                del self._unplayed[:]
                if not worked:
                    self._requests.clear()
                    self._retry_at = time.monotonic() + _RETRY_SECONDS
                if self._closed or not self._requests:
                    self._thread = None
                    return

    def _use_device(self) -> bool:
        try:
            device = self._open_device()
            if device is None:
                return False
            with contextlib.closing(device):
                stream = self._stream()
                next(stream)
                device.start(stream)
                while names := self._next_requests():
                    for name in names:
                        self._mix(_samples(name))
        except Exception:
            # Whatever a driver or a damaged file does, the game goes on in silence.
            _log.debug("Sound failed", exc_info=True)
            return False
        return True

    def _next_requests(self) -> list[str]:
        """Wait for sounds to start; none means that it is time to let the device go."""
        with self._changed:
            patience = len(self._unplayed) / SAMPLE_RATE + self._linger
            self._changed.wait_for(lambda: self._requests or self._closed, patience)
            names, self._requests = self._requests, []
            return [] if self._closed else names

    def _mix(self, samples: "array[int]") -> None:
        with self._changed:
            if self._muted:
                return
            sums = map(int.__add__, self._unplayed, samples)
            overlap = array("h", [max(-_LOUDEST, min(_LOUDEST, total)) for total in sums])
            self._unplayed[: len(overlap)] = overlap + samples[len(overlap) :]

    def _stream(self) -> Stream:
        frames = yield b""
        while True:
            with self._changed:
                chunk = self._unplayed[:frames].tobytes()
                del self._unplayed[:frames]
            frames = yield chunk.ljust(frames * 2, b"\0")

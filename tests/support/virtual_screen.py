"""An X server for benchmarks, whose pixels can be read while a program draws."""

import mmap
import os
import struct
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

_XWD_COLOUR_BYTES = 12


@contextmanager
def virtual_screen(width, height):
    """Sets DISPLAY, and gives a function that samples a grid of the screen's pixels."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{width}x{height}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
                os.environ["QT_QPA_PLATFORM"] = "xcb"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    picture = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                header = struct.unpack(">25I", picture[:100])
                pixels = memoryview(picture)[header[0] + header[19] * _XWD_COLOUR_BYTES :].cast("I")
                yield pixels[::997].tolist
            finally:
                server.terminate()


def process_tree(pid):
    children = (path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [
        pid,
        *(each for child in " ".join(children).split() for each in process_tree(int(child))),
    ]


def resident_mib(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20

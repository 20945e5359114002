"""Functions for a worker process to run. Like the real ones, they import no Qt."""

import os
import re
import sys
import time
from pathlib import Path


def describe_process():
    return {
        "pid": os.getpid(),
        "qt": "PySide6" in sys.modules,
        "niceness": os.nice(0) if hasattr(os, "nice") else None,
        "blas_threads": os.environ["OPENBLAS_NUM_THREADS"],
    }


def count(limit, pause=0.0, *, progress):
    for done in range(limit):
        progress(done, limit)
        time.sleep(pause)
    return limit


def chatter(value):
    print("stray output", flush=True)
    return value


def refuse(*secrets):
    raise ValueError(secrets)


def hang(*, progress):
    """Report the process id, then stay inside one C call that never lets another thread run."""
    progress(os.getpid())
    re.match(r"(a+)+b", "a" * 100)


def crash(*_):
    os._exit(3)


def stall(*_):
    time.sleep(600)


def crash_once(marker, function, *arguments):
    if not Path(marker).exists():
        Path(marker).touch()
        crash()
    return function(*arguments)

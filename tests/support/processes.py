"""Starting and watching real processes."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path


def start_python(source, *arguments):
    """Run `source` in a new interpreter that can import whatever this one can."""
    return subprocess.Popen(
        [sys.executable, "-c", source, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"},
    )


def is_running(pid):
    """Whether the process exists and is not merely waiting to be reaped."""
    if sys.platform == "win32":
        synchronize, still_running = 0x100000, 0x102
        kernel32 = ctypes.windll.kernel32
        handle = kernel32.OpenProcess(synchronize, False, pid)
        running = kernel32.WaitForSingleObject(handle, 0) == still_running
        kernel32.CloseHandle(handle)
        return running
    if sys.platform == "linux":
        try:
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        except OSError:
            return False
    return subprocess.run(["ps", "-p", str(pid)], capture_output=True, check=False).returncode == 0

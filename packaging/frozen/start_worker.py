"""The first code of a frozen build: turns into the worker before PyInstaller's hooks load Qt."""

import sys

if len(sys.argv) == 2:
    from banakil_desktop.controller.services import worker_process

    if sys.argv[1] == worker_process.FROZEN_ARGUMENT:
        worker_process.serve()

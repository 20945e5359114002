"""The entry point of a frozen build."""

import sys

from banakil_desktop.cli import main

if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
    import multiprocessing

    multiprocessing.freeze_support()

if sys.platform == "win32":
    import ctypes

    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        from PySide6.QtGui import QGuiApplication

        # Qt aborts on asking Wine 8 for the desktop's settings.
        QGuiApplication.setDesktopSettingsAware(False)

sys.exit(main())

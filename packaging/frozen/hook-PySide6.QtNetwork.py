"""The game uses only the local socket, so PyInstaller's TLS and network plugins stay out."""

hiddenimports = ["PySide6.QtCore"]

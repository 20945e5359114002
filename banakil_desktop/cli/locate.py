"""Lets a package's smoke test find the cards, so that it can move the real pointer."""

from PySide6.QtCore import QPointF, QTimer

from banakil_desktop.cli import main
from banakil_desktop.ui.shell.application import Application
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.table.view import TableView


def play_and_locate() -> int:
    app = Application()
    look_again = QTimer(interval=500)

    def locate() -> None:
        for view in app.allWidgets():
            if isinstance(view, TableView) and view.isVisible() and view.settled:
                scene = view.scene()
                assert isinstance(scene, TableScene)
                boxes = (scene.layout.stock, scene.layout.hand.box)
                ends = [view.mapToGlobal(QPointF(*box.centre)).toPoint() for box in boxes]
                print("drag", *(f"{end.x()} {end.y()}" for end in ends), flush=True)
                look_again.stop()

    look_again.timeout.connect(locate)
    look_again.start()
    return main([])

import pytest

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.controller.session import Session
from banakil_desktop.storage.library import Library


@pytest.fixture
def preferences(qapp):
    return Preferences()


@pytest.fixture
def saver(qapp, tmp_path):
    saver = Saver(Library(tmp_path / "library"))
    yield saver
    saver.close()


@pytest.fixture
def open_session(preferences, saver):
    """Makes a session with no window. All of a test's share one library and one set of settings."""
    sessions = []

    def open_session(double_click_ms=0):
        sessions.append(Session(preferences, saver, double_click_ms))
        return sessions[-1]

    yield open_session
    for session in sessions:
        session.close()


@pytest.fixture
def session(open_session):
    return open_session()

"""The keys that make a move, for a lesson."""

from banakil_desktop.engine.moves import Discard, Draw, Take
from banakil_desktop.engine.round import Event
from banakil_desktop.ui.words.text import translate


def key_steps(event: Event) -> str:
    match event.move:
        case Draw():
            return translate("Keys", "Key: {key}.").format(key="D")
        case Take(count=1):
            return translate("Keys", "Key: {key}.").format(key="T")
        case Take():
            return translate("Keys", "Keys: arrows up to the pile and along it, then Space.")
    last = "X" if isinstance(event.move, Discard) else "M"
    return translate("Keys", "Keys: arrows and Space to select, then {key}.").format(key=last)

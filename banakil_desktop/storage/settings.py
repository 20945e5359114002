"""The player's settings: one JSON file beside the saves."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from banakil_desktop.engine.record import freeze_extras, read_rules, read_seats
from banakil_desktop.engine.record_error import Problem, RecordError
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.json_file import encode, optional, read_json
from banakil_desktop.storage.recovery import FILE_PROBLEMS, GuardedFile, Recovery, is_newer

FORMAT = "banakil-settings"
VERSION = 1

CHOICES = {
    "language": ("system", "en", "ar"),
    "digits": ("western", "arabic"),
    "theme": ("emerald", "pomegranate", "midnight"),
    "speed": ("slow", "normal", "fast", "instant"),
}


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = "system"
    digits: str = "western"
    theme: str = "emerald"
    four_colour: bool = False
    large_index: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    muted: bool = False
    warn_discards: bool = True
    show_log: bool = False
    show_tracker: bool = False
    window_geometry: str = ""
    last_match: str = ""
    last_rules: Rules | None = None
    last_seats: tuple[Seat, ...] = ()
    house_rules: Mapping[str, Rules] = field(default_factory=dict)
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    extras_json: str = "{}"  # unknown keys, written back as they were

    @classmethod
    def from_dict(cls, content: object) -> "Settings":
        """A value that makes no sense gives its own default and spoils no other."""
        if not isinstance(content, dict) or content.get("format", FORMAT) != FORMAT:
            raise RecordError(Problem.BAD_VALUE, "format")
        if (version := optional(content, "version", VERSION)) > VERSION:
            raise RecordError(Problem.NEWER_VERSION, version)
        defaults = cls()
        values: dict[str, Any] = {}
        for key in _KEYS:
            if key in _READERS:
                with suppress(RecordError):
                    values[key] = _READERS[key](content.get(key))
            elif key not in CHOICES or content.get(key) in CHOICES[key]:
                values[key] = optional(content, key, getattr(defaults, key))
        unknown = {k: v for k, v in content.items() if k not in (*_KEYS, "format", "version")}
        return cls(**values, extras_json=freeze_extras(unknown))

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            **{key: getattr(self, key) for key in _KEYS},
            "last_rules": self.last_rules and self.last_rules.to_stored(),
            "last_seats": [seat.to_dict() for seat in self.last_seats],
            "house_rules": {name: rules.to_stored() for name, rules in self.house_rules.items()},
            **json.loads(self.extras_json),
        }


def _read_rules(options: Any) -> Rules:
    return read_rules(options, options.get("players", 4) if isinstance(options, dict) else 4)


def _read_house_rules(named: object) -> dict[str, Rules]:
    good = {}
    for name, options in named.items() if isinstance(named, dict) else ():
        with suppress(RecordError):
            good[name] = _read_rules(options)
    return good


def _read_names(names: object) -> tuple[str, ...]:
    return tuple(name for name in names if isinstance(name, str)) if isinstance(names, list) else ()


_KEYS = tuple(each.name for each in fields(Settings) if each.name != "extras_json")
_READERS: dict[str, Callable[[Any], object]] = {
    "last_rules": _read_rules,
    "last_seats": read_seats,
    "house_rules": _read_house_rules,
    "lessons_done": _read_names,
}


def read_settings(path: Path) -> Settings:
    return Settings.from_dict(read_json(path))


class SettingsFile:
    """``settings.json`` in the game's home ``folder``."""

    def __init__(self, folder: Path) -> None:
        self._file = GuardedFile(folder / "settings.json", read_settings, folder / "damaged")
        self._is_newer = False

    def load(self, *, read_only: bool = False) -> tuple[Settings, Recovery | None]:
        """The settings, else their previous copy, else the defaults. It never raises."""
        path = self._file.path
        try:
            settings, problem = self._file.read()
            from_previous = True
        except FILE_PROBLEMS as error:
            settings, problem, from_previous = Settings(), error, False
        if isinstance(problem, FileNotFoundError | NotADirectoryError):
            # A first launch, or a player who removed the file to start afresh.
            return Settings(), None
        if not problem:
            return settings, None
        self._is_newer = is_newer(problem)
        if not read_only:
            with suppress(OSError):  # The next save tries again.
                path = self._file.repair()
        return settings, Recovery(problem, path, from_previous)

    def save(self, settings: Settings) -> None:
        """A file from a newer version is left untouched, so changes last until the game ends."""
        if not self._is_newer:
            self._file.write(encode(settings.to_dict()))

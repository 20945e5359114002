"""The ``banakil`` command."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from banakil_desktop import __version__
from banakil_desktop.cli.terminal import complain, drop_unwritten, has_listener, lacks_display
from banakil_desktop.interpreter import import_plainly, tune_for_launch
from banakil_desktop.storage.paths import home

_COMMANDS = ("replay", "review", "arena", "self-check")
_EPILOG = """other commands (each has its own --help):
  banakil replay FILE [--json]            check a record and print its score sheet
  banakil review FILE --seat N [--json]   grade that seat's turns
  banakil arena LEVEL LEVEL [...]         play computer levels against each other
"""
_SMALLEST_PICTURE, _LARGEST_PICTURE = (640, 360), (7680, 4320)
_INTERRUPTED = 130


class _UsageError(ValueError):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _UsageError(f"{message} (see {self.prog} --help)")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    bounds = zip(_SMALLEST_PICTURE, size, _LARGEST_PICTURE, strict=True)
    if not all(least <= side <= most for least, side, most in bounds):
        limits = "{}x{} and {}x{}".format(*_SMALLEST_PICTURE, *_LARGEST_PICTURE)
        raise argparse.ArgumentTypeError(f"give WIDTHxHEIGHT, between {limits}")
    return size


def _window_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="banakil",
        description="Play Banakil. With no FILE, the last unfinished match goes on.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a .banakil match to open")
    add("--lang", choices=("ar", "en"), help="the language for this launch")
    add("--screenshot", type=Path, metavar="OUT.png", help="draw the window once, and exit")
    add("--size", type=_size, default=(1366, 768), metavar="WxH", help="of the screenshot")
    add("--version", action="version", version=f"banakil {__version__}")
    return parser


def _open_window(arguments: Sequence[str]) -> int:
    args = _window_parser().parse_args(arguments)
    if args.screenshot:
        from banakil_desktop.cli.screenshot import save_screenshot

        save_screenshot(args.screenshot, args.size, args.file, args.lang)
        return 0
    saved = None
    # In a terminal a bad file is an error; after a double click the window has to explain it.
    if args.file and (lacks_display() or has_listener()):
        from banakil_desktop.cli.reading import read_named

        saved = read_named(args.file)
    if lacks_display():
        raise OSError("there is no display to open a window on; run it from a desktop")
    tune_for_launch()
    from banakil_desktop.controller.services.single_instance import Launch, SingleInstance

    import_plainly()
    instance = SingleInstance(home())
    launch = instance.claim(args.file)
    if launch is Launch.HANDED_OVER:
        return 0
    if launch is Launch.NO_ANSWER and has_listener():
        raise OSError("another Banakil is running but does not answer; close it and try again")
    from banakil_desktop.ui.shell import app  # only now: a hand-over needs no interface

    if launch is Launch.NO_ANSWER:
        app.report_no_answer(args.lang)
        return 1
    return app.play(instance, args.file, args.lang, saved)


def _run(arguments: Sequence[str]) -> int:
    if not arguments or arguments[0] not in _COMMANDS:
        return _open_window(arguments)
    command = import_module(f"banakil_desktop.cli.{arguments[0].replace('-', '_')}")
    parser = _Parser(
        prog=f"banakil {arguments[0]}", description=command.__doc__, allow_abbrev=False
    )
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(arguments[1:]))
    return status


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack Arabic
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, where a failure can still be put into words
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return 1
    except (ValueError, OSError, ImportError) as error:
        complain(_cause(error))
        return 2 if isinstance(error, _UsageError) else 1
    finally:
        drop_unwritten(sys.stdout)
        drop_unwritten(sys.stderr)

"""Rewrite every generated file in resources/."""

from collections.abc import Iterator

from banakil_desktop.resources import resource_path
from tools.art import courts, icon_files, joker, ornaments, sounds


def _files() -> Iterator[tuple[str, bytes]]:
    for name, picture in (*courts.pictures(), *joker.pictures(), *ornaments.pictures()):
        yield f"cards/{name}.svg", picture.encode()
    for name, picture in icon_files.style_marks():
        yield f"style/{name}.svg", picture.encode()
    for name, content in icon_files.icon_files():
        yield f"icons/{name}", content
    for name, content in sounds.recordings():
        yield f"sounds/{name}.wav", content


def main() -> None:
    for name, content in _files():
        path = resource_path(name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()

import subprocess
import sys
from pathlib import Path

from banakil_desktop.resources import resource_path


def test_the_shipped_pictures_are_what_the_generators_draw(tmp_path):
    checkout = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-m", "tools.art", tmp_path], cwd=checkout, check=True)
    for folder in ("cards", "icons", "portraits", "style"):
        made, shipped = (
            {path.relative_to(root): path.read_text() for path in root.rglob("*.svg")}
            for root in (tmp_path / folder, resource_path(folder))
        )
        assert made and made == shipped

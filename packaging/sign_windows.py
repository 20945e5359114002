"""Signs a Windows program with the certificate that the environment names.

NSIS runs this as a script, for the installer and for the uninstaller inside it.
"""

import os
import shutil
import sys
from pathlib import Path

from project import run


def has_credentials() -> bool:
    return bool(os.environ.get("WINDOWS_CERTIFICATE"))


def sign(program: Path) -> None:
    certificate = os.environ["WINDOWS_CERTIFICATE"]
    password = os.environ.get("WINDOWS_CERTIFICATE_PASSWORD", "")
    clock = os.environ.get("WINDOWS_TIMESTAMP_URL")
    if os.name == "nt":
        stamp = ["/tr", clock, "/td", "sha256"] if clock else []
        key = ["/f", certificate, *(["/p", password] if password else [])]
        run(_signtool(), "sign", "/fd", "sha256", *key, *stamp, program)
    else:
        stamp = ["-ts", clock] if clock else []
        key = ["-pkcs12", certificate, "-pass", password]
        signed = program.with_suffix(".signed")
        run("osslsigncode", "sign", "-h", "sha256", *key, *stamp, "-in", program, "-out", signed)
        shutil.copymode(program, signed)
        signed.replace(program)


def _signtool() -> str | Path:
    kits = Path(os.path.expandvars(r"%ProgramFiles(x86)%\Windows Kits\10\bin"))
    return shutil.which("signtool") or max(kits.glob("*/x64/signtool.exe"), default="signtool")


if __name__ == "__main__":
    sign(Path(sys.argv[1]))

"""Signs Windows programs, by the command or with the certificate that the environment names.

NSIS runs this as a script, for the installer and for the uninstaller inside it.
"""

import os
import shlex
import shutil
import struct
import sys
from pathlib import Path

from project import BuildError, require, run, run_in_shell, say

_CODE_SUFFIXES = (".exe", ".dll", ".pyd")
# By the magic number of a 32-bit or 64-bit program: how far after it the signature is listed.
_SIGNATURE_ENTRY = {0x10B: 128, 0x20B: 144}


def is_configured() -> bool:
    return bool(os.environ.get("WINDOWS_SIGN_COMMAND") or os.environ.get("WINDOWS_CERTIFICATE"))


def sign_folder(folder: Path) -> None:
    """Smart App Control blocks any unsigned library. One that its maker signed stays as it is."""
    code = (file for file in sorted(folder.rglob("*")) if file.suffix.lower() in _CODE_SUFFIXES)
    unsigned = [file for file in code if not is_signed(file)]
    say(f"Signing {len(unsigned)} files in {folder}")
    for file in unsigned:
        sign(file)


def sign(program: Path) -> None:
    if command := os.environ.get("WINDOWS_SIGN_COMMAND", "").strip():
        quoted = f'"{program}"' if os.name == "nt" else shlex.quote(str(program))
        line = command.replace("{file}", quoted) if "{file}" in command else f"{command} {quoted}"
        run_in_shell("WINDOWS_SIGN_COMMAND", line)
    else:
        _sign_with_certificate(program)
    require(is_signed(program), f"{program} is still unsigned. It must be signed in place.")


def is_signed(program: Path) -> bool:
    """Whether it holds a signature. Whether Windows trusts the signer is not checked."""
    data = program.read_bytes()
    header = struct.unpack_from("<I", data, 0x3C)[0] + 24
    (magic,) = struct.unpack_from("<H", data, header)
    start, size = struct.unpack_from("<II", data, header + _SIGNATURE_ENTRY[magic])
    return bool(size and start + size <= len(data))


def _sign_with_certificate(program: Path) -> None:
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
    try:
        sign(Path(sys.argv[1]))
    except BuildError as error:
        sys.exit(str(error))

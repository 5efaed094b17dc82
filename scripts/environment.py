"""Make .venv if it is missing or out of date, then run a module in it.

python scripts/environment.py [--dev] MODULE [ARGUMENT ...]
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256(os.fsencode(ROOT) + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in (wanted + extras, wanted + "[dev]"):
        return
    print("Setting up Parlour in .venv. This happens once, and takes about a minute.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if subprocess.call([*pip, "--constraint", pins.name, "--editable", "." + extras], cwd=ROOT):
        sys.exit("pip could not install Parlour's libraries. Check the network, and try again.")
    stamp.write_text(wanted + extras)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything has checked)
        sys.exit(f"Parlour needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    dev = arguments[:1] == ["--dev"]
    install("[dev]" if dev else "")
    command = [str(PYTHON), "-m", *arguments[dev:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])

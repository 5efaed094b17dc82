"""Make .venv if it is missing or out of date, then run a module in it.

python scripts/environment.py [--dev] MODULE [ARGUMENT ...]

With no arguments it runs the bot, for a hosting panel that can only start one Python file.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Without these, glibc keeps freed memory: over 100 MB after a large photo.
GLIBC_TUNABLES = "glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=4000000:glibc.malloc.trim_threshold=8000000"


def install(extras: str) -> None:
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256(os.fsencode(ROOT) + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "installed"
    python = f"{sys.platform} {sys.version_info[0]}.{sys.version_info[1]} "
    installed = stamp.read_text() if PYTHON.exists() and stamp.exists() else ""
    if installed in (python + wanted + extras, python + wanted + "[dev]"):
        return
    print("Setting up Parlour in .venv. This happens once, and takes about a minute.", flush=True)
    # An environment works only with the Python that made it, so an upgrade of Python means a new one.
    if not installed.startswith(python) and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if subprocess.call([*pip, "--constraint", pins.name, "--editable", "." + extras], cwd=ROOT):
        sys.exit("pip could not install Parlour's libraries. Check the network, and try again.")
    stamp.write_text(python + wanted + extras)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything has checked)
        sys.exit(f"Parlour needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    dev = arguments[:1] == ["--dev"]
    if not arguments[dev:]:
        sys.exit(__doc__)
    try:
        install("[dev]" if dev else "")
    except KeyboardInterrupt:
        sys.exit("Set-up was stopped. Run the same command to finish it.")
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error.strerror}.")
    command = [str(PYTHON), "-P", "-m", *arguments[dev:]]  # -P, or a bot.py in the working folder would be run instead
    os.environ.setdefault("GLIBC_TUNABLES", GLIBC_TUNABLES)
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the child gets Ctrl-C too, and needs time to finish its moves
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:] or ["bot", "run"])

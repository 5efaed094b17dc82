"""`parlour playground`."""

import asyncio
import os
import signal
import sys
import threading
import webbrowser
from pathlib import Path

from bot.errors import Fatal
from bot.playground.server import serving


def run(data: Path, port: int, *, kids: bool, share: bool, browser: bool) -> None:
    if not 0 <= port <= 65535:
        raise Fatal(f"--port must be a number from 0 to 65535, not {port}.")
    asyncio.run(_serve(data / "playground", port, kids, browser))


async def _serve(folder: Path, port: int, kids: bool, browser: bool) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(stopping.set))
    async with serving(folder, port, kids=kids) as playground:
        print(f"Play at {playground.room.origin}/ (Ctrl-C stops it).", flush=True)
        if browser and _has_desktop():
            threading.Thread(target=webbrowser.open, args=[playground.room.origin], daemon=True).start()
        await stopping.wait()


def _has_desktop() -> bool:
    """Without a desktop, `webbrowser` would take over the terminal with a text browser."""
    desktop = sys.platform in ("win32", "darwin") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return desktop and sys.stdout.isatty()

"""Starts and stops the bot, as a child process."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

from bot.playground.room import Room

ROOT = Path(__file__).parents[2]
STOP_SECONDS = 5


class Runner:
    def __init__(self, room: Room, folder: Path, token: str, backups: int) -> None:
        """`backups` is how many daily ones the bot keeps."""
        self._room = room
        self._settings = {"token": token, "data": str(folder.resolve()), "backups": backups}
        self._running: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._running is None or self._running.done():
            self._room.set_status("starting")
            self._running = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot.playground.child_process"),
            cwd=ROOT,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.DEVNULL,  # it would offer an invitation to a real server
            start_new_session=True,  # Ctrl-C is for the playground, which then stops the bot
        )
        assert process.stdin
        process.stdin.write(json.dumps(self._settings | {"origin": self._room.origin}).encode() + b"\n")
        try:
            await process.wait()
            print("The bot has stopped. Its games are saved, and the page can start it again.", file=sys.stderr)
            self._room.set_status("stopped")
        finally:
            process.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), STOP_SECONDS)
            if process.returncode is None:
                process.kill()
                await process.wait()

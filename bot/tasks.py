"""Jobs that run in the background."""

import asyncio
from collections.abc import Coroutine


class Tasks:
    """It holds each task until it ends, since the event loop does not."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, job: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._running.add(task := asyncio.create_task(job))
        task.add_done_callback(self._running.discard)
        return task

    async def wait(self) -> None:
        await asyncio.gather(*self._running)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

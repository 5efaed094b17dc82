"""Slow work, off the event loop and shared out fairly."""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from games.core import Refusal, Text

T = TypeVar("T")

THREADS = 4
LEAST_CHARGE = 0.2  # seconds, so that a flood of quick jobs counts too
SHARE = 0.25  # of a thread, for one person, in the long run
CREDIT = 40  # seconds that a person can be ahead of their share: 10 s of work, or 50 quick jobs
REMEMBERED = 10_000


class Workshop:
    """Hints, the computer's moves and uploads. One person has one job at a time, and a share of the time."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "workshop")
        self._busy: set[int] = set()
        self._paid_off_at: OrderedDict[int, float] = OrderedDict()

    async def run(self, user: int, job: Callable[[], T]) -> T:
        """Do `job` in a thread, on this user's account."""
        return await self.charge(user, lambda: asyncio.get_running_loop().run_in_executor(self._threads, job))

    async def charge(self, user: int, job: Callable[[], Awaitable[T]]) -> T:
        """Await `job` on this user's account, or refuse if they have had more than their share."""
        began = time.monotonic()
        owed_until = max(self._paid_off_at.get(user, began), began)
        if user in self._busy:
            raise Refusal(Text("workshop-busy"))
        if owed_until > began + CREDIT:
            raise Refusal(Text("workshop-slow-down", seconds=math.ceil(owed_until - began - CREDIT)))
        self._busy.add(user)
        try:
            return await job()
        finally:
            self._busy.remove(user)
            self._paid_off_at[user] = owed_until + max(time.monotonic() - began, LEAST_CHARGE) / SHARE
            self._paid_off_at.move_to_end(user)
            if len(self._paid_off_at) > REMEMBERED:
                self._paid_off_at.popitem(last=False)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

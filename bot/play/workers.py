"""Slow work, off the event loop and shared out fairly."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from cachetools import LRUCache

from games.core import Refusal, Text

T = TypeVar("T")

THREADS = 4
LEAST_CHARGE = 0.2  # seconds, so that a flood of quick jobs counts too
THREAD_SHARE = 0.25  # of a thread, for one person, in the long run
BURST_SECONDS = 40  # seconds that a person can be ahead of their share: 10 s of work, or 50 quick jobs
REMEMBERED = 10_000


class WorkerPool:
    """Hints, the computer's moves and uploads. One person has one job at a time, and a share of the time."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "worker")
        self._busy: set[int] = set()
        self._paid_off_at: LRUCache[int, float] = LRUCache(REMEMBERED)

    async def run(self, user: int, job: Callable[[], T]) -> T:
        """Do `job` in a thread, on this user's account. They pay for its CPU time, and not for waiting on others."""
        spent = 0.0

        def timed() -> T:
            nonlocal spent
            began = time.thread_time()
            try:
                return job()
            finally:
                spent = time.thread_time() - began

        with self._account(user, lambda: spent):
            return await asyncio.get_running_loop().run_in_executor(self._threads, timed)

    async def run_async(self, user: int, job: Callable[[], Awaitable[T]]) -> T:
        """Await `job` on this user's account."""
        began = time.monotonic()
        with self._account(user, lambda: time.monotonic() - began):
            return await job()

    @contextmanager
    def _account(self, user: int, spent: Callable[[], float]) -> Iterator[None]:
        """Refuse someone who has had more than their share, or else charge them the seconds `spent`."""
        now = time.monotonic()
        owed_until = max(self._paid_off_at.get(user, now), now)
        if user in self._busy:
            raise Refusal(Text("workers-busy"))
        if owed_until > now + BURST_SECONDS:
            raise Refusal(Text("workers-slow-down", seconds=math.ceil(owed_until - now - BURST_SECONDS)))
        self._busy.add(user)
        try:
            yield
        finally:
            self._busy.remove(user)
            self._paid_off_at[user] = owed_until + max(spent(), LEAST_CHARGE) / THREAD_SHARE

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

"""Only one process may run a shard on a data folder. Two would both answer every press.

Each lock is an empty SQLite file. SQLite's locks work on every system, and end with their process, however it dies.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bot.config import Config
from bot.errors import Fatal
from bot.store.schema import connect, explained, is_busy


@contextmanager
def hold(config: Config) -> Iterator[None]:
    """Keep this process's shards to itself, or raise a `Fatal`."""
    folder = config.data / "locks"
    total = config.shard_count if config.shard_ids else "all"
    with ExitStack() as held:
        with explained(config.data):
            config.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(exist_ok=True)
            for shard in config.shard_ids or ["all"]:
                held.enter_context(_lock(folder / f"{shard}-of-{total}.lock", config.data))
            for other in folder.glob("*.lock"):
                if not other.stem.endswith(f"-of-{total}"):  # shards that are counted another way overlap with ours
                    with _lock(other, config.data):
                        pass
        yield


@contextmanager
def _lock(path: Path, data: Path) -> Iterator[None]:
    with connect(path) as connection:
        try:
            # Windows takes a moment to free the locks of a process that has died.
            connection.executescript("PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if not is_busy(error):
                raise
            raise Fatal(
                f"Parlour is already running on {data}. Stop it first. "
                "To run several processes, give each the same SHARD_COUNT and its own SHARD_IDS."
            ) from None
        yield

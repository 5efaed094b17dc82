"""Only one process may run a shard on a data folder. Two would both answer every press.

A lock ends with its process, however that dies.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.config import Config
from bot.errors import Fatal
from bot.store.files import explained

WAIT_SECONDS = 1  # `is_held` takes a free lock for a moment, and Windows is slow to free a dead process's


def folder(config: Config) -> Path:
    return config.data / "locks"


def paths(config: Config) -> list[Path]:
    """The locks of a process with these settings."""
    return [folder(config) / f"{shard}{_ending(config)}" for shard in config.shard_ids or ["all"]]


def _ending(config: Config) -> str:
    return f"-of-{config.shard_count if config.shard_ids else 'all'}.lock"


@contextmanager
def hold(config: Config) -> Iterator[None]:
    """Keep this process's shards to itself, or raise a `Fatal`."""
    with ExitStack() as held:
        with explained(config.data):
            config.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                for path in paths(config):
                    held.enter_context(FileLock(path, WAIT_SECONDS, mode=0o600))
                for other in folder(config).glob("*.lock"):
                    if not other.name.endswith(_ending(config)):  # shards that are counted another way overlap ours
                        with FileLock(other, WAIT_SECONDS):
                            pass
            except Timeout:
                raise Fatal(
                    f"Parlour is already running on {config.data}. Stop it first. "
                    "To run several processes, give each the same SHARD_COUNT and its own SHARD_IDS."
                ) from None
        yield


def is_held(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with FileLock(path, timeout=0):
            return False
    except Timeout:
        return True

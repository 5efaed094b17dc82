"""Whether the bot is working. Each process writes a report beside its lock, for `status` and /health to read."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec

from bot.config import Config
from bot.errors import Fatal
from bot.store import backup, shard_locks
from bot.store.files import explained

REPORT_SECONDS = 15
FROZEN_SECONDS = 45
HOUR = 3600


class Report(msgspec.Struct):
    version: str
    started_at: float
    written_at: float = 0
    problem: str = "it is starting"  # empty while every shard is connected
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None  # None for all
    servers: int = 0
    faults: dict[int, int] = {}  # by the hour, counted from 1970. They outlast a restart.
    backup_problem: str = ""

    def recent_faults(self) -> dict[int, int]:
        """Those of the last day."""
        this_hour = time.time() // HOUR
        return {hour: count for hour, count in self.faults.items() if hour >= this_hour - 24}

    def count_fault(self) -> None:
        faults, this_hour = self.recent_faults(), int(time.time() // HOUR)
        self.faults = faults | {this_hour: faults.get(this_hour, 0) + 1}


def report_paths(config: Config) -> list[Path]:
    """A process with these settings writes to the first."""
    return [lock.with_suffix(".json") for lock in shard_locks.paths(config)]


def write(path: Path, report: Report) -> None:
    report.written_at = time.time()
    draft = path.with_suffix(".new")
    draft.write_bytes(msgspec.json.encode(report))
    draft.replace(path)


def read(path: Path) -> Report | None:
    with suppress(FileNotFoundError, msgspec.DecodeError):  # a power cut may leave it empty
        return msgspec.json.decode(path.read_bytes(), type=Report)
    return None


def reports(config: Config) -> tuple[list[Report], list[Report]]:
    """Those of the running processes, and those of the stopped ones. With SHARD_IDS, only that process counts."""
    running: list[Report] = []
    stopped: list[Report] = []
    folder = shard_locks.folder(config)
    with explained(folder):
        for path in report_paths(config) if config.shard_ids else _json_files(folder):
            if report := read(path):
                (running if shard_locks.is_held(path.with_suffix(".lock")) else stopped).append(report)
    return running, stopped


def _json_files(folder: Path) -> list[Path]:
    """Unlike `glob`, it does not take a folder that it may not read for an empty one."""
    return sorted(path for path in folder.iterdir() if path.suffix == ".json") if folder.exists() else []


def problem(config: Config) -> str:
    """Why the bot is not working, or nothing if it is."""
    running, _ = reports(config)
    if not running:
        return f"no bot is running on {config.data.absolute()}"
    for report in running:
        if report.problem:
            return report.problem
        if (silence := time.time() - report.written_at) > FROZEN_SECONDS:
            return f"it has given no sign of life for {silence:.0f} seconds, so it is frozen, or its disk is full"
    if running[0].shard_ids:
        covered = {shard for report in running for shard in report.shard_ids or ()}
        if missing := set(config.shard_ids or range(running[0].shard_count or 1)) - covered:
            return f"no process is running shard {min(missing)}"
    try:
        backup.count_open_games(config.database)
    except Fatal as error:
        return str(error).removesuffix(".")
    return ""

"""The verbs that work on a data folder: `parlour backup`, `restore` and `reset-pins`."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bot.config import Config
from bot.errors import Fatal
from bot.store import Database, StoreUnavailable, backup, backup_files, forgotten, restoring


def back_up(config: Config, given: str | None, *, of_playground: bool) -> None:
    with _working_on(config, of_playground=of_playground) as chosen:
        database = _existing_database(chosen, of_playground=of_playground)
        target = Path(given) if given else backup_files.folder(database)
        if not given or os.path.isdir(given) or given.endswith(("/", os.sep)):  # noqa: PTH112 (never raises)
            target = backup_files.fresh_path(database, within=target)
        print(f"Saved {target} ({backup.back_up(database, target)}).")


def restore(config: Config, file: Path, *, of_playground: bool) -> None:
    of_playground |= Path(os.path.realpath(file)).is_relative_to(os.path.realpath(config.playground))
    with _working_on(config, of_playground=of_playground) as chosen:
        database, backups = chosen.database, backup_files.folder(chosen.database)
        file = next(filter(os.path.lexists, [file, backups / file]), file)
        if not os.path.isfile(file):  # noqa: PTH113 (never raises)
            newest = backup_files.newest(database)
            advice = (
                f"The newest backup is {newest.name}." if newest else "Check the path, and the folder that you are in."
            )
            raise Fatal(f"There is no database at {file}. {advice}")
        contents, kept = restoring.restore(database, file)
        print(f"Restored {file} ({contents}) as {database}.")
        if kept:
            print(f"The database that it replaced is kept as {kept}.", flush=True)
        if forgotten.listed(backups):
            asyncio.run(_forget_again(chosen))


async def _forget_again(config: Config) -> None:
    """The bot does it whenever it opens its database. It takes the games' own rules."""
    from bot.app import offline_bot

    async with offline_bot(replace(config, random_org_url="")):
        pass


def reset_pins(config: Config, *, of_playground: bool) -> None:
    from bot.play.privacy import pins

    async def reset(path: Path) -> int:
        database = Database(path)
        try:
            await database.open()
            return await pins.reset_pins(database)
        finally:
            await database.close()

    with _working_on(config, of_playground=of_playground) as chosen:
        path = _existing_database(chosen, of_playground=of_playground)
        print(f"PINs removed from {path}: {asyncio.run(reset(path))}.")


@contextmanager
def _working_on(config: Config, *, of_playground: bool) -> Iterator[Config]:
    """Gives the settings of the bot, or of the playground's bot."""
    chosen = replace(config, data=config.playground) if of_playground else config
    try:
        yield chosen
    except StoreUnavailable as error:
        raise Fatal(f"Cannot change {chosen.database}: {error}.") from None
    finally:
        _hand_over(chosen.database)


def _existing_database(config: Config, *, of_playground: bool) -> Path:
    if not os.path.lexists(config.database):
        other = "" if of_playground else " For the playground's, add --playground."
        raise Fatal(f"There is no database at {config.database}. Check the folder that you are in.{other}")
    return config.database


def _hand_over(database: Path) -> None:
    """Give what root has made in the data folder to that folder's owner, or the bot could not use it."""
    if os.name != "posix" or os.geteuid() != 0:
        return
    data, backups = database.parent.resolve(), backup_files.folder(database)
    for path in [*data.glob(f"{database.name}*"), backups, *backups.rglob("*")]:
        with suppress(OSError):
            found = path.lstat()
            is_linked_elsewhere = found.st_nlink > 1 and not path.is_dir()
            if found.st_uid == 0 and path.parent.resolve().is_relative_to(data) and not is_linked_elsewhere:
                os.lchown(path, data.stat().st_uid, data.stat().st_gid)

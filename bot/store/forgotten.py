"""Who has been forgotten. It is kept beside the backups, so that an older database can forget them again.

Each forgetting is an empty file, whose name has the date, a random salt, and the salted hash of the person's id. The
database keeps the salts of those that it has carried out, so nobody loses what they did afterwards.
"""

import hashlib
import re
import secrets
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.store import backup_files

FOLDER = "forgotten"
NAME = re.compile(r"(\d{4}-\d\d-\d\d)-([0-9a-f]{32})-([0-9a-f]{32})")
KEPT = timedelta(days=365)  # at least; copies that are kept elsewhere may be this old


class Forgetting(NamedTuple):
    day: str
    salt: str
    digest: str

    @classmethod
    def of(cls, user: int) -> "Forgetting":
        salt = secrets.token_hex(16)
        return cls(date.today().isoformat(), salt, _digest(salt, user))

    @property
    def name(self) -> str:
        return "-".join(self)

    def is_of(self, user: int) -> bool:
        return _digest(self.salt, user) == self.digest


def _digest(salt: str, user: int) -> str:
    return hashlib.blake2b(f"{salt} {user}".encode(), digest_size=16).hexdigest()


def listed(backups: Path) -> list[Forgetting]:
    names = (NAME.fullmatch(path.name) for path in (backups / FOLDER).glob("*"))
    return [Forgetting(*name.groups()) for name in names if name]


def add(backups: Path, forgetting: Forgetting) -> None:
    for private in (backups, backups / FOLDER):
        private.mkdir(mode=0o700, parents=True, exist_ok=True)
    (backups / FOLDER / forgetting.name).touch(0o600)


def add_latest(backups: Path, forgetting: Forgetting, user: int) -> None:
    """It takes the place of the person's earlier ones, so nobody can fill the folder."""
    earlier = [each for each in listed(backups) if each.is_of(user)]
    add(backups, forgetting)
    _remove(backups, earlier)


def copy(source: Path, target: Path) -> None:
    """From one folder of backups to another, for the day when the data folder itself is lost."""
    for forgetting in set(listed(source)) - set(listed(target)):
        add(target, forgetting)


def remove_old(database: Path) -> None:
    """Those that are older than `KEPT`, and than every backup."""
    oldest = min([date.today() - KEPT, *(each.made_at.date() for each in backup_files.copies(database))])
    backups = backup_files.folder(database)
    _remove(backups, [each for each in listed(backups) if each.day < oldest.isoformat()])


def _remove(backups: Path, forgettings: list[Forgetting]) -> None:
    for forgetting in forgettings:
        (backups / FOLDER / forgetting.name).unlink(missing_ok=True)

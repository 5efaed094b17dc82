"""The backups that nobody has to ask for: one on each date, by this computer's clock."""

import logging
import threading
from datetime import date, datetime, timedelta

from bot.config import Config
from bot.errors import Fatal
from bot.store import backup, backup_files, forgotten
from bot.store.backup_files import AUTOMATIC, BEFORE_UPGRADE
from bot.store.files import explained

log = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_SECONDS = 3600
STOP_SECONDS = 1
UPGRADE_COPY_KEPT = timedelta(days=30)


class DailyBackups:
    """They have a thread of their own, which a stop abandons if its copy is a long one."""

    def __init__(self, config: Config) -> None:
        self.problem = ""  # why the last one was not made
        self._config = config
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        self.do_what_is_due()
        while not self._stopping.wait(RETRY_SECONDS if self.problem else LOOK_SECONDS):
            self.do_what_is_due()

    def do_what_is_due(self) -> None:
        database = self._config.database
        try:
            with explained(backup_files.folder(database)):
                backup_files.remove_unfinished(database, AUTOMATIC)
                backup_files.remove_abandoned(database, backup_files.folder(database))
                self._remove_old_upgrade_copies()
                forgotten.remove_old(database)
                if self._config.backups:
                    self._back_up_if_due()
                    self._remove_surplus()
            self.problem = ""
        except Fatal as error:
            is_skipped = isinstance(error, backup.NoRoom)
            self.problem = f"Today's backup {'was skipped' if is_skipped else 'failed'}. {error}"
            log.log(logging.WARNING if is_skipped else logging.ERROR, self.problem)

    def _back_up_if_due(self) -> None:
        database = self._config.database
        if all(copy.made_at.date() != date.today() for copy in backup_files.copies(database, AUTOMATIC)):
            target = backup_files.fresh_path(database, AUTOMATIC)
            log.info("Saved the backup %s (%s)", target, backup.back_up(database, target))

    def _remove_surplus(self) -> None:
        copies = backup_files.copies(self._config.database, AUTOMATIC)
        # Copies that a wrong clock dated in the future must not push out the real ones.
        past = [copy for copy in copies if copy.made_at.date() <= date.today()]
        for copy in past[: -self._config.backups]:
            copy.path.unlink(missing_ok=True)

    def _remove_old_upgrade_copies(self) -> None:
        for copy in backup_files.copies(self._config.database, BEFORE_UPGRADE):
            if datetime.now() - copy.made_at > UPGRADE_COPY_KEPT:
                copy.path.unlink(missing_ok=True)
                log.info("Deleted %s, which an upgrade made over %d days ago", copy.path, UPGRADE_COPY_KEPT.days)

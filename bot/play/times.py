"""How long things take, and times as players read them."""

from bot.play.place import Settings
from bot.store import Session
from games.core import Text

MINUTE, HOUR, DAY = 60, 3600, 86400
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
IDLE_SECONDS = 10 * MINUTE


def turn_seconds(session: Session, settings: Settings) -> int:
    return DAY if session.slow else settings.turn_seconds


def idle_at(session: Session, settings: Settings) -> float:
    """When a game can be replaced, or a win in it claimed: after both ten minutes and one whole turn."""
    moves = session.active_at.values() if session.table.turn is None else ()  # where no turn's clock notes them
    quiet_until = max([session.moved_at, *moves]) + max(IDLE_SECONDS, turn_seconds(session, settings))
    return max(quiet_until, session.ends_at or 0)


def relative_time(timestamp: float) -> Text:
    """A time that Discord shows as "in 2 minutes", and keeps counting."""
    return Text("moment", at=str(round(timestamp)))


def duration(seconds: int) -> Text:
    """A length of time in its largest whole unit, as in "1 day" or "90 seconds"."""
    for unit, length in (("days", DAY), ("hours", HOUR), ("minutes", MINUTE)):
        if seconds % length == 0:
            return Text(f"duration-{unit}", count=seconds // length)
    return Text("duration-seconds", count=seconds)


def rough_duration(seconds: float) -> Text:
    """Rounded, so that it has few digits."""
    unit = HOUR if seconds >= 2 * HOUR else MINUTE if seconds >= 5 * MINUTE else 1
    return duration(max(round(seconds / unit), 1) * unit)

"""Per-server settings."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from msgspec import Struct

TURN_SECONDS = 120


class Settings(Struct, frozen=True, omit_defaults=True):
    language: str | None = None  # if not Discord's language for the server
    games_off: frozenset[str] = frozenset()
    channels: dict[str, frozenset[int]] = {}  # for a game that is kept to some channels
    turn_seconds: int = TURN_SECONDS
    teacher_role: int | None = None
    time_zone: str = "UTC"
    filter_on: bool = True  # slurs are refused
    filter_words: frozenset[str] = frozenset()  # folded, and refused like slurs

    def local_time(self, timestamp: float) -> datetime:
        return datetime.fromtimestamp(timestamp, ZoneInfo(self.time_zone))

    def timestamp(self, day: date, hour: int = 0) -> float:
        """When an hour of the server's day begins. If summer time skips it, the next does; if twice, the first."""
        return datetime.combine(day, time(hour), ZoneInfo(self.time_zone)).timestamp()

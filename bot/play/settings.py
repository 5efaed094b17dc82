"""Per-server settings."""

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

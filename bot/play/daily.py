"""The puzzle of the day. A day is Greenwich's, so that everyone has the same one."""

import hmac
import secrets
from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from bot.play.caller import Caller
from bot.play.start import StartRequest
from bot.store import Database, Key, Records

DAY = timedelta(days=1)


def today(caller: Caller) -> date:
    return datetime.fromtimestamp(caller.now, UTC).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


def streak(won: Mapping[date, bool], day: date) -> int:
    """Days won in a row, up to `day`. If that one has not been finished yet, the streak still stands."""
    last = day if day in won else day - DAY
    length = 0
    while won.get(last - length * DAY):
        length += 1
    return length


async def request(database: Database, caller: Caller, game: str) -> StartRequest:
    """Today's puzzle. Its seed comes from a key made for this installation, so the source does not give it away."""
    keys = Records(database, "secret-daily-key", bytes)
    key = await keys.get(Key()) or await keys.update(Key(), lambda key: key or secrets.token_bytes(32))
    day = today(caller).isoformat()
    rng = Random(hmac.digest(key, f"{game} {day}".encode(), "sha256"))
    return StartRequest(caller, daily=day, rng=rng, daily_key=hmac.digest(key, game.encode(), "sha256"))

"""Finding a time zone from what someone typed."""

import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from games.core import Refusal, Text, TextList
from games.core.folding import fold

COMMON = (
    "UTC", "Europe/London", "Europe/Paris", "Europe/Berlin", "Europe/Madrid", "America/New_York", "America/Chicago",
    "America/Denver", "America/Los_Angeles", "America/Mexico_City", "America/Sao_Paulo", "Asia/Kolkata",
    "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
)  # fmt: skip
OFFSET = re.compile(r"(?:utc|gmt)? *([+-]) *0?(\d\d?)(?::?00)?")
SUGGESTED = 3


@cache
def _zones() -> dict[str, str]:
    """Every zone, by its name and by its city's, folded. tzdata's list is the same on every system."""
    names = [*COMMON, *sorted(files("tzdata").joinpath("zones").read_text("utf-8").split())]
    zones: dict[str, str] = {}
    for name in names:
        if not name.startswith(("GMT+", "GMT-", "Etc/GMT", "Factory")):
            zones.setdefault(_words(name), name)
            zones.setdefault(_words(name.rpartition("/")[2]), name)
    return zones


def _words(text: str) -> str:
    return " ".join(re.split(r"[\s/_-]+", fold(text))).strip()


def _exactly(typed: str) -> str | None:
    typed = typed.strip().replace("−", "-")
    if offset := OFFSET.fullmatch(typed.lower()):
        hours = int(offset[1] + offset[2])
        return f"Etc/GMT{-hours:+}" if -12 <= hours <= 14 else None  # those names have the opposite sign
    return _zones().get(_words(typed))


def label(zone: str) -> str:
    """A zone as people write it."""
    return f"UTC{-int(zone.removeprefix('Etc/GMT')):+}" if zone.startswith("Etc/GMT") else zone.replace("_", " ")


def search(typed: str) -> list[str]:
    """The zones that `typed` names, is a part of or, failing that, is close to."""
    wanted, zones = _words(typed), _zones()
    if not wanted:
        return list(COMMON)
    found = [_exactly(typed), *(zone for words, zone in zones.items() if f" {wanted}" in f" {words}")]
    if not any(found):
        found = [zones[words] for words in get_close_matches(wanted, zones, SUGGESTED, cutoff=0.7)]
    return list(dict.fromkeys(filter(None, found)))


def read(typed: str) -> str:
    """A zone's name, a city's, or an offset such as "UTC+2". Anything else is refused, with suggestions."""
    if zone := _exactly(typed):
        return zone
    close = tuple(map(label, search(typed)[:SUGGESTED]))
    raise Refusal(Text("time-zone-unknown.close", zones=TextList(close, ", ")) if close else Text("time-zone-unknown"))

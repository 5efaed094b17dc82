"""Text as people type it, brought to one form."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")

PUNCTUATION = str.maketrans(dict.fromkeys("‘’‚ʼ´`", "'") | dict.fromkeys("‐‑‒–—−", "-"))
# Unicode gives these letters no base letter to fall back on.
BASES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


def tidy(text: str) -> str:
    """Single spaces, plain apostrophes and hyphens, and nothing invisible. Case and accents stay."""
    text = unicodedata.normalize("NFKC", text.translate(PUNCTUATION))
    visible = (char for char, following in pairwise(text + " ") if _shows(char, following))
    return " ".join("".join(visible).split())


def _shows(char: str, following: str) -> bool:
    joins_emoji = char == "\u200d" and unicodedata.category(following) == "So"
    return char.isspace() or joins_emoji or unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def fold(text: str) -> str:
    """The form in which typed text is compared: tidy, lower case and without accents."""
    parts = unicodedata.normalize("NFD", tidy(text).casefold())
    return " ".join("".join(char for char in parts if not unicodedata.combining(char)).translate(BASES).split())


def matching(typed: str, named: Mapping[T, Iterable[str]]) -> list[T]:
    """The things that `typed` could mean, each known by several names. An exact name beats a part of one."""
    wanted = fold(typed)
    folded = {thing: [fold(name) for name in names] for thing, names in named.items()}
    exact = [thing for thing, names in folded.items() if wanted in names]
    return exact or [thing for thing, names in folded.items() if any(wanted in name for name in names)]


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def strip_bullet(item: str) -> str:
    """An item of a pasted list, without its number or bullet."""
    return re.sub(r"^\s*(?:\d+[.)]|[-*•])\s+", "", item)

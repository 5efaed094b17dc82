"""Checks on text that one player shows to the others: slurs, and clues that hold their own answer."""

import re
from collections.abc import Collection
from itertools import accumulate

from games.core.folding import fold
from games.core.languages import LANGUAGES

WORD = re.compile(r"[^\W_]+")


def _words(text: str) -> list[str]:
    return WORD.findall(fold(text))


SLURS = frozenset(fold(slur) for language in LANGUAGES.values() for slur in language.slurs)


def has_slur(text: str, extra: Collection[str] = ()) -> bool:
    """Whether a whole word is a slur in any shipped language. `extra` has a server's own words and phrases."""
    words = _words(text)
    spelt_out = "".join(words)  # as in "w o r d"
    if spelt_out in SLURS or not SLURS.isdisjoint(words):
        return True
    return any(_holds(words, "".join(WORD.findall(phrase))) for phrase in extra)


def gives_away(clue: str, secret: str) -> bool:
    """Whether a clue holds the secret or its plural, however it is spaced. Inside a longer word it is innocent."""
    words = _words(clue)
    letters = "".join(_words(secret))
    return _holds(words, letters) or (len(letters) > 2 and _holds(words, letters + "s"))


def _holds(words: list[str], letters: str) -> bool:
    """Whether some whole words in a row spell `letters`."""
    joined = "".join(words)
    edges = {0, *accumulate(map(len, words))}
    return bool(letters) and any(joined.startswith(letters, at) and at + len(letters) in edges for at in edges)

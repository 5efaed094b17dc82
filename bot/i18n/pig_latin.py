"""Pig Latin, derived from the English messages by rule."""

import re

from fluent.syntax.ast import TextElement
from fluent.syntax.visitor import Visitor

# What has to be typed, and what Discord reads, stays as it is: `code`, <tags>, addresses and lone capitals.
CAPITAL = r"\b[B-HJ-Z]\b|\bA(?= to [A-Z]\b)"  # A and I are words, but for the A of "A to E"
PIECE = re.compile(rf"`[^`]*`|<t:|:[a-zA-Z]>|https?://\S+|{CAPITAL}|(?P<word>\b[A-Za-z]+(?:'[a-z]+)?\b)")
ONSET = re.compile(r"(?:y|(?:qu|[^aeiouy])*)")


def word(english: str) -> str:
    """Pig becomes Igpay, and egg eggway."""
    lower = english.lower()
    found = ONSET.match(lower)
    onset = found[0] if found else ""
    latin = f"{lower[len(onset) :]}{onset or 'w'}ay"
    return latin.capitalize() if english[0].isupper() else latin


def sentence(english: str) -> str:
    return PIECE.sub(lambda piece: word(piece[0]) if piece["word"] else piece[0], english)


class PigLatin(Visitor):
    """Rewrites a parsed Fluent file in place. Arguments, such as names and secret words, are not part of it."""

    def visit_TextElement(self, node: TextElement) -> None:  # noqa: N802 (Fluent's name)
        node.value = sentence(node.value)

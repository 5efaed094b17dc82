"""Codes: what they can be, how they are typed, and how a guess at one is marked."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from games.core import Code, Refusal, Text, TextList
from games.core.folding import tidy

LIMIT = 60  # characters typed
# What people put between or around digits, Discord's spoiler bars and the parts of a keycap emoji included.
FILLER = frozenset(" ,;:.!?¡¿-/|*_'\"“”„«»()[]、\ufe0f\u20e3")


class Shape(NamedTuple):
    """Every code of `length` digits below `base`."""

    length: int
    base: int

    @property
    def size(self) -> int:
        return int(self.base**self.length)

    @property
    def digits(self) -> str:
        return "0123456789"[: self.base]

    @property
    def example(self) -> str:
        return "052714"[: self.length]

    @property
    def words(self) -> Text:
        return Text("mastermind-shape", length=self.length, highest=self.base - 1)

    def code(self, number: int) -> str:
        """The code at this place in numerical order."""
        return "".join(str(number // self.base**power % self.base) for power in reversed(range(self.length)))


SHAPES = {"easy": Shape(4, 8), "medium": Shape(4, 10), "hard": Shape(5, 10), "very-hard": Shape(6, 10)}


class Mark(NamedTuple):
    exact: int  # digits in the right place
    near: int  # further digits that the code has, in another place


class Clue(NamedTuple):
    guess: str
    mark: Mark


def mark(code: str, guess: str) -> Mark:
    exact = sum(one == other for one, other in zip(code, guess, strict=True))
    shared = sum(min(code.count(digit), guess.count(digit)) for digit in set(guess))
    return Mark(exact, shared - exact)


def ruled_out_by(code: str, clues: Sequence[Clue]) -> int | None:
    """The first clue, counted from 1, which shows that this is not the code."""
    return next((number for number, clue in enumerate(clues, 1) if mark(code, clue.guess) != clue.mark), None)


def read(typed: str, shape: Shape) -> str:
    """The code that was typed, or a `Refusal`."""
    if len(typed) > LIMIT:
        raise _refusal(Text("mastermind-too-long"), shape)
    code = "".join(str(unicodedata.decimal(char, char)) for char in tidy(typed) if char not in FILLER)
    if not all(map(str.isdecimal, code)):
        raise _refusal(Text("mastermind-not-digits"), shape)
    if len(code) != shape.length:
        raise _refusal(Text("mastermind-wrong-length", count=len(code)), shape)
    if too_high := sorted(set(code) - set(shape.digits)):
        raise _refusal(Text("mastermind-out-of-range", digits=TextList(tuple(too_high)), count=len(too_high)), shape)
    return code


def _refusal(fault: Text, shape: Shape) -> Refusal:
    return Refusal(Text("mastermind-expected", fault=fault, shape=shape.words, example=Code(shape.example)))

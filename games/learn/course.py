"""What is taught in each language, from `locales/LANGUAGE.toml`: the path, and the parts of sentences."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from games.learn.state import Art, Item, Kind

Strand: TypeAlias = Literal["letters", "words", "blends", "sight", "sentences", "to-ten", "to-twenty"]


class Stage(Struct, frozen=True):
    name: str  # stored with a learner's stars, so it never changes
    strand: Strand
    kind: Kind
    teaches: tuple[str, ...]

    @property
    def items(self) -> list[Item]:
        return [Item(self.kind, text) for text in self.teaches]


class Grammar(Struct, frozen=True, rename="kebab"):
    """Patterns for `str.format`, and the forms of the nouns that go into them."""

    see: str
    see_both: str
    here: str
    one: str  # as a number
    one_placed: str
    two_placed: str
    places: dict[str, str]
    nouns: dict[Art, tuple[str, str]]  # with the indefinite article, and the plural
    bases: dict[Art, tuple[str, ...]]  # `base` and, if a place needs it, `of_base`


class Course(Struct, frozen=True):
    stages: tuple[Stage, ...]
    examples: dict[str, str]  # a pictured word for each letter
    grammar: Grammar


@cache
def course(language: str) -> Course:
    path = Path(__file__).with_name("locales") / f"{language}.toml"
    return msgspec.convert(tomllib.loads(path.read_text("utf-8")), Course)

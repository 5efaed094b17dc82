"""Untranslated messages."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct


class Text:
    """A Fluent message and its arguments. `"key.attribute"` names one of a message's attributes."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: "Message | float") -> None:
        self.key = key
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.args.items())))

    def __repr__(self) -> str:
        return f"Text({self.key!r}, {self.args})"


NAMELESS = "…"  # stored in place of a forgotten player's name


class PlayerName(Struct, frozen=True):
    """A person's name, set in bold."""

    name: str


class Code(Struct, frozen=True):
    """Characters set in a fixed width."""

    characters: str


class TextList(Struct, frozen=True):
    """Several things in a row. With no separator they read as a list: "a, b and c"."""

    items: tuple["Message", ...]
    separator: str | None = None

    @classmethod
    def at_most(cls, most: int, items: Sequence["Message"]) -> "TextList":
        """A list that is cut short: "a, b and 3 more". One more is named instead."""
        if len(items) <= most + 1:
            return cls(tuple(items))
        return cls((*items[:most], Text("and-more", count=len(items) - most)))


Message: TypeAlias = Text | PlayerName | Code | TextList | str
"""Anything that can be shown to a player. A plain string is shown as it stands, and never formats or pings."""

Translate: TypeAlias = Callable[[Message], str]
"""Puts a message into the reader's language."""

"""Who is asking, where and when."""

from msgspec import Struct

from bot.play.place import Place
from games.core import PlayerName
from games.core.languages import ENGLISH


class Person(Struct, frozen=True):
    id: int
    name: str


class Caller(Place, frozen=True, kw_only=True):
    """A person in a place. One who waits to host is stored, so the names of these fields and the place's are fixed."""

    person: Person
    moderator: bool = False  # has Manage Messages, or is in their own DM
    manager: bool = False  # has Manage Server, or is in their own DM
    roles: frozenset[int] = frozenset()
    language: str = ENGLISH  # for what this person alone reads

    @property
    def user(self) -> int:
        return self.person.id

    @property
    def who(self) -> PlayerName:
        return PlayerName(self.person.name)

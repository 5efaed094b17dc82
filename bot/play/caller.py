"""Who is asking, where and when."""

from msgspec import Struct

from games.core import PlayerName, Refusal, Text, TextList
from games.core.languages import ENGLISH

TURN_SECONDS = 120


class Settings(Struct, frozen=True, omit_defaults=True):
    """A server's own."""

    language: str | None = None  # if not Discord's language for the server
    games_off: frozenset[str] = frozenset()
    channels: dict[str, frozenset[int]] = {}  # for a game that is kept to some channels
    turn_seconds: int = TURN_SECONDS
    teacher_role: int | None = None


class Person(Struct, frozen=True):
    id: int
    name: str


class Caller(Struct, frozen=True, kw_only=True):
    person: Person
    server: int  # in a DM the person is their own server, and its manager
    channel: int
    now: float
    parent: int | None = None  # the channel that a thread is in
    moderator: bool = False  # has Manage Messages
    manager: bool = False  # has Manage Server
    roles: frozenset[int] = frozenset()
    bot_sees_channel: bool = True  # if not, it can only answer interactions here
    settings: Settings = Settings()
    language: str = ENGLISH  # for what this person alone reads
    shared_language: str = ENGLISH  # for what the channel reads

    @property
    def user(self) -> int:
        return self.person.id

    @property
    def who(self) -> PlayerName:
        return PlayerName(self.person.name)

    @property
    def in_dm(self) -> bool:
        return self.server == self.user

    def link(self, message: int | None = None) -> str:
        """The address of this channel, or of a message in it."""
        channel = f"https://discord.com/channels/{'@me' if self.in_dm else self.server}/{self.channel}"
        return f"{channel}/{message}" if message else channel

    def check_allowed(self, game: str) -> None:
        """Refuse a game that the server has turned off, or keeps to other channels."""
        name, channels = Text(f"{game}-name"), self.settings.channels.get(game)
        if game in self.settings.games_off:
            raise Refusal(Text("game-off", game=name))
        if channels and not channels & {self.channel, self.parent}:
            raise Refusal(Text("game-elsewhere", game=name, channels=channel_list(channels)))


def channel_list(channels: frozenset[int]) -> TextList:
    return TextList(tuple(Text("channel", id=str(channel)) for channel in sorted(channels)))

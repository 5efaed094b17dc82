"""Where and when something happens, with the settings that apply there; and who is asking."""

from datetime import date, datetime, time

from msgspec import Struct

from bot.play import time_zones
from bot.store import Database, Execute, Key, PlaceKind, Records, Session
from games.core import PlayerName, Refusal, Text, TextList
from games.core.decency import has_slur
from games.core.languages import ENGLISH

TURN_SECONDS = 120
DAILY_GRACE = 3600  # seconds


class Settings(Struct, frozen=True, omit_defaults=True):
    language: str | None = None  # if not Discord's language for the server
    games_off: frozenset[str] = frozenset()
    channels: dict[str, frozenset[int]] = {}  # for a game that is kept to some channels
    turn_seconds: int = TURN_SECONDS
    teacher_role: int | None = None
    time_zone: str = "UTC"
    filter_on: bool = True  # slurs are refused
    filter_words: frozenset[str] = frozenset()  # folded, and refused like slurs

    def local_time(self, timestamp: float) -> datetime:
        return datetime.fromtimestamp(timestamp, time_zones.clock(self.time_zone))

    def timestamp(self, day: date, hour: int = 0, minute: int = 0) -> float:
        """A time of the server's day. If summer time skips it, an hour later; if it comes twice, the first."""
        return datetime.combine(day, time(hour, minute), time_zones.clock(self.time_zone)).timestamp()


class Place(Struct, frozen=True, kw_only=True):
    """A channel at one instant, with its settings and what the bot may do there."""

    server: int  # whose scores and settings apply: a server's id, a user's in their own DM, or a group DM's
    channel: int
    now: float
    kind: PlaceKind = PlaceKind.SERVER
    parent: int | None = None  # the channel that a thread is in
    bot_sees_channel: bool = True  # if not, it can only answer interactions here
    can_post: bool = True  # can send a message with a picture, unasked
    can_make_threads: bool = False
    settings: Settings = Settings()
    shared_language: str = ENGLISH  # for what the channel reads

    @property
    def in_dm(self) -> bool:
        """Whether one person is alone with the bot."""
        return self.kind is PlaceKind.OWN_DM

    @property
    def today(self) -> date:
        return self.settings.local_time(self.now).date()

    def link(self, message: int | None = None, *, channel: int | None = None) -> str:
        """The address of this channel, or of another in the same server, or of a message there."""
        server = self.server if self.kind is PlaceKind.SERVER else "@me"
        address = f"https://discord.com/channels/{server}/{channel or self.channel}"
        return f"{address}/{message}" if message else address

    def link_text(self, message: int | None, *, channel: int | None = None) -> Text:
        """The same as `link`, for a message's text."""
        path = "/".join(str(part) for part in (channel or self.channel, message) if part)
        return (
            Text("link", path=f"{self.server}/{path}") if self.kind is PlaceKind.SERVER else Text("link.dm", path=path)
        )

    def counts_for_daily(self, day: str) -> bool:
        """A daily counts on its own day, and for an hour more."""
        return day in (self.settings.local_time(at).date().isoformat() for at in (self.now, self.now - DAILY_GRACE))

    def allows(self, game: str) -> bool:
        channels = self.settings.channels.get(game)
        return game not in self.settings.games_off and (not channels or bool(channels & {self.channel, self.parent}))

    def check_allowed(self, game: str) -> None:
        """Refuse a game that the server has turned off, or keeps to other channels."""
        name = Text(f"{game}-name")
        if game in self.settings.games_off:
            raise Refusal(Text("game-off", game=name))
        if not self.allows(game):
            raise Refusal(Text("game-elsewhere", game=name, channels=channel_list(self.settings.channels[game])))

    def check_decent(self, text: str) -> None:
        """Refuse text that others would see, if it holds a slur."""
        if self.settings.filter_on and not self.in_dm and has_slur(text, self.settings.filter_words):
            raise Refusal(Text("filtered"))


class Places:
    def __init__(self, database: Database) -> None:
        self.settings = Records(database, "settings", Settings)  # by server

    async def settings_of(self, server: int) -> Settings:
        return await self.settings.get(Key(server)) or Settings()

    def settings_in(self, execute: Execute, server: int) -> Settings:
        return self.settings.get_in(execute, Key(server)) or Settings()

    async def of(self, session: Session, now: float) -> Place:
        """A saved game's place, for when nobody has pressed anything."""
        return place_of(session, now, await self.settings_of(session.server))

    def of_in(self, execute: Execute, session: Session, now: float) -> Place:
        return place_of(session, now, self.settings_in(execute, session.server))


def place_of(session: Session, now: float, settings: Settings) -> Place:
    return Place(
        server=session.server,
        channel=session.channel,
        now=now,
        kind=session.kind,
        bot_sees_channel=session.can_post,
        can_post=session.can_post,
        settings=settings,
        shared_language=settings.language or session.language or ENGLISH,
    )


def channel_list(channels: frozenset[int]) -> TextList:
    return TextList(tuple(Text("channel", id=str(channel)) for channel in sorted(channels)))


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

"""What the players can see: each other, the messages and their files. Ids are text, as in Discord's JSON."""

import logging
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct, field

from games.core.folding import fold, tidy
from games.core.languages import LANGUAGES

log = logging.getLogger(__name__)

Json: TypeAlias = dict[str, Any]

BOT, SERVER, CHANNEL, ROLE, ADMIN = (str(10**17 + (number << 22)) for number in range(1, 6))
CHANNEL_NAME, ROLE_NAME = "games", "Helpers"
LOCALES = {language.locales[0]: code for code, language in LANGUAGES.items()}
MOST_PLAYERS, NAME_LIMIT, MOST_MESSAGES = 12, 32, 100
DISCORD_EPOCH = 1420070400000


class Declined(Exception):
    """The playground cannot do what a page asked. `key` names the words that say why."""

    def __init__(self, key: str, **details: str | int) -> None:
        self.key, self.details = key, details


class Player(Struct):
    id: str
    name: str
    locale: str = "en-US"
    has_role: bool = False
    admin: bool = False

    @property
    def dm(self) -> str:
        return str(int(self.id) + 1)


class File(Struct):
    name: str
    content: bytes
    key: str = field(default_factory=secrets.token_hex)  # only those who are shown the file learn its address

    @property
    def path(self) -> str:
        return f"/files/{self.key}"


class Message(Struct, kw_only=True):
    id: str
    channel: str
    author: str = BOT
    only_for: str | None = None
    asker: str | None = None  # the player whom it answers
    command: str = ""  # the command that it answers
    window: str = ""  # the window that it is for, if that is in the children's view
    thinking: bool = False
    content: str = ""
    components: list[Json] = []
    files: list[File] = []

    @property
    def sent_at(self) -> float:
        return ((int(self.id) >> 22) + DISCORD_EPOCH) / 1000

    def is_for(self, player: Player) -> bool:
        is_for_a_child = self.window and self.only_for
        return self.channel in (CHANNEL, player.dm) and self.only_for in (None, player.id) and not is_for_a_child


class Saved(Struct):
    players: list[Player] = field(
        default_factory=lambda: [Player(ADMIN, "Ann", admin=True), Player(str(int(ADMIN) + 2), "Bob")]
    )
    messages: list[Message] = []
    commands: list[Json] = []


class Room:
    def __init__(self, path: Path) -> None:
        self._path, self._last_id = path, 0
        saved = self._load()
        self.players = {player.id: player for player in saved.players}
        self.messages = {message.id: message for message in saved.messages}
        self.commands = saved.commands
        self.uploads: dict[str, File] = {}  # on their way to the bot
        self.status = "starting"  # the bot's: then "ready", or "stopped"
        self.watchers: set[Callable[[Message | None], None]] = set()
        self._unsaved = False

    def new_id(self) -> str:
        """A snowflake. The bot tells the newer of two boards by it."""
        self._last_id = max(self._last_id + 2, (int(time.time() * 1000) - DISCORD_EPOCH) << 22)
        return str(self._last_id)

    def changed(self, message: Message | None = None) -> None:
        """Tell every tab of a change to a message, or else to anything else."""
        self._unsaved = True
        for watcher in self.watchers:
            watcher(message)

    def set_status(self, status: str) -> None:
        self.status = status
        self.changed()

    def put(self, message: Message) -> None:
        self.messages[message.id] = message
        self.changed(message)
        neighbours = [
            other
            for other in self.messages.values()
            if (other.channel, other.window) == (message.channel, message.window)
        ]
        for old in neighbours[:-MOST_MESSAGES]:
            self.remove(old)

    def remove(self, message: Message) -> None:
        self.messages.pop(message.id, None)
        self.changed(message)

    def file(self, key: str) -> File | None:
        shown = (file for message in self.messages.values() for file in message.files if file.key == key)
        return next(shown, self.uploads.get(key))

    def set_player(
        self, id: str | None, name: str, locale: str, *, has_role: bool = False, admin: bool = False
    ) -> Player:
        """Change a player, or with no id add one. The first stays an admin."""
        name = tidy(name)
        if not fold(name) or len(name) > NAME_LIMIT:
            raise Declined("name-unfit", limit=NAME_LIMIT)
        if any(fold(other.name) == fold(name) and other.id != id for other in self.players.values()):
            raise Declined("name-taken", name=name)
        if id is None and len(self.players) >= MOST_PLAYERS:
            raise Declined("room-full", most=MOST_PLAYERS)
        if locale not in LOCALES or (id is not None and id not in self.players):
            raise Declined("not-understood")
        player = Player(id or self.new_id(), name, locale, has_role, admin or id == ADMIN)
        self.players[player.id] = player
        self.changed()
        return player

    def save(self) -> None:
        """Keep all but the private messages, which Discord does not keep either."""
        if not self._unsaved:
            return
        self._unsaved = False
        lasting = [message for message in self.messages.values() if not message.only_for and not message.thinking]
        draft = self._path.with_suffix(".new")
        try:
            draft.write_bytes(msgspec.msgpack.encode(Saved(list(self.players.values()), lasting, self.commands)))
            draft.replace(self._path)
        except OSError as error:
            log.warning("Cannot save the playground's players and messages in %s: %s.", self._path, error.strerror)

    def _load(self) -> Saved:
        try:
            return msgspec.msgpack.decode(self._path.read_bytes(), type=Saved)
        except FileNotFoundError:
            return Saved()
        except (OSError, msgspec.DecodeError):
            log.warning("Cannot read %s, so the channel starts empty. The games are kept elsewhere.", self._path)
            return Saved()

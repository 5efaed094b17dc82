"""The playground's one server: its players, threads and messages. Ids are text, as in Discord's JSON."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from msgspec import Struct, field

from bot.playground import components, storage
from bot.playground.components import Control, Json
from games.core.folding import fold, tidy
from games.core.languages import LANGUAGES

BOT, SERVER, CHANNEL, ROLE, ADMIN = (str(10**17 + (number << 22)) for number in range(1, 6))
CHANNEL_NAME = "games"
ROLE_NAME = "Helpers"
LOCALES = {language.locales[0]: code for code, language in LANGUAGES.items()}
DEFAULT_LOCALE = "en-US"
DISCORD_EPOCH = 1420070400000

NAME_LIMIT = 32
MOST_PLAYERS = 12  # at the computer itself; guests have a limit of their own
MOST_FORMER_NAMES = 20
MOST_THREADS = 100
MOST_MESSAGES = 100  # in each conversation
MOST_PRIVATE_MESSAGES = 20  # for each player or child, in each conversation
PRIVATE_SECONDS = 24 * 60 * 60  # an older private message does not outlive a restart


class Declined(Exception):
    """The playground cannot do what a page asked. `key` names the message that says why."""

    def __init__(self, key: str, **details: str | int) -> None:
        self.key = key
        self.details = details


def created_at(id: str) -> float:
    return ((int(id) >> 22) + DISCORD_EPOCH) / 1000


class Player(Struct):
    id: str
    name: str
    locale: str = DEFAULT_LOCALE
    has_role: bool = False
    admin: bool = False
    guest: bool = False  # plays from a device of their own
    former_names: list[str] = []  # by which older boards are found, if they ask to be forgotten

    @property
    def dm(self) -> str:
        return str(int(self.id) + 1)


class Thread(Struct):
    id: str
    name: str


class File(Struct):
    name: str
    content: bytes
    key: str = field(default_factory=secrets.token_hex)

    @property
    def path(self) -> str:
        return f"/files/{self.key}/{quote(self.name, safe='')}"


class Message(Struct, kw_only=True):
    id: str
    channel: str
    author: str = BOT
    only_for: str | None = None
    asker: str | None = None  # the player whom it answers
    command: str = ""  # the command that it answers
    reply_to: str | None = None  # the message whose button it answers
    window: str = ""  # the window that it answers, if that is in the children's view
    learner: str = ""  # in the children's view, the name that was last chosen on it
    thinking: bool = False
    content: str = ""
    components: list[Json] = []
    files: list[File] = []
    past_controls: list[Control] = []  # a page may still show these
    pings: list[str] = []  # the players whom it mentions, until they have read it
    nonce: str | None = None

    @property
    def is_notice(self) -> bool:
        """Whether it is a few private words, such as a refusal, and no board or file."""
        is_framed = any(part["type"] == components.CONTAINER for part in self.components)
        return bool(self.only_for) and not (is_framed or self.files or self.thinking)

    def belongs_to(self, player: Player) -> bool:
        return player.id in (self.author, self.only_for) or self.channel == player.dm

    def offers(self, control: Control) -> bool:
        return control in self.past_controls or control in components.controls(self.components)


def _first_players() -> list[Player]:
    return [Player(ADMIN, "Ann", admin=True), Player(str(int(ADMIN) + 2), "Bob")]


class Saved(Struct):
    players: list[Player] = field(default_factory=_first_players)
    commands: list[Json] = []
    threads: list[Thread] = []
    games_off: list[str] = []
    messages: list[Message] = []  # read from an older file, and moved to files of their own


class Room:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "room.msgpack"
        self._last_id = 0
        self._is_new = not self._path.exists()
        saved = storage.read(self._path, Saved) or Saved()
        self.players = {player.id: player for player in saved.players}
        self.threads = {thread.id: thread for thread in saved.threads}
        self.commands = saved.commands
        self.games_off = saved.games_off  # by their commands' names
        self.messages = storage.Folder(folder / "messages", Message)
        self.uploads: dict[str, File] = {}  # on their way to the bot
        self.origin = ""  # the address at which the bot reaches the playground
        self.status = "starting"  # the bot's: then "ready", or "stopped"
        self.watchers: set[Callable[[Message | None], None]] = set()
        if saved.messages:
            for message in saved.messages:
                self.messages.put(message.id, message)
            self.save()
        for message in list(self.messages.values()):
            if message.thinking or (message.only_for and time.time() - created_at(message.id) > PRIVATE_SECONDS):
                self.remove(message)

    def new_id(self) -> str:
        """A snowflake. The bot tells the newer of two boards by it."""
        self._last_id = max(self._last_id + 2, (int(time.time() * 1000) - DISCORD_EPOCH) << 22)
        return str(self._last_id)

    def changed(self, message: Message | None = None) -> None:
        """Tell every tab that a message has changed. With no message, something else has."""
        for watcher in self.watchers:
            watcher(message)

    def save(self) -> None:
        """Call this after a change to the players, threads or commands."""
        saved = Saved(list(self.players.values()), self.commands, list(self.threads.values()), self.games_off)
        storage.write(self._path, saved)
        self.changed()

    def greet(self, locale: str) -> None:
        """A new playground speaks the language of the first browser that opens it."""
        if self._is_new:
            self._is_new = False
            for player in self.players.values():
                if not player.guest:
                    player.locale = locale
            self.save()

    def set_status(self, status: str) -> None:
        self.status = status
        self.changed()

    def is_shared(self, channel: str) -> bool:
        """Whether it is the channel or one of its threads, and so no DM."""
        return channel == CHANNEL or channel in self.threads

    def put(self, message: Message) -> None:
        is_new = message.id not in self.messages
        self.messages.put(message.id, message)
        self.changed(message)
        if is_new:
            self._drop_oldest_beside(message)
        if message.pings:
            self.changed()

    def _drop_oldest_beside(self, message: Message) -> None:
        def audience(message: Message) -> tuple[str, ...]:
            return (message.channel, message.only_for, message.window) if message.only_for else (message.channel,)

        alike = [other for other in self.messages.values() if audience(other) == audience(message)]
        limit = MOST_PRIVATE_MESSAGES if message.only_for else MOST_MESSAGES
        for old in alike[:-limit]:
            self.remove(old)

    def remove(self, message: Message) -> None:
        self.messages.remove(message.id)
        self.changed(message)
        if message.pings:
            self.changed()

    def remove_where(self, test: Callable[[Message], object]) -> None:
        for message in list(filter(test, self.messages.values())):
            self.remove(message)

    def mark_read(self, player: Player, channel: str) -> None:
        for message in self.messages.values():
            if message.channel == channel and player.id in message.pings:
                message.pings.remove(player.id)
                self.messages.put(message.id, message)
                self.changed()

    def add_thread(self, name: str) -> Thread:
        thread = Thread(self.new_id(), name)
        self.threads[thread.id] = thread
        if len(self.threads) > MOST_THREADS:
            oldest = next(iter(self.threads))
            self.remove_where(lambda message: message.channel == oldest)
            del self.threads[oldest]
        self.save()
        return thread

    def player_named(self, name: str) -> Player | None:
        return next((player for player in self.players.values() if fold(player.name) == fold(tidy(name))), None)

    def put_player(self, player: Player) -> None:
        """Add a player, or change one. The first stays an admin."""
        player.name = tidy(player.name)
        player.admin |= player.id == ADMIN
        others = [other for other in self.players.values() if other.id != player.id]
        if not fold(player.name) or len(player.name) > NAME_LIMIT:
            raise Declined("name-unfit", limit=NAME_LIMIT)
        if self.player_named(player.name) in others:
            raise Declined("name-taken", name=player.name)
        if not player.guest and sum(not other.guest for other in others) >= MOST_PLAYERS:
            raise Declined("room-full", most=MOST_PLAYERS)
        if player.locale not in LOCALES:
            raise Declined("not-understood")
        if old := self.players.get(player.id):
            player.former_names = [name for name in dict.fromkeys([*old.former_names, old.name]) if name != player.name]
            del player.former_names[:-MOST_FORMER_NAMES]
        self.players[player.id] = player
        self.save()

    def remove_player(self, player: Player) -> None:
        self.remove_where(lambda message: message.belongs_to(player))
        del self.players[player.id]
        self.save()

"""The phones and tablets that have been let in, and the key that lets in more."""

import hashlib
import secrets
from pathlib import Path

from msgspec import Struct, field

from bot.playground import storage
from bot.playground.room import Declined, Player, Room

MOST_GUESTS = 50


def new_key() -> str:
    return secrets.token_urlsafe(12)


def device_id(cookie: str) -> str:
    """Only a hash of a device's cookie is stored or shown."""
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


class Saved(Struct):
    key: str = field(default_factory=new_key)
    devices: dict[str, str | None] = {}  # each device's player; a tablet in the children's view has none


class Guests:
    def __init__(self, room: Room, folder: Path) -> None:
        self._room = room
        self._path = folder / "guests.msgpack"
        saved = storage.read(self._path, Saved) or Saved()
        self.key = saved.key
        self.devices = saved.devices
        self.origin = ""  # the address on the network, if the playground is shared

    def open_at(self, origin: str) -> None:
        self.origin = origin
        self._save()

    @property
    def link(self) -> str:
        return f"{self.origin}/?key={self.key}"

    def admits(self, device: str, key: str) -> bool:
        """A guest who has joined stays in when the key changes."""
        return device in self.devices or secrets.compare_digest(key.encode(errors="replace"), self.key.encode())

    def player(self, device: str) -> Player | None:
        return self._room.players.get(self.devices.get(device) or "")

    def has_place_for(self, device: str) -> bool:
        return device in self.devices or len(self.devices) < MOST_GUESTS

    def add_tablet(self, device: str) -> None:
        if device not in self.devices and self.has_place_for(device):
            self.devices[device] = None
            self._save()

    def name(self, device: str, name: str, locale: str) -> None:
        """Give a device its player, or rename the one that it has."""
        if not self.has_place_for(device):
            raise Declined("guests-full", most=MOST_GUESTS)
        known = self.player(device)
        player = Player(known.id if known else self._room.new_id(), name, locale, guest=True)
        self._room.put_player(player)
        self.devices[device] = player.id
        self._save()

    def remove(self, device: str) -> None:
        """The key changes too, or the guest could come straight back."""
        player = self.player(device)
        self.devices.pop(device, None)
        self.change_key()
        if player:
            self._room.remove_player(player)

    def change_key(self) -> None:
        self.key = new_key()
        self._save()

    def _save(self) -> None:
        storage.write(self._path, Saved(self.key, self.devices))
        self._room.changed()

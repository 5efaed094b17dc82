"""A race that the children's view can join.

The children share the admin's account, but a match needs a player for each. So each races as a guest of their name.
"""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bot.playground import components, storage
from bot.playground.client import Client
from bot.playground.gateway import Gateway, Interaction
from bot.playground.kids import KidsCommands
from bot.playground.room import ADMIN, Declined, Message, Player, Room
from bot.tasks import Tasks

MATCH = re.compile(r"match:(\d+):\d+:(\w+)")
JOIN = re.compile(r"table:\d+:join")
PLAY = re.compile(r"match:\d+:\d+:play")


class Saved(Struct):
    match: str = ""
    board: str = ""  # the id of its newest message
    racers: dict[str, str] = {}  # by window: the player
    dealt: dict[str, str] = {}  # by window: the "Play" button that was last pressed for it


def _control(message: Message | None, pattern: re.Pattern[str]) -> re.Match[str] | None:
    ids = (id for id, _ in components.controls(message.components if message else []))
    return next(filter(None, map(pattern.fullmatch, ids)), None)


class ClassRace:
    def __init__(self, room: Room, gateway: Gateway, commands: KidsCommands | None, folder: Path) -> None:
        self._room = room
        self._gateway = gateway
        self._command = commands and commands.race
        self._learner = re.compile(commands.learner if commands else "")
        self._erase = re.compile(commands.erase if commands else "")
        self._path = folder / "race.msgpack"
        self._race = storage.read(self._path, Saved) or Saved()
        self._way_in = self._find_way_in()
        self._presses = Tasks()
        room.watchers.add(self._follow)

    def status(self, window: str) -> str:
        """For a window's button: "open" if a touch would join the race, "waiting" for its start, or else empty."""
        if not self._way_in or self._race.dealt.get(window) == self._way_in:
            return ""
        if window in self._race.racers:
            return "open" if PLAY.fullmatch(self._way_in) else "waiting"
        return "" if self._learner_at(window) is None else "open"

    def note_press(self, press: Interaction) -> None:
        card, found = self._card_from(press), self._learner.fullmatch(press.control)
        if card and found and card.learner != found[1]:
            card.learner = found[1]
            self._room.messages.put(card.id, card)
            self._room.changed()

    def erased_by(self, press: Interaction) -> Player | None:
        """The racer of a learner whose results this press has deleted."""
        found = self._erase.fullmatch(press.control)
        return self._room.player_named(self._guest_name(found[1])) if found and self._card_from(press) else None

    def offer_again(self, window: str) -> None:
        """For a child who has left their card, or never got it."""
        if self._way_in:
            self._race.dealt.pop(window, None)
            self._save()

    async def join(self, window: str, unnamed: str) -> None:
        """`unnamed` is the name of a racer on an account that has no learners."""
        if self.status(window) != "open":
            raise Declined("message-gone")
        racer = self._room.players.get(self._race.racers.get(window, ""))
        await self._press(window, racer or self._guest_named(self._learner_at(window) or unnamed))

    async def _press(self, window: str, racer: Player) -> None:
        board, control, race = self._room.messages.get(self._race.board), self._way_in, self._race
        if not (board and control):
            return
        press = await Client(self._room, self._gateway, racer, window).press(board, control, None)
        answer = press.answer_in(self._room)
        if not (answer and answer.is_notice):
            race.racers[window] = racer.id
            if PLAY.fullmatch(control):
                race.dealt[window] = control
            self._save()

    def _card_from(self, press: Interaction) -> Message | None:
        answer = press.answer_in(self._room)
        return answer if answer and not answer.is_notice else None

    def _cards(self, window: str) -> list[Message]:
        """Newest first."""
        cards = (one for one in self._room.messages.values() if one.window == window and not one.is_notice)
        return sorted(cards, key=lambda card: -int(card.id))

    def _learner_at(self, window: str) -> str | None:
        """None while a name is still to be picked, and empty on an account that has no learners."""
        for card in self._cards(window):
            if card.learner:
                return card.learner
            if (found := _control(card, self._learner)) and found[1]:
                return None
        return ""

    def _guest_name(self, learner: str) -> str:
        """A player at the computer may have the name already."""
        names = (f"{learner} ({number})" if number > 1 else learner for number in count(1))
        return next(name for name in names if (namesake := self._room.player_named(name)) is None or namesake.guest)

    def _guest_named(self, learner: str) -> Player:
        name = self._guest_name(learner)
        player = self._room.player_named(name) or Player(self._room.new_id(), name, guest=True)
        player.locale = self._room.players[ADMIN].locale
        self._room.put_player(player)
        return player

    def _follow(self, message: Message | None) -> None:
        """A race is the match that the teacher's command began, or its rematch."""
        if message is None or message.only_for:
            return
        race, board = self._race, self._race.board
        if (found := _control(message, MATCH)) and int(message.id) > int(race.board or 0):
            is_lobby = found[2] == "begin"
            if found[1] == race.match:
                race.board = message.id
            elif is_lobby and (message.command == self._command or message.reply_to == race.board):
                race = self._race = Saved(found[1], message.id)
        if message.id == race.board and (board, self._way_in) != (race.board, way_in := self._find_way_in()):
            if PLAY.fullmatch(self._way_in) and self._way_in != way_in:
                self._show_places(self._way_in.replace(":play", ":watch"))
            self._way_in = way_in
            self._deal_cards()
            self._save()

    def _find_way_in(self) -> str:
        board = self._room.messages.get(self._race.board)
        found = _control(board, PLAY) or _control(board, JOIN)
        return found[0] if found else ""

    def _deal_cards(self) -> None:
        """Press "Play" for those who are waiting, so that all start together."""
        for window, id in self._race.racers.items():
            racer = self._room.players.get(id)
            if racer and PLAY.fullmatch(self._way_in) and self._race.dealt.get(window) != self._way_in:
                self._race.dealt[window] = self._way_in
                self._presses.start(self._deal(window, racer))

    async def _deal(self, window: str, racer: Player) -> None:
        try:
            await self._press(window, racer)
        except Declined:
            self.offer_again(window)

    def _show_places(self, watch: str) -> None:
        """The bot can change a private card only when it is pressed, so press "Watch" on each that is still in view."""
        for window, id in self._race.racers.items():
            racer, card = self._room.players.get(id), next(iter(self._cards(window)), None)
            if racer and card and card.only_for == id:
                self._presses.start(self._refresh(window, racer, card, watch))

    async def _refresh(self, window: str, racer: Player, card: Message, watch: str) -> None:
        with suppress(Declined):
            offering = replace(card, past_controls=[(watch, None)])
            await Client(self._room, self._gateway, racer, window).press(offering, watch, None)

    def _save(self) -> None:
        storage.write(self._path, self._race)
        self._room.changed()

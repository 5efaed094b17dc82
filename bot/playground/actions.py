"""What each of a page's requests does."""

from dataclasses import dataclass

from bot.play.custom_ids import Route, custom_id
from bot.playground import commands, requests, views
from bot.playground.class_race import ClassRace
from bot.playground.client import Client
from bot.playground.components import Json
from bot.playground.forgetting import Forgetting
from bot.playground.gateway import Gateway, Interaction
from bot.playground.guests import Guests
from bot.playground.kids import KidsView, PinNeeded
from bot.playground.room import ADMIN, CHANNEL, Declined, Message, Player, Room
from bot.playground.runner import Runner
from bot.playground.viewer import Guest, Host, Viewer


@dataclass
class Actions:
    room: Room
    gateway: Gateway
    runner: Runner
    kids: KidsView
    guests: Guests
    forgetting: Forgetting
    race: ClassRace

    async def perform(self, viewer: Viewer, request: requests.AnyRequest) -> Json:
        if not (viewer.is_admitted and viewer.may(request)):
            raise Declined("kids-only" if viewer.in_kids_view else "host-only")
        match request:
            case requests.Run():
                return await self._run(viewer, request)
            case requests.Press():
                return await self._press(viewer, request)
            case requests.Submit():
                return await self._submit(viewer, request)
            case requests.Say():
                await self._client(viewer).say(_channel(viewer, request.channel), request.text.strip())
            case requests.Dismiss():
                if (message := self._message(viewer, request.message)).only_for:
                    self.room.remove(message)
            case requests.Read():
                self.room.mark_read(self._client(viewer).player, request.channel)
            case requests.Kids() if viewer.in_kids_view:
                return await self._start_lessons(viewer)
            case requests.Race() if viewer.in_kids_view:
                await self.race.join(viewer.window, self._tablet_name(viewer))
            case requests.Join() if isinstance(viewer, Guest):
                self.guests.name(viewer.device, request.name, request.locale)
            case _ if isinstance(viewer, Host):
                return await self._perform_for_host(viewer, request)
        return {}

    async def _perform_for_host(self, host: Host, request: requests.AnyRequest) -> Json:
        match request:
            case requests.Switch():
                host.chosen = request.player
                self.room.changed()
            case requests.Name():
                return await self._name(request)
            case requests.RemovePlayer() if request.player != ADMIN and (
                player := self.room.players.get(request.player)
            ):
                if device := self.guests.device_of(player):  # at once, even if the bot is away
                    self.guests.remove(device)
                await self.forgetting.remove_player(player)
            case requests.RemoveTablet():
                self.guests.remove(request.device)
            case requests.HandBack():
                self.guests.hand_back(request.player, request.device, allow=request.allow)
            case requests.ChangeKey():
                self.guests.change_key()
            case requests.Kids():
                self.kids.enter()
            case requests.Leave():
                return self._ask_for_pin(await self.kids.leave(self._pin_owner()))
            case requests.Restart():
                self.runner.start()
        return {}

    async def _run(self, viewer: Viewer, request: requests.Run) -> Json:
        client, channel = self._client(viewer), _channel(viewer, request.channel)
        result = self._result(await client.run(channel, request.command, request.options, request.focus))
        if request.command.startswith("settings ") and not request.focus:
            await self._find_games_off(client.unseen)
        return result

    async def _press(self, viewer: Viewer, request: requests.Press) -> Json:
        message = self._message(viewer, request.message)
        press = await self._client(viewer, message.only_for).press(message, request.control, request.value)
        if viewer.in_kids_view:
            self.race.note_press(press)
        elif (racer := self.race.erased_by(press)) and not self.guests.device_of(racer):
            await self.forgetting.remove_player(racer)
        return self._result(press)

    def _tablet_name(self, viewer: Viewer) -> str:
        """The computer itself is number 0."""
        number = list(self.guests.devices).index(viewer.device) + 1 if isinstance(viewer, Guest) else 0
        return views.words_for(self.room.players[ADMIN].locale)["tablet"].format(number=number)

    async def _find_games_off(self, client: Client) -> None:
        """They are those that the bot's own menu leaves out."""
        if menu := (await client.run(CHANNEL, "play", {})).answer_in(self.room):
            self.room.remove(menu)
            starts = [name for name in commands.offered(self.room, client.player, CHANNEL) if name.endswith(" start")]
            self.room.games_off = [
                name for name in starts if not menu.offers((custom_id(Route.MENU, name.split()[0]), None))
            ]
            self.room.save()

    async def _name(self, request: requests.Name) -> Json:
        """An admin can remove the PIN, so giving anyone more rights takes it. The page then asks again."""
        old = self._local_player(request.player) if request.player else Player(self.room.new_id(), "")
        gains_rights = request.admin > old.admin or request.role > old.has_role
        if gains_rights and (needed := await self.kids.pin_needed(self._pin_owner())):
            return self._ask_for_pin(needed)
        self.room.put_player(Player(old.id, request.name, request.locale, request.role, request.admin))
        return {"player": old.id}

    def _pin_owner(self) -> Client:
        return Client(self.room, self.gateway, self.room.players[ADMIN])

    def _client(self, viewer: Viewer, addressee: str | None = None) -> Client:
        """In the children's view, what was sent to a racer is answered as that racer."""
        is_racer = viewer.in_kids_view and addressee not in (None, ADMIN)
        if (player := self.room.players.get(addressee or "") if is_racer else viewer.player) is None:
            raise Declined("not-understood")
        return Client(self.room, self.gateway, player, viewer.window if viewer.in_kids_view else "")

    def _local_player(self, id: str) -> Player:
        player = self.room.players.get(id)
        if player is None or player.guest:
            raise Declined("not-understood")
        return player

    def _message(self, viewer: Viewer, id: str) -> Message:
        message = self.room.messages.get(id)
        if message is None or not viewer.sees(message):
            raise Declined("message-gone")
        return message

    async def _start_lessons(self, viewer: Viewer) -> Json:
        """An adult who has just opened the view is warned if no PIN guards it."""
        client = self._client(viewer)
        just_opened = isinstance(viewer, Host) and not any(map(viewer.sees, self.room.messages.values()))
        result = self._result(await self.kids.start(client))
        self.race.offer_again(viewer.window)
        if just_opened and not await self.kids.has_pin(client):
            result["warning"] = "kids-no-pin"
        return result

    async def _submit(self, viewer: Viewer, request: requests.Submit) -> Json:
        opener = self.gateway.interactions.get(request.form)
        if isinstance(viewer, Host) and self.kids.is_pin_check(self._pin_owner(), opener):
            return self._ask_for_pin(await self.kids.give_pin(self._pin_owner(), opener, request.answers))
        return self._result(
            await self._client(viewer, opener.player if opener else None).submit(opener, request.answers)
        )

    def _ask_for_pin(self, needed: PinNeeded | None) -> Json:
        return self._result(needed.form) | {"reason": needed.reason} if needed else {}

    def _result(self, interaction: Interaction) -> Json:
        if form := interaction.form:
            return {"form": form | {"id": interaction.id}, "masked": self.kids.asks_for_pin(form)}
        if interaction.choices is not None:
            return {"choices": interaction.choices}
        return {"message": interaction.latest} if interaction.answer_in(self.room) else {}


def _channel(viewer: Viewer, id: str) -> str:
    if not viewer.can_visit(id):
        raise Declined("not-understood")
    return id

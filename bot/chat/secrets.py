"""Taking a secret from a player, by DM or through a form: to host a game, for a match, or as a move."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.boards import Boards
from bot.chat.callers import Callers
from bot.chat.channels import Channels
from bot.chat.publisher import Publisher
from bot.chat.responder import Responder
from bot.chat.starter import Starter
from bot.play.custom_ids import Route, custom_id, parse_fields
from bot.play.engine import Engine
from bot.play.match.options import game_options
from bot.play.place import Caller, Place
from bot.play.start import StartRequest
from bot.play.times import relative_time
from bot.play.update import Update
from bot.store import Key, Records, Session, StoreUnavailable
from games.core import Button, Code, Refusal, Screen, Style, Text

CANCEL = "cancel"
WAIT_SECONDS = 10 * 60  # within the 15 minutes that an interaction's token lasts


class HostRequest(Struct, frozen=True):
    """A person's latest request to host. It is stored, because their DM may reach another process, or a later one."""

    interaction: int
    token: str  # posts the board even where the bot may not send messages
    game: str
    caller: Caller
    options: dict[str, str]
    clue: str

    @property
    def ends_at(self) -> float:
        return self.caller.now + WAIT_SECONDS

    @property
    def button(self) -> Button:
        return Button(Text(f"{self.game}-enter-secret"), custom_id(Route.SECRET, self.interaction), style=Style.MAIN)


class Draft(Struct, frozen=True):
    """What was typed into a form, and refused."""

    form: str  # its custom id
    typed: list[str]


class Secrets:
    def __init__(
        self,
        engine: Engine,
        starter: Starter,
        boards: Boards,
        publisher: Publisher,
        channels: Channels,
        callers: Callers,
    ) -> None:
        self._engine = engine
        self._starter = starter
        self._boards = boards
        self._publisher = publisher
        self._channels = channels
        self._callers = callers
        self._requests = Records(engine.database, "secret-wait", HostRequest)  # by user
        self._drafts = Records(engine.database, "secret-form-draft", Draft)  # by user

    # To host a game

    async def ask(self, responder: Responder, game: str, options: Mapping[str, str], clue: str = "") -> None:
        """Ask the caller for a secret, and start the game when it comes."""
        caller = responder.caller
        provider = self._engine.games[game]
        request = StartRequest(caller, options, clue=clue)
        if not provider.can_be_hosted:
            raise Refusal(Text("button-unknown"))
        if caller.in_dm:
            raise Refusal(Text("needs-company"))
        caller.check_allowed(game)
        caller.check_decent(clue)
        async with self._starter.offering_other_places(game, request, hosted=True):
            await self._starter.check_place(request)
        wait = HostRequest(responder.interaction.id, responder.token, game, caller, dict(options), clue)
        await self._requests.put(Key(user=caller.user), wait, expires_at=wait.ends_at)
        if not caller.bot_sees_channel:  # the board would be a reply to a private message, and a DM may not get through
            await self._open_form(responder, game, request, wait.button)
            return
        dm = Button(Text("open-dm"), await self._channels.dm_link(caller.user), style=Style.LINK)
        cancel = Button(Text("cancel"), custom_id(Route.SECRET, wait.interaction, CANCEL))
        lines = [provider.secret_prompt(request), Text("host-until", ends=relative_time(wait.ends_at))]
        await responder.send_private(Screen(lines, rows=[[wait.button, dm, cancel]], accent=provider.game.accent))

    async def host_request(self, user: int) -> HostRequest | None:
        """It may have run out."""
        return await self._requests.get(Key(user=user))

    async def host_by_form(self, responder: Responder, rest: str) -> None:
        """The route `secret`: the button that opens the form, the form's answer, and "Cancel"."""
        interaction, action = parse_fields(rest, 2)
        caller = responder.caller
        wait = await self.host_request(caller.user)
        if wait is None or str(wait.interaction) != interaction or caller.now > wait.ends_at:
            raise Refusal(Text("wait-over"))
        if action == CANCEL:
            await self._requests.put(Key(user=caller.user), None)
            await responder.edit_or_send_private(Screen([Text("hosting-cancelled")]))
            return
        if not responder.form_values:
            await self._open_form(responder, wait.game, StartRequest(caller, wait.options, clue=wait.clue), wait.button)
            return
        async with self._keeping_draft(responder, wait.button):
            request, place, update = await self._host(wait, caller, *[*responder.form_values, wait.clue][:2])
        await self._starter.show(responder, request, place, update)

    async def host_by_dm(self, wait: HostRequest, typed: str, now: float) -> Screen:
        """Start the game, and return the reply to the DM."""
        caller = await self._callers.with_settings(replace(wait.caller, now=now))
        try:
            request, place, update = await self._host(wait, caller, typed, wait.clue)
        except Refusal as refusal:
            return Screen([refusal.reason, Text("still-waiting", ends=relative_time(wait.ends_at))], rows=refusal.rows)
        board = await self._publisher.post(place, update, token=wait.token if place is caller else None)
        taken = Text("secret-taken" if board else "secret-taken-unshown", secret=Code(request.secret or ""))
        return Screen([taken, Text("secret-can-change")], rows=[[_link(place, board)]])

    async def _host(
        self, wait: HostRequest, caller: Caller, typed: str, clue: str
    ) -> tuple[StartRequest, Place, Update]:
        request = self._engine.setup.with_secret(wait.game, StartRequest(caller, wait.options, clue=clue), typed)
        place, update = await self._starter.start(wait.game, request)
        with suppress(StoreUnavailable):  # the game has begun, whether or not this can be saved
            await self._requests.put(Key(user=caller.user), None)
        return request, place, update

    # For a match or a game that is under way

    async def give_by_form(self, responder: Responder, match: Session) -> None:
        """The button "Enter secret", and its form's answer."""
        caller = responder.caller
        game = self._engine.load(match, caller).game_to_host(caller)
        button = Button(Text("match-button.secret"), custom_id(Route.MATCH, match.id, 0, "secret"), style=Style.MAIN)
        if not responder.form_values:
            await self._open_form(responder, game, StartRequest(caller, game_options(match.options)), button)
            return
        async with self._keeping_draft(responder, button):
            update = await self._engine.give_secret(caller, match, *responder.form_values[:2])
        await self._boards.show_aside(responder, update)

    async def give_by_dm(self, writer: Caller, session: Session, typed: str) -> Screen:
        """Returns the reply to the DM."""
        caller = await self._engine.caller_at(session, writer)
        try:
            update = await self._engine.give_secret(caller, session, typed)
        except Refusal as refusal:
            game = self._engine.load(session, caller).secret_wanted_from(caller.user)  # its time may just have run out
            return Screen([refusal.reason, *([Text("send-another", game=Text(f"{game}-name"))] if game else [])])
        board = await self._publisher.show(update, caller)
        reply = update.private_reply if isinstance(update.private_reply, Screen) else Screen([Text("done")])
        return replace(reply, rows=[[_link(caller, board)]])

    # Forms

    async def _open_form(self, responder: Responder, game: str, request: StartRequest, button: Button) -> None:
        """Open the form that `button` stands for. It holds whatever was last refused in it."""
        form = self._engine.games[game].secret_form(request)
        draft = await self._drafts.get(Key(user=responder.caller.user))
        fields = list(form.fields)
        if draft and draft.form == button.action:
            for number, value in enumerate(draft.typed[: len(fields)]):
                fields[number] = replace(fields[number], value=value)
        await responder.open_form(replace(form, action=button.action, fields=fields))

    @asynccontextmanager
    async def _keeping_draft(self, responder: Responder, button: Button) -> AsyncIterator[None]:
        """If a form's answer is refused, keep it, and offer the form again."""
        caller = responder.caller
        key = Key(user=caller.user)
        try:
            yield
        except Refusal as refusal:
            draft = Draft(button.action, responder.form_values)
            with suppress(StoreUnavailable):
                await self._drafts.put(key, draft, expires_at=caller.now + WAIT_SECONDS)
            raise Refusal(refusal.reason, *refusal.rows, [button]) from None
        with suppress(StoreUnavailable):
            if await self._drafts.get(key):
                await self._drafts.put(key, None)


def _link(place: Place, board: int | None) -> Button:
    return Button(Text("go-to-game"), place.link(board), style=Style.LINK)

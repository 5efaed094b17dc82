"""Taking a secret from a host, for a single game or for a match."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.responder import Responder
from bot.play.start import GameProvider, StartRequest
from bot.store import Database, Key, Records, StoreUnavailable
from games.core import Button, Refusal, Text
from games.core.decency import gives_away

DRAFT_SECONDS = 10 * 60


class Draft(Struct, frozen=True):
    """What was typed into a form, and refused."""

    form: str  # its custom id
    values: list[str]


class SecretForms:
    def __init__(self, database: Database, providers: Mapping[str, GameProvider]) -> None:
        self._providers = providers
        self._drafts = Records(database, "secret-draft", Draft)  # by user

    def with_secret(self, game: str, request: StartRequest, typed: str) -> StartRequest:
        """The request with the secret that was typed, or a `Refusal`."""
        secret = self._providers[game].read_secret(request, typed)
        request.caller.check_decent(secret)
        request.caller.check_decent(request.clue)
        if gives_away(request.clue, secret):
            raise Refusal(Text("clue-gives-away"))
        return replace(request, secret=secret)

    async def open(self, responder: Responder, game: str, request: StartRequest, button: Button) -> None:
        """Open the form that `button` stands for. It holds whatever was last refused in it."""
        form = self._providers[game].secret_form(request)
        draft = await self._drafts.get(Key(user=responder.caller.user))
        fields = list(form.fields)
        if draft and draft.form == button.action:
            for number, value in enumerate(draft.values[: len(fields)]):
                fields[number] = replace(fields[number], value=value)
        await responder.open_form(replace(form, action=button.action, fields=fields))

    @asynccontextmanager
    async def keeping_draft(self, responder: Responder, button: Button) -> AsyncIterator[None]:
        """If a form's answer is refused, keep it, and offer the form again."""
        caller = responder.caller
        key = Key(user=caller.user)
        try:
            yield
        except Refusal as refusal:
            draft = Draft(button.action, responder.form_values)
            with suppress(StoreUnavailable):
                await self._drafts.put(key, draft, expires_at=caller.now + DRAFT_SECONDS)
            raise Refusal(refusal.reason, *refusal.rows, [button]) from None
        with suppress(StoreUnavailable):
            if await self._drafts.get(key):
                await self._drafts.put(key, None)

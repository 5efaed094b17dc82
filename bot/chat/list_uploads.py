"""Making a list from a file or from pasted text, and the buttons under the answer."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import accumulate
from pathlib import PurePosixPath
from typing import NamedTuple

import discord
import msgspec
from msgspec.structs import replace

from bot.chat.responder import Responder
from bot.chat.uploads import read_upload
from bot.play.custom_ids import custom_id, parse_fields, parse_id
from bot.play.engine import Engine
from bot.play.list_verdict import Intake, Verdict, judge
from bot.play.place import Caller
from bot.play.privacy.pins import PinStore
from bot.play.times import DAY
from bot.screens import lists as screens
from bot.store import Execute, Key, Records
from games.core import Button, Download, Field, Form, Message, Refusal, Screen, Text, in_rows
from games.core.drawing.colours import BAD, SLATE
from games.core.folding import fold, shorten, tidy
from games.core.languages import LANGUAGES
from games.core.lists import WordList
from games.core.lists.formats import MOST_BYTES
from games.core.lists.model import NAME_LIMIT
from games.core.lists.table import Role, Table

PASTE_LIMIT = 4000  # Discord's
ROOM = 3500  # characters for the verdict, of a message's 4,000
MOST_KEPT = 10  # of one person's uploads


class Upload(msgspec.Struct, frozen=True):
    """What the buttons need, kept for a day."""

    name: str
    language: str
    skip_bad: bool
    table: Table = Table([], [])
    before: WordList | None = None
    made: str = ""  # a digest of the list that it made, if it has


class Examined(NamedTuple):
    upload: Upload
    verdict: Verdict | None = None  # None while the columns are unclear
    lines: Sequence[Message] = ()  # as many of the verdict's as fit a message
    problems: Download | None = None  # if those leave some out


class ListUploads:
    """One command's uploads. `admit` refuses those who may not use it, and is asked again at each press."""

    def __init__(
        self,
        engine: Engine,
        route: str,
        intake: Intake,
        admit: Callable[[Responder], Awaitable[object]],
        next_steps: Callable[[WordList], Sequence[Button]] = lambda _: (),
    ) -> None:
        self.route = route
        self._engine = engine
        self._intake = intake
        self._admit = admit
        self._next_steps = next_steps
        self._uploads = Records(engine.database, route, Upload)
        self._pins = PinStore(engine.database, engine.workers)

    async def begin(
        self, responder: Responder, file: discord.Attachment | None, name: str, language: str, *, skip_bad: bool = True
    ) -> None:
        """With no file, it opens a form to paste into."""
        await self._admit(responder)
        if file is None:
            text = Field(Text("list-form.text"), PASTE_LIMIT, Text("list-form.example"), long=True)
            fields = [text, Field(Text("list-form.name"), NAME_LIMIT, value=name)]
            action = custom_id(self.route, 0, "paste", language, int(skip_bad))
            await responder.open_form(Form(Text("list-form"), action, fields))
            return
        name = _first_name(name, PurePosixPath(file.filename).stem.replace("_", " "))
        examine = await self._examiner(responder, Upload(name, language, skip_bad))
        workers, user = self._engine.workers, responder.caller.user
        examined = await read_upload(workers, user, file, MOST_BYTES, lambda data: examine(self._intake.table(data)))
        await self._answer(responder, responder.interaction.id, examined)

    async def pressed(self, responder: Responder, address: str) -> None:
        await self._admit(responder)
        number, action, *fields = parse_fields(address, 4)
        if action == "paste":
            await self._pasted(responder, *fields)
            return
        id = parse_id(number)
        upload = await self._uploads.get(_key(responder.caller, id))
        if upload is None:
            raise Refusal(Text("list-upload-gone"))
        if action == "undo":
            await self._undo(responder, id, upload)
            return
        examine = await self._examiner(responder, replace(upload, skip_bad=upload.skip_bad or action == "skip"))
        table = _changed(upload.table, action, *fields)
        await self._answer(responder, id, await self._engine.workers.run(responder.caller.user, lambda: examine(table)))

    async def _pasted(self, responder: Responder, language: str, skip_bad: str) -> None:
        if language not in LANGUAGES or len(responder.form_values) != 2:
            raise Refusal(Text("button-unknown"))
        text, name = responder.form_values
        content = text.encode("utf-8-sig", "replace")
        examine = await self._examiner(responder, Upload(_first_name(name), language, skip_bad == "1"))
        examined = await self._engine.workers.run(responder.caller.user, lambda: examine(self._intake.table(content)))
        await self._answer(responder, responder.interaction.id, examined)

    async def _examiner(self, responder: Responder, upload: Upload) -> Callable[[Table], Examined]:
        """The slow part, for a worker. It is one job with the reading, so that an upload is not refused half way."""
        caller, translator = responder.caller, responder.translator
        old = upload.before if upload.made else await self._engine.lists.get(caller.server, upload.name)
        if old and old.by_teacher:
            await self._pins.check_unlocked(caller)
        onto = WordList(upload.name, upload.language, old.entries if old and self._intake.by_teacher else ())

        def examine(table: Table) -> Examined:
            read = replace(upload, table=table)
            if not table.is_clear:
                return Examined(read)
            verdict = judge(table, self._intake, onto, self._engine.games.values(), skip_bad=upload.skip_bad)
            lengths = accumulate(len(translator.markdown(line)) + 1 for line in verdict.lines)
            lines = [line for line, length in zip(verdict.lines, lengths, strict=True) if length <= ROOM]
            if all(problem in lines for problem in verdict.problems):
                return Examined(read, verdict, lines)
            text = "\n".join([translator.plain(line) for line in verdict.problems]).encode("utf-8-sig")
            return Examined(read, verdict, [*lines, Text("list-problems-attached")], Download("bad-rows.txt", text))

        return examine

    async def _answer(self, responder: Responder, id: int, examined: Examined) -> None:
        """Ask about the columns, or make the list."""
        caller = responder.caller
        upload, verdict, lines, problems = examined
        address = partial(custom_id, self.route, id)
        if verdict is None:
            await self._engine.database.transact(lambda execute: self._remember_in(execute, caller, id, upload))
            await responder.edit_or_send_private(screens.column_question(upload.table, address))
            return
        swap = [Button(Text("list-swap"), address("swap"))] if upload.table.can_swap else []
        if verdict.is_accepted:
            made, news = await self._engine.database.transact(partial(self._make_in, caller, id, upload, verdict))
            buttons = [*self._next_steps(made), *swap, Button(Text("list-undo"), address("undo"))]
            taught = [Text("list-taught")] if made.by_teacher else []
            screen = Screen([news, *lines, *taught], download=problems, rows=[buttons], accent=SLATE)
        elif upload.made:  # the list stands as it was, and so must its buttons
            await responder.send_private(Screen([Text("list-not-swapped"), *lines], download=problems, accent=BAD))
            return
        else:
            await self._engine.database.transact(lambda execute: self._remember_in(execute, caller, id, upload))
            skip = [Button(Text("list-skip-bad"), address("skip"))] if verdict.entries and not upload.skip_bad else []
            rows = in_rows([*skip, *swap])
            screen = Screen([Text("list-not-imported"), *lines], download=problems, rows=rows, accent=BAD)
        await responder.edit_or_send_private(screen)

    def _make_in(
        self, caller: Caller, id: int, upload: Upload, verdict: Verdict, execute: Execute
    ) -> tuple[WordList, Message]:
        old = self._before_in(execute, caller, id, upload.name)
        by_teacher = self._intake.by_teacher
        if old and by_teacher:
            onto, news = replace(old, by_teacher=True), "list-extended"
        else:
            made_at = old.made_at if old and not old.by_teacher else caller.now
            onto = WordList(upload.name, verdict.language, by_teacher=by_teacher, made_at=made_at)
            news = "list-replaced" if old else "list-added"
        entries = [replace(entry, added_at=caller.now) for entry in verdict.entries] if by_teacher else verdict.entries
        made, replaced = onto.with_entries(entries, verdict.language)
        self._engine.lists.put_in(execute, caller.server, upload.name, made, undo_until=caller.now + DAY)
        self._remember_in(execute, caller, id, replace(upload, before=old, made=_digest(made)))
        return made, Text(news, name=made.name, replaced=replaced)

    def _before_in(self, execute: Execute, caller: Caller, id: int, name: str) -> WordList | None:
        """The list as it was before an upload. A `Refusal` if going back to that would lose a later change."""
        current = self._engine.lists.get_in(execute, caller.server, name)
        upload = self._uploads.get_in(execute, _key(caller, id))
        if not (upload and upload.made):
            return current
        if _digest(current) != upload.made:
            raise Refusal(Text("list-changed-since", name=name))
        return upload.before

    async def _undo(self, responder: Responder, id: int, upload: Upload) -> None:
        caller = responder.caller
        if upload.before and upload.before.by_teacher:
            await self._pins.check_unlocked(caller)

        def undo_in(execute: Execute) -> WordList | None:
            before = self._before_in(execute, caller, id, upload.name)
            self._engine.lists.put_in(execute, caller.server, upload.name, before)
            self._uploads.put_in(execute, _key(caller, id), None)
            return before

        before = await self._engine.database.transact(undo_in)
        news = Text("list-undone.restored" if before else "list-undone", name=upload.name)
        await responder.edit_or_send_private(Screen([news], accent=SLATE))

    def _remember_in(self, execute: Execute, caller: Caller, id: int, upload: Upload) -> None:
        self._uploads.put_in(execute, _key(caller, id), upload, expires_at=caller.now + DAY)
        theirs = [key for key in self._uploads.keys_in(execute, caller.server) if key.user == caller.user]
        for key in sorted(theirs, key=lambda key: int(key.name))[:-MOST_KEPT]:
            self._uploads.put_in(execute, key, None)


def _key(caller: Caller, id: int) -> Key:
    return Key(caller.server, caller.user, str(id))


def _first_name(*names: str) -> str:
    return shorten(next((tidy(name) for name in names if fold(name)), "1"), NAME_LIMIT)


def _digest(word_list: WordList | None) -> str:
    return hashlib.sha256(msgspec.json.encode(word_list)).hexdigest()


def _changed(table: Table, action: str, column: str, role: str) -> Table:
    match action:
        case "swap" if table.can_swap:
            return table.swapped()
        case "role" if role in screens.ROLES:
            return table.with_role(parse_id(column), Role(role))
        case "header" if table.rows:
            return table.with_first_row_as_header()
        case "all-terms":
            return replace(table, columns=[replace(one, role=Role.TERM) for one in table.columns], is_clear=True)
        case "keep" | "skip":
            return replace(table, is_clear=True)
    raise Refusal(Text("button-unknown"))

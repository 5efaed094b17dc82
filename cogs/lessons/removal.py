"""`/teacher remove`: a word, a sentence, a list, a learner, or a learner's results."""

import asyncio
from collections.abc import Sequence

from bot.chat.options import pick
from bot.chat.responder import Responder
from bot.play.place import Caller
from cogs.lessons.content import ContentStore
from cogs.lessons.history import History
from cogs.lessons.learners import LearnerStore
from cogs.lessons.register import Register, key_of
from games.core import Button, Screen, Style, Text
from games.core.drawing.colours import SLATE
from games.core.folding import shorten
from games.core.lists import WordList
from games.learn import entries


class Removal:
    def __init__(self, learners: LearnerStore, content: ContentStore, history: History, register: Register) -> None:
        self._learners = learners
        self._content = content
        self._history = history
        self._register = register

    async def _things(self, caller: Caller) -> dict[str, tuple[str, str]]:
        """What can be removed, by `SORT/ID`: its name, and its label among the suggestions."""
        lists = list(reversed(await self._content.store.of_teachers(caller.server)))
        learners = await self._register.stored(caller)
        return {
            **{f"list/{one.id}": (one.name, f"📝 {one.name}") for one in lists if one.name},
            **await asyncio.to_thread(_entries_of, lists),
            **{f"learner/{one.reference}": (one.name, one.full_name) for one in learners if one.nickname},
        }

    async def labels(self, caller: Caller) -> dict[str, str]:
        return {thing: label for thing, (_, label) in (await self._things(caller)).items()}

    async def remove(self, responder: Responder, typed: str) -> None:
        """Nothing is removed on a part of its name."""
        caller = responder.caller
        things = await self._things(caller)
        labels = {thing: label for thing, (_, label) in things.items()}
        names = {thing: [name] for thing, (name, _) in things.items()}
        unknown = Text("teacher-item-unknown")
        found = await asyncio.to_thread(pick, responder, typed, labels, aliases=names, in_full=True, unknown=unknown)
        name, _ = things[found]
        match found.split("/", 1):
            case ["entry", entry]:
                await self.remove_entry(responder, entry)
            case ["list", _]:
                await self._content.store.remove(caller.server, name)
                await responder.send_private(Text("teacher-list-removed", list=name))
            case [_, reference]:
                await self._learners.remove(key_of(caller, reference))
                erase = Button(Text("teacher-erase"), f"teacher:erase:{reference}", style=Style.BAD)
                await responder.send_private(
                    Screen([Text("teacher-learner-removed", name=name)], rows=[[erase]], accent=SLATE)
                )

    async def remove_entry(self, responder: Responder, address: str) -> None:
        list_id, _, reference = address.partition("/")
        entry = await self._content.remove(responder.caller.server, list_id, reference)
        await responder.edit_or_send_private(Screen([Text("teacher-removed", text=entry.term)], accent=SLATE))

    async def erase_results(self, responder: Responder, reference: str) -> None:
        await self._history.erase(key_of(responder.caller, reference))
        await responder.edit_or_send_private(Screen([Text("teacher-erased")], accent=SLATE))


def _entries_of(lists: Sequence[WordList]) -> dict[str, tuple[str, str]]:
    return {
        f"entry/{one.id}/{entries.reference(entry)}": (
            entry.term,
            f"{shorten(entries.label(entry), 55)} ({one.name})" if one.name else entries.label(entry),
        )
        for one in lists
        for entry in reversed(one.entries)
    }

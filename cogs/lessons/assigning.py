"""`/teacher assign`: giving a list to learners until a date, and withdrawing it."""

from datetime import date, timedelta

from bot.chat.cog import Choices
from bot.chat.options import suggest
from bot.chat.responder import Responder
from bot.i18n import translator
from bot.play.times import WEEKDAYS
from cogs.lessons.content import ContentStore
from cogs.lessons.learners import LearnerStore
from cogs.lessons.names import read_learners
from cogs.lessons.register import Register, key_of
from cogs.lessons.reports import Reports
from games.core import Text
from games.core.languages import ENGLISH
from games.learn.word_lists import USUAL_TIME, read_due

DAYS_NAMED = range(1, 22)


class Assigning:
    def __init__(self, learners: LearnerStore, content: ContentStore, register: Register, reports: Reports) -> None:
        self._learners = learners
        self._content = content
        self._register = register
        self._reports = reports

    async def assign(self, responder: Responder, list_id: str, due: str = "", learners: str = "") -> None:
        caller = responder.caller
        day = read_due(due, caller.today, _days_by_name(responder))
        chosen = read_learners(responder, learners, await self._register.everyone(caller))
        if chosen:
            await self._learners.give_list(caller.server, list_id, {key_of(caller, one.reference) for one in chosen})
        await self.set_due(responder, list_id, day, for_some=True if chosen else None)

    async def widen_to_all(self, responder: Responder, list_id: str) -> None:
        old = await self._content.get(responder.caller.server, list_id)
        await self.set_due(responder, list_id, (old and old.due) or responder.caller.today + USUAL_TIME, for_some=False)

    async def set_due(
        self, responder: Responder, list_id: str, due: date | None, *, for_some: bool | None = None
    ) -> None:
        await self._content.assign(responder.caller, list_id, due, for_some=for_some)
        await self._reports.of_list(responder, list_id, Text("teacher-assigned" if due else "teacher-withdrawn"))


def suggest_due(responder: Responder, typed: str) -> Choices:
    labels = {}
    for days in DAYS_NAMED:
        day = responder.caller.today + timedelta(days)
        labels[str(day)] = Text("teacher-due", weekday=_weekday(day), date=str(day), when=_when(days))
    return suggest(responder, typed, labels)


def _days_by_name(responder: Responder) -> dict[str, int]:
    """Such as "Friday", "tomorrow" and "3 days", in the caller's language and in English."""
    names = [(_weekday(responder.caller.today + timedelta(days)), days) for days in DAYS_NAMED[:7]]
    names += [(name, days) for days in DAYS_NAMED for name in (_when(days), Text("teacher-due.days", days=days))]
    return {words.plain(name): days for words in (translator(ENGLISH), responder.translator) for name, days in names}


def _weekday(day: date) -> Text:
    return Text(f"weekday-{WEEKDAYS[day.weekday()]}")


def _when(days: int) -> Text:
    return Text("teacher-due.tomorrow") if days == 1 else Text("teacher-due.in", days=days)

"""Reading the name of a lesson, a list or a learner, as it was typed or picked from the suggestions."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.chat.options import pick
from bot.chat.responder import Responder
from bot.i18n import translator
from games.core import Message, Refusal, Text
from games.core.folding import fold, shorten, tidy
from games.core.languages import ENGLISH, LANGUAGES
from games.learn.lessons import title
from games.learn.progress import LearnerProgress
from games.learn.rosters import AND
from games.learn.state import LESSONS

TITLE_LIMIT = 30
OTHER_TILES = ("learn-continue", "learn-lesson-path")


def read_name(responder: Responder, typed: str, offered: Mapping[str, Message]) -> str:
    """A renamed lesson answers to its own name too."""
    aliases: dict[str, list[Message]] = {key: [key, title(key)] if key in LESSONS else [] for key in offered}
    lessons = {key: shown for key, shown in offered.items() if key in LESSONS}
    if typed not in offered:
        with suppress(Refusal):  # a lesson comes before a list of the same name
            return pick(responder, typed, lessons, aliases=aliases, in_full=True)
    return pick(responder, typed, offered, aliases=aliases)


def read_learner(responder: Responder, typed: str, everyone: Sequence[LearnerProgress]) -> LearnerProgress:
    labels = {one.reference: one.full_name for one in everyone}
    names = {one.reference: [one.name] for one in everyone}
    unknown = Text("teacher-learner-unknown", name=shorten(typed, 40))
    found = pick(responder, typed, labels, aliases=names, unknown=unknown)
    return next(one for one in everyone if one.reference == found)


def read_learners(responder: Responder, typed: str, everyone: Sequence[LearnerProgress]) -> list[LearnerProgress]:
    """As in "Mia, Leo and Sam"."""
    whole = {fold(name) for one in everyone for name in (one.name, one.full_name)}
    parts = map(tidy, re.split("[,;]", typed))
    names = [name for part in parts for name in ([part] if fold(part) in whole else AND.split(part))]
    return [read_learner(responder, name, everyone) for name in names if name]


def read_title(responder: Responder, lesson: str, typed: str, titles: Mapping[str, Message]) -> str:
    """A new name for a lesson, which no other tile may have."""
    name = tidy(typed)
    if len(name) > TITLE_LIMIT:
        raise Refusal(Text("learn-entry-too-long", length=len(name), limit=TITLE_LIMIT))
    for other, shown in titles.items():
        if other != lesson and fold(name) in map(fold, _names(responder, other, shown)):
            raise Refusal(Text("teacher-name-taken", lesson=title(other)))
    for key in OTHER_TILES:
        if any(fold(name) == fold(translator(language).plain(Text(key))) for language in LANGUAGES):
            raise Refusal(Text("teacher-name-taken", lesson=Text(key)))
    return name


def _names(responder: Responder, key: str, shown: Message) -> list[str]:
    names = [responder.translator.plain(shown)]
    if key in LESSONS:
        names += [key, responder.translator.plain(title(key)), translator(ENGLISH).plain(title(key))]
    return names

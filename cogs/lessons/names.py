"""Reading the name of a lesson or a list, as it was typed or picked from the suggestions."""

from collections.abc import Mapping

from bot.chat.responder import Responder
from bot.i18n import translator
from games.core import Message, Refusal, Text, TextList
from games.core.folding import fold, matching, tidy
from games.core.languages import ENGLISH, LANGUAGES
from games.learn.lessons import title
from games.learn.state import LESSONS

NAMES_SHOWN = 12
TITLE_LIMIT = 30
OTHER_TILES = ("learn-continue", "learn-lesson-path")


def read_name(responder: Responder, typed: str, offered: Mapping[str, Message]) -> str:
    """A renamed lesson answers to its own name too."""
    if typed in offered:
        return typed
    found = matching(typed[:100], {key: _names(responder, key, shown) for key, shown in offered.items()})
    lessons = [key for key in found if key in LESSONS]
    if len(lessons or found) != 1:
        names = tuple(offered.values())
        raise Refusal(Text("pick-one-of", choices=TextList(names[:NAMES_SHOWN], ", ")))
    return (lessons or found)[0]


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

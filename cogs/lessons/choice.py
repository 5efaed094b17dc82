"""What a learner has chosen so far."""

from typing import NamedTuple, Self

from bot.i18n import content_language
from bot.play.custom_ids import custom_id, parse_fields
from games.core import Refusal, Text
from games.learn.state import LESSONS, LEVELS, LIST, PATH

NEXT, MAP = "next", "map"  # "Continue", and the map of the path


class LessonChoice(NamedTuple):
    """It travels in the buttons' addresses, and ends as a lesson's options."""

    game: str = ""  # with a slash and more after it in `list/ID` and `meanings/LANGUAGE`
    level: str = ""
    language: str = ""  # and, after a slash, that of the meanings
    learner: str = ""  # last, since a nickname may hold a colon

    @classmethod
    def parse(cls, fields: str) -> Self:
        choice = cls(*parse_fields(fields, len(cls._fields)))
        if choice.lesson not in ("", NEXT, MAP, PATH, LIST, *LESSONS) or choice.level not in ("", *LEVELS):
            raise Refusal(Text("button-unknown"))
        return choice

    def address(self, page: int = 0, **changes: str) -> str:
        return custom_id("learn", page, *self._replace(**changes))

    @property
    def options(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}

    @property
    def lesson(self) -> str:
        return self.game.partition("/")[0]

    @property
    def list_id(self) -> str:
        return self.game.partition("/")[2] if self.lesson == LIST else ""

    @property
    def learnt_language(self) -> str:
        for_meanings = self.game.partition("/")[2] if self.lesson == "meanings" else ""
        return for_meanings or self.language.partition("/")[0]

    def learnt_or(self, usual: str) -> str:
        return content_language(self.learnt_language or usual).code

    def known_or(self, usual: str) -> str:
        """The language of the meanings."""
        return content_language(self.language.partition("/")[2] or usual).code

"""A learner, and their nickname."""

from collections.abc import Mapping

from msgspec import Struct

from games.core import Refusal, Text
from games.core.folding import fold, shorten, tidy

NAME_LIMIT = 24
OWN_CHOICE = "own"
BADGES = "🦊🐼🐸🦁🐨🐯🐙🦉🐢🐝🦋🐧🦄🐳🐞🦀🐘🦒🐒🐇🦔🦜🐌🦆🦕🐬🐻🐷🐮🐱🐶🦓🐊🦩🐠🚀🌈🌻🍓"


class Learner(Struct, frozen=True, omit_defaults=True):
    nickname: str = ""  # empty for the account's owner
    badge: str = ""  # an emoji, by which a learner who cannot read knows their name
    level: str = ""  # set by a teacher: a level or `OWN_CHOICE`; if empty, the class's holds
    account: str = ""  # its owner's name when the learner was added
    lists: frozenset[str] = frozenset()  # the ids of those that were given to some learners, and to this one


def read_nickname(typed: str) -> str:
    nickname = tidy(typed)
    if not any(char.isalnum() for char in nickname) or max(len(nickname), len(fold(nickname))) > NAME_LIMIT:
        raise Refusal(Text("learn-bad-nickname", name=shorten(nickname, NAME_LIMIT * 2), limit=NAME_LIMIT))
    return nickname


def find(account: Mapping[str, Learner], nickname: str, *, loosely: bool = True) -> str | None:
    """The key of one of an account's learners. José and Jose can be two, but if there is one, either name finds him."""
    for form in (str.casefold, fold) if loosely else (str.casefold,):
        for key, learner in account.items():
            if form(learner.nickname) == form(nickname):
                return key
    return None


def new_learner(account: Mapping[str, Learner], nickname: str, owner: str) -> tuple[str, Learner]:
    """A key and a badge for a learner who joins an account. No nickname holds a "…", which `tidy` spells out."""
    keys = (fold(nickname), *(f"{fold(nickname)}…{number}" for number in range(len(account))))
    worn = [learner.badge for learner in account.values()]
    learner = Learner(nickname, min(BADGES, key=worn.count), account=owner)
    return next(key for key in keys if key not in account), learner

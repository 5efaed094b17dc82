"""A learner, and reading their names as a teacher types or pastes them."""

import re
from collections.abc import Mapping

from msgspec import Struct

from games.core import Refusal, Text
from games.core.folding import fold, shorten, strip_bullet, tidy

NAME_LIMIT = 24
OWN_CHOICE = "own"
HEADINGS = ("name", "names", "first name", "nombre", "nombres", "nom", "noms", "prenom", "namen", "vorname")
BADGES = "🦊🐼🐸🦁🐨🐯🐙🦉🐢🐝🦋🐧🦄🐳🐞🦀🐘🦒🐒🐇🦔🦜🐌🦆🦕🐬🐻🐷🐮🐱🐶🦓🐊🦩🐠🚀🌈🌻🍓"


class Learner(Struct, frozen=True, omit_defaults=True):
    nickname: str = ""  # empty for the account's owner
    badge: str = ""  # an emoji, by which a learner who cannot read knows their name
    level: str = ""  # set by a teacher: a level or `OWN_CHOICE`; if empty, the class's holds
    account: str = ""  # its owner's name when the learner was added


def read_nickname(typed: str) -> str:
    nickname = tidy(typed)
    if not any(char.isalnum() for char in nickname) or max(len(nickname), len(fold(nickname))) > NAME_LIMIT:
        raise Refusal(Text("learn-bad-nickname", name=shorten(nickname, NAME_LIMIT * 2), limit=NAME_LIMIT))
    return nickname


def read_nicknames(pasted: str) -> list[str]:
    """Names with commas between them, or else one on each line: of a numbered list, or of a spreadsheet's rows."""
    lines = [line for line in pasted.splitlines() if tidy(line)]
    # One comma to a line may be "Okafor, Leo".
    if len(lines) == 1 or any(len(re.findall("[,;]", line)) > 1 for line in lines):
        parts = re.split("[,;\t]", ",".join(lines))
    else:
        parts = [next((cell for cell in line.split("\t") if any(map(str.isalpha, cell))), line) for line in lines]
    names = [name for part in parts if (name := strip_bullet(tidy(part)).strip(",; "))]
    if names[1:] and fold(names[0]).rstrip(":") in HEADINGS:
        del names[0]
    return [read_nickname(name) for name in names or [pasted]]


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
    return next(key for key in keys if key not in account), Learner(
        nickname, min(BADGES, key=worn.count), account=owner
    )

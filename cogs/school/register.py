"""A server's learners: their names, their levels, and the lessons that they have had."""

import re
from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.play.caller import Caller
from bot.store import Database, Key, Records, Results
from games.core import Refusal, Text
from games.core.folding import fold, shorten, strip_bullet, tidy
from games.learn.progress import Progress, Taken
from games.learn.state import Report

GAME = "learn"
NAME_LIMIT = 24
MOST_LEARNERS = 60  # on one account
REMEMBERED_LESSONS = 1000  # of one account, when the next is chosen
REPORTED_LESSONS = 5000  # of a server, or of one account in its own report
OWN_CHOICE = "own"
HEADINGS = ("name", "names", "first name", "nombre", "nombres", "nom", "noms", "prenom", "namen", "vorname")
BADGES = "🦊🐼🐸🦁🐨🐯🐙🦉🐢🐝🦋🐧🦄🐳🐞🦀🐘🦒🐒🐇🦔🦜🐌🦆🦕🐬🐻🐷🐮🐱🐶🦓🐊🦩🐠🚀🌈🌻🍓"


class Learner(Struct, frozen=True, omit_defaults=True):
    nickname: str = ""  # empty for the account's owner
    badge: str = ""  # an emoji, by which a child who cannot read knows their name
    level: str = ""  # set by a teacher: a level or `OWN_CHOICE`; if empty, the class's holds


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


class Register:
    def __init__(self, database: Database) -> None:
        self._learners = Records(database, "learn-learner", Learner)  # by account and folded nickname
        self._class_levels = Records(database, "learn-level", str)
        self._results = Results(database)

    async def everyone(self, server: int) -> dict[Key, Learner]:
        return await self._learners.all(server)

    async def on_account(self, server: int, user: int) -> list[Learner]:
        """The learners who share an account, in alphabetical order."""
        everyone = sorted((await self.everyone(server)).items(), key=lambda pair: pair[0].name)
        return [learner for key, learner in everyone if key.user == user and key.name]

    async def find(self, server: int, user: int, nickname: str) -> Learner | None:
        return await self._learners.get(Key(server, user, fold(nickname)))

    async def enrol(self, server: int, user: int, nicknames: Sequence[str]) -> list[Learner]:
        """Add those that the account does not have yet, and return them."""
        held = {fold(learner.nickname): learner for learner in await self.on_account(server, user)}
        added: dict[Key, Learner] = {}
        for nickname in nicknames:
            if fold(nickname) not in held:
                worn = [learner.badge for learner in held.values()]
                learner = Learner(nickname, min(BADGES, key=worn.count))
                held[fold(nickname)] = added[Key(server, user, fold(nickname))] = learner
            if len(held) > MOST_LEARNERS:
                raise Refusal(Text("learn-account-full", most=MOST_LEARNERS))
        await self._learners.put_all(added)
        return list(added.values())

    async def remove(self, key: Key) -> None:
        await self._learners.put(key, None)

    async def class_level(self, server: int) -> str:
        return await self._class_levels.get(Key(server)) or OWN_CHOICE

    async def set_level(self, server: int, level: str, learner: Key | None) -> None:
        """Set one learner's level, or everyone's."""
        if learner:
            await self._learners.update(learner, lambda old: replace(old or Learner(), level=level))
            return
        await self._class_levels.put(Key(server), level)
        everyone = await self.everyone(server)
        await self._learners.put_all({key: replace(one, level="") for key, one in everyone.items() if one.level})

    async def level_set_for(self, server: int, learner: Learner | None) -> str | None:
        level = (learner and learner.level) or await self.class_level(server)
        return None if level == OWN_CHOICE else level

    async def past(self, server: int, user: int, nickname: str) -> list[Report]:
        """A learner's lessons, newest first."""
        results = await self._results.recent(server, GAME, user=user, limit=REMEMBERED_LESSONS)
        reports = (msgspec.convert(result.detail, Report) for result in results)
        return [report for report in reports if fold(report.learner) == fold(nickname)]

    async def progress(self, teacher: Caller, user: int | None = None) -> dict[Key, Progress]:
        """The server's learners, or one account's, those who struggle first."""
        server, accounts = teacher.server, {teacher.user: teacher.person.name}
        learners = {key: one for key, one in (await self.everyone(server)).items() if user in (None, key.user)}
        taken: dict[Key, list[Taken]] = {key: [] for key in learners}
        for result in reversed(await self._results.recent(server, GAME, user=user, limit=REPORTED_LESSONS)):
            report = msgspec.convert(result.detail, Report)
            key, accounts[result.user] = Key(server, result.user, fold(report.learner)), result.name
            if report.answers and (key in learners or not key.name):
                taken.setdefault(key, []).append(Taken(result.finished_at, report))
        found = {
            key: Progress(learners.get(key, Learner()).nickname, accounts.get(key.user, str(key.user)), lessons)
            for key, lessons in taken.items()
        }
        return dict(sorted(found.items(), key=lambda pair: pair[1].need))

"""The verdict on a file that is to become a list: its entries, what is left out, and the games that it fits."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from bot.play.start import GameProvider
from games.core import Message, Refusal, Text, TextList
from games.core.lists import Entry, WordList, report
from games.core.lists.columns import find_columns
from games.core.lists.formats import read_sheets
from games.core.lists.reading import MOST_ENTRIES, Adapt, Fault, Reading, read_entries
from games.core.lists.table import Table

FAULTS_SHOWN = 5
LEFT_OUT_SHOWN, LEFT_OUT_LISTED = 2, 1000  # for each game


class Intake(Struct, frozen=True):
    """How a command takes a list in."""

    by_teacher: bool = False  # if so, it adds to a list of the same name, which it would otherwise replace
    most_entries: int = MOST_ENTRIES
    adapt: Adapt | None = None

    def table(self, content: bytes) -> Table:
        return find_columns(read_sheets(content), for_lessons=self.by_teacher)


class Verdict(Struct, frozen=True):
    is_accepted: bool
    entries: list[Entry]
    language: str
    lines: list[Message]
    problems: list[Message]  # the rows that cannot be used, or that a game leaves out; `lines` has the first of them


def judge(
    table: Table, intake: Intake, onto: WordList, games: Collection[GameProvider], *, skip_bad: bool = True
) -> Verdict:
    """The entries are to join `onto`, whose language is theirs unless the file names one."""
    reading = read_entries(table, onto.language, intake.most_entries, intake.adapt)
    entries = [entry for _, entry in reading.entries]
    whole, _ = onto.with_entries(entries, reading.language)
    fitting = [game for game in games if entries and game.fits(whole)]
    is_accepted = bool(fitting) and (skip_bad or not reading.faults)
    lines: list[Message]
    if is_accepted:
        lines = [*report.what_was_read(reading, table), Text("list-fits", games=game_names(fitting))]
    elif fitting:
        lines = [Text("list-has-bad-rows")]
    else:
        lines = [Text("list-no-game" if entries else "list-no-entries"), *report.what_was_not_used(table)]
    problems: list[Message] = []
    if reading.faults:
        problems = [Text("list-left-out", count=len(reading.faults)), *map(report.fault_line, reading.faults)]
        lines += problems[: 1 + FAULTS_SHOWN]
    for game in fitting or games:
        if left_out := list(_left_out(game, reading)):
            heading = Text("list-left-out.of-game", game=game_names([game]), count=len(left_out))
            lines += [heading, *map(report.fault_line, left_out[:LEFT_OUT_SHOWN])]
            problems += [heading, *map(report.fault_line, left_out[:LEFT_OUT_LISTED])]
    return Verdict(is_accepted, entries, reading.language, lines, problems)


def game_names(games: Iterable[GameProvider]) -> Message:
    return TextList(tuple(Text(f"{game.game.name}-name") for game in games))


def _left_out(game: GameProvider, reading: Reading) -> Iterator[Fault]:
    for row, entry in reading.entries:
        try:
            game.check_entry(entry, reading.language)
        except Refusal as refusal:
            yield Fault(row, entry.term, refusal.reason)

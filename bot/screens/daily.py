"""The daily puzzles: a player's overview, a shared result, and a server's daily post."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from bot.play.custom_ids import Route, custom_id
from bot.play.place import Caller, Place
from bot.play.times import relative_time
from bot.screens.match.names import MEDALS
from bot.store.dailies import ONE_DAY, DayTable, Streak, streak
from games.core import Button, Code, Game, Message, Outcome, PlayerName, Screen, Style, Text, TextList, in_rows
from games.core.drawing.colours import GOLD

LEADERS = 5
STREAKS = 3


class TodaysPuzzle(NamedTuple):
    game: Game[Any, Any]
    won: Mapping[date, bool]  # each daily that the player has finished
    table: DayTable


class YesterdaysPuzzle(NamedTuple):
    game: Game[Any, Any]
    answer: Message | None
    table: DayTable


def overview(puzzles: Sequence[TodaysPuzzle], caller: Caller) -> Screen:
    today = caller.today
    lines: list[Message] = [Text("daily-title")]
    for game, won, table in puzzles:
        status = Text({True: "daily-won", False: "daily-lost", None: "daily-waiting"}[won.get(today)])
        lines.append(_game_line(game, [status, *_streak(won, today)]))
        if not caller.in_dm:
            lines += _table_lines(game, table)
    buttons = [_button(game, Style.PLAIN if today in won else Style.MAIN) for game, won, _ in puzzles]
    return Screen([*lines, _next_line(caller)], rows=in_rows(buttons), accent=GOLD)


def shared_result(
    who: PlayerName, game: Game[Any, Any], day: date, outcome: Outcome, won: Mapping[date, bool]
) -> Screen:
    score = Text(f"{game.name}-score", score=outcome.score or 0)
    facts = [Text("daily-solved", score=score) if outcome.winners else Text("daily-unsolved")]
    if day in won:  # it was finished on its own day
        facts += _streak(won, day)
    lines: list[Message] = [
        Text("daily-shared", who=who, game=Text(f"{game.name}-name"), date=Code(day.isoformat())),
        TextList(tuple(facts), " · "),
        *outcome.recap.splitlines(),
    ]
    invitation = Button(Text("daily-try"), custom_id(Route.DAILY, game.name), emoji=game.emoji)
    return Screen(lines, rows=[[invitation]], accent=game.accent)


def post(puzzles: Sequence[YesterdaysPuzzle], streaks: Sequence[Streak], place: Place) -> Screen:
    """The answers are behind spoilers, as yesterday is still today further west."""
    lines: list[Message] = [Text("daily-post-title", date=Code(place.today.isoformat())), Text("daily-post-yesterday")]
    for game, answer, table in puzzles:
        facts = [] if answer is None else [Text("daily-post-answer", answer=answer)]
        lines += [_game_line(game, facts), *_table_lines(game, table)]
    if streaks:
        lines.append(Text("daily-post-streaks"))
    for name, game_name, days in streaks:
        lines.append(TextList((Text("daily-streak", days=days), PlayerName(name), Text(f"{game_name}-name")), " · "))
    buttons = [_button(puzzle.game, Style.MAIN) for puzzle in puzzles]
    table_button = Button(Text("daily-post-table"), custom_id(Route.DAILY), emoji="📅")
    return Screen([*lines, _next_line(place)], rows=in_rows([*buttons, table_button]), accent=GOLD)


def _game_line(game: Game[Any, Any], facts: Sequence[Message]) -> Message:
    return TextList((Text("daily-game", emoji=game.emoji, game=Text(f"{game.name}-name")), *facts), " · ")


def _table_lines(game: Game[Any, Any], table: DayTable) -> Iterator[Message]:
    """Equal scores share a medal, and a hint costs it."""
    scores = [score for _, score, _ in table.leaders]
    for name, score, hinted in table.leaders:
        ahead = scores.index(score)
        medal = "💡" if hinted else MEDALS[ahead] if ahead < len(MEDALS) else "✅"
        yield Text(
            "daily-leader", medal=medal, who=PlayerName(name), score=Text(f"{game.name}-score", score=score or 0)
        )
    if table.played:
        yield Text("daily-count", solved=table.solved, played=table.played)


def _streak(won: Mapping[date, bool], day: date) -> list[Text]:
    days = streak(won, day)
    return [Text("daily-streak", days=days)] if days else []


def _next_line(place: Place) -> Text:
    return Text("daily-next", when=relative_time(place.settings.timestamp(place.today + ONE_DAY)))


def _button(game: Game[Any, Any], style: Style) -> Button:
    return Button(Text(f"{game.name}-name"), custom_id(Route.DAILY, game.name), style=style, emoji=game.emoji)

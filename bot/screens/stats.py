"""A player's record, with a chart of their last two weeks."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from msgspec import Struct
from PIL import Image

from bot.screens.leaderboard import achievement, variant_name
from bot.store.results import Tally
from games.core import Game, Message, Picture, PlayerName, Screen, Text, TextList, Translate
from games.core.drawing import Canvas, Card, cached, drawable, fit, frame
from games.core.drawing.colours import GOOD, INK, LINE, MUTED, SLATE, WHITE

DAYS = 14
LEFT, STEP, BAR, FLOOR, TALLEST, HEIGHT = 54, 41, 32, 316, 170, 380


class GameStats(Struct, frozen=True):
    """One game's part of it."""

    game: Game[Any, Any]
    tally: Tally
    bests: Mapping[str, tuple[int, int | None]]  # wins and best score, by variant
    streak: int


def stats(who: PlayerName, records: Sequence[GameStats], by_day: Mapping[date, Tally], today: date) -> Screen:
    if not records:
        return Screen([Text("stats-none", who=who)], accent=SLATE)
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    tallies = {day: by_day.get(day, Tally(0, 0)) for day in days}
    played, won = map(sum, zip(*tallies.values(), strict=True))
    return Screen(
        lines=[Text("stats-title", who=who)],
        picture=Picture(Text("stats-alt", days=DAYS, played=played, won=won), partial(_chart, who.name, tallies)),
        notes=[line for record in records for line in _lines(record)],
        accent=SLATE,
    )


def _lines(record: GameStats) -> list[Message]:
    game, (played, won) = record.game, record.tally
    facts: list[Message] = [Text("games-played", count=played), Text("wins", count=won)]
    if record.streak:
        facts.append(Text("daily-streak", days=record.streak))
    bests = tuple(
        Text("stats-best", variant=variant_name(game, variant), best=achievement(game, *record.bests[variant]))
        for variant in (game.ranking.variants if game.ranking else ())
        if variant in record.bests
    )
    line = Text("stats-game", emoji=game.emoji, game=Text(f"{game.name}-name"), facts=TextList(tuple(facts), " · "))
    return [line, Text("small", text=TextList(bests, " · "))] if bests else [line]


def _chart(name: str, tallies: Mapping[date, Tally], say: Translate) -> Card:
    card = Card(_axes())
    card.heading(drawable(name) or "…", say(Text("stats-period", days=DAYS)))
    for x, key in ((62, "stats-won"), (262, "stats-not-won")):
        card.text(x, 93, *fit(say(Text(key)), 190, 24), anchor="lm")
    unit = TALLEST / max(4, *(tally.played for tally in tallies.values()))
    for column, (day, (played, won)) in enumerate(tallies.items()):
        x = LEFT + column * STEP
        card.text(x, FLOOR + 26, str(day.day), 22, INK if column == DAYS - 1 else MUTED)
        if played:
            height = max(8, round(played * unit))
            card.paste(_bar(height, won / played), x - BAR / 2, FLOOR - height)
            card.text(x, FLOOR - height - 15, str(played), 22)
    return card


def _bar(height: int, share_won: float) -> Image.Image:
    """Solid for the games won, and hollow for the rest."""
    canvas, solid = Canvas(BAR, height), round(height * share_won)
    canvas.box(0, 0, BAR, height, WHITE, 4, SLATE)
    if solid:
        canvas.box(0, height - solid, BAR, solid, GOOD, min(4, solid // 2))
    return canvas.done()


@cached
def _axes() -> Image.Image:
    canvas = frame(SLATE, height=HEIGHT)
    canvas.line([(28, FLOOR + 3), (612, FLOOR + 3)], LINE, 3)
    canvas.box(30, 81, 22, 22, GOOD, 4)
    canvas.box(230, 81, 22, 22, WHITE, 4, SLATE)
    return canvas.done()

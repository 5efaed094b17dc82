"""A leaderboard, with a podium for its first three."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PIL import Image

from bot.play.caller import Caller
from bot.store import Standing
from bot.store.standings import RECENT, TOP
from games.core import Button, Game, Menu, Message, Picture, PlayerName, Screen, Text, TextList, Translate
from games.core.drawing import Card, cached, drawable, fit, frame
from games.core.drawing.colours import LINE, MUTED, SAND, WHITE

MEDALS = "🥇🥈🥉"
STEPS = ((320, 196), (126, 226), (514, 248))  # the middle and the top of each step, the winner's first
HEIGHT, FLOOR = 350, 322


def variant_name(game: Game[Any, Any], variant: str) -> Text:
    return Text(f"{game.name}-variant-{variant}")


def achievement(game: Game[Any, Any], wins: int, best: int | None) -> Text:
    """What a player is ranked by."""
    by_score = game.ranking and game.ranking.by == "score" and best is not None
    return Text(f"{game.name}-score", score=best or 0) if by_score else Text("wins", count=wins)


def leaderboard(
    game: Game[Any, Any], variant: str, table: Sequence[Standing], asker: Caller, games: Sequence[Game[Any, Any]]
) -> Screen:
    assert game.ranking
    name, level = Text(f"{game.name}-name"), variant_name(game, variant)
    lines: list[Message] = [_line(game, standing, standing.user == asker.user) for standing in table]
    if len(table) > TOP:
        lines.insert(TOP, "⋯")
    if not table:
        lines.append(Text("leaderboard-empty"))
    elif all(standing.user != asker.user for standing in table):
        lines.append(Text("leaderboard-unranked", who=asker.who))
    winners = [(standing.name, achievement(game, standing.wins, standing.best)) for standing in table[:3]]
    variants = [Button(variant_name(game, v), f"leaderboard:{game.name}:{v}") for v in game.ranking.variants]
    others = [Button(Text(f"{g.name}-name"), f"leaderboard:{g.name}:", emoji=g.emoji) for g in games]
    return Screen(
        lines=[Text("leaderboard-title", game=name, variant=level)],
        picture=Picture(
            Text("leaderboard-alt", count=len(winners)), partial(_podium, game.accent, name, level, winners)
        ),
        notes=[*lines, Text(f"leaderboard-by-{game.ranking.by}", recent=RECENT)],
        rows=[Menu(Text("leaderboard-other-variant"), variants), Menu(Text("leaderboard-other-game"), others)],
        accent=game.accent,
    )


def _line(game: Game[Any, Any], standing: Standing, own: bool) -> Message:
    assert game.ranking
    parts: list[Message] = [PlayerName(standing.name), achievement(game, standing.wins, standing.best)]
    if game.ranking.by == "wins":
        parts.append(Text("games-played", count=standing.played))
    elif standing.mean is not None:
        parts.append(Text("leaderboard-mean", mean=round(standing.mean, 1)))
    line = Text("leaderboard-line", rank=standing.rank, entry=TextList(tuple(parts), " · "))
    return TextList((line, "◀"), " ") if own else line


def _podium(accent: str, name: Text, level: Text, winners: Sequence[tuple[str, Text]], say: Translate) -> Card:
    card = Card(_steps(accent))
    card.heading(say(name), say(level))
    for (x, top), medal, (winner, score) in zip(STEPS, MEDALS, winners, strict=False):
        card.emoji(x, top - 82, medal, 72)
        card.text(x, top - 22, *fit(drawable(winner) or "…", 184, 30, 900), weight=900)
        card.text(x, (top + FLOOR) / 2, *fit(say(score), 168, 28), WHITE)
    for x, top in STEPS[len(winners) :]:
        card.text(x, top - 34, "?", 48, MUTED, weight=900)
    return card


@cached
def _steps(accent: str) -> Image.Image:
    canvas = frame(accent, height=HEIGHT)
    for x, top in STEPS:
        canvas.box(x - 92, top, 184, FLOOR - top + 6, accent, 14)
    canvas.box(22, FLOOR - 6, 596, 14, SAND, 7, LINE, 2)
    return canvas.done()

"""A player's card: four figures, a shelf of badges, and a chart of their last two weeks."""

import math
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.play.player_stats import DAYS, PlayerStats
from bot.store.results import Tally
from games.core import Text, Translate
from games.core.drawing import Canvas, Card, cached, drawable, fit, frame, sprite
from games.core.drawing.colours import GOLD, GOOD, INK, LINE, MUTED, PAPER, SAND, SLATE, WHITE

HEIGHT, LEFT, RIGHT = 408, 24, 616
TILE_TOP, TILE_WIDTH, TILE_HEIGHT, TILE_STEP = 74, 142, 116, 150
SHELF_ROWS, MEDAL = (226, 274), 44
CHART_LEFT, BAR, FLOOR, TALLEST = 226, 20, 382, 66
NOTHING = "–"


class Figure(NamedTuple):
    emoji: str
    value: str
    label: str


def draw(stats: PlayerStats, say: Translate) -> Card:
    card = Card(_background())
    badges = Text("stats-card.badges", earned=len(stats.earned), total=len(stats.badges))
    card.heading(drawable(stats.name) or "…", say(badges))
    for column, figure in enumerate(_figures(stats, say)):
        x = LEFT + column * TILE_STEP + TILE_WIDTH / 2
        card.emoji(x, TILE_TOP + 26, figure.emoji, 34)
        card.text(x, TILE_TOP + 64, *fit(figure.value, TILE_WIDTH - 10, 36, 900), weight=900)
        card.text(x, TILE_TOP + 97, *fit(figure.label, TILE_WIDTH - 8, 22, 700), MUTED, weight=700)
    _draw_badges(card, stats)
    _draw_chart(card, stats.by_day, say)
    return card


def _figures(stats: PlayerStats, say: Translate) -> Iterator[Figure]:
    """The best rating has its game's emoji."""
    rated = [(each.rating, each.game.emoji) for each in stats.games if each.rating is not None]
    rating, emoji = max(rated, default=(NOTHING, "📈"))
    yield Figure(emoji, str(rating), say(Text("stats-card.rating")))
    wins = sum(each.tally.won for each in stats.games)
    yield Figure("🏆", str(wins), say(Text("stats-card.wins", count=wins)))
    yield Figure("🔥", str(max(each.streak for each in stats.games) or NOTHING), say(Text("stats-card.streak")))
    if rival := stats.rival:
        against = Text("stats-card.against", name=drawable(rival.name) or "…")
        yield Figure("⚔️", f"{rival.won}–{rival.lost}", say(against))
    else:
        yield Figure("⚔️", NOTHING, say(Text("stats-card.rival")))


def _draw_badges(card: Card, stats: PlayerStats) -> None:
    """Those that have been earned come first."""
    names = sorted(stats.badges, key=lambda name: name not in stats.earned)
    columns = math.ceil(len(names) / len(SHELF_ROWS))
    step = (RIGHT - LEFT) / columns
    for position, name in enumerate(names):
        row, column = divmod(position, columns)
        medal = _medal(stats.badges[name], min(MEDAL, int(step) - 2), earned=name in stats.earned)
        card.centre(medal, LEFT + (column + 0.5) * step, SHELF_ROWS[row])


@cached
def _medal(emoji: str, size: int, *, earned: bool) -> Image.Image:
    """One that is still to earn is a pale shadow, with no ring."""
    canvas, middle = Canvas(size, size, PAPER), size / 2
    if earned:
        canvas.disc(middle, middle, middle - 0.5, WHITE, GOLD, 3)
        canvas.emoji(middle, middle, emoji, round(size * 0.62))
        return canvas.done()
    canvas.disc(middle, middle, middle - 3, SAND)
    medal, art = canvas.done(), sprite(emoji, size // 2)
    corner = (size - art.width) // 2
    medal.paste(ImageOps.colorize(art.convert("L"), "#B5A582", LINE), (corner, corner), art)
    return medal


def _draw_chart(card: Card, by_day: Mapping[date, Tally], say: Translate) -> None:
    card.text(LEFT + 4, 332, *fit(say(Text("stats-card.period", days=DAYS)), 190, 22), INK, "lm")
    played, won = map(sum, zip(*by_day.values(), strict=True))
    won_of = Text("stats-card.won", won=won, played=played)
    card.text(LEFT + 30, 366, *fit(say(won_of), 164, 22, 700), MUTED, "lm", 700)
    unit = TALLEST / max(4, *(tally.played for tally in by_day.values()))
    step = (RIGHT - CHART_LEFT - BAR) / (DAYS - 1)
    for column, tally in enumerate(by_day.values()):
        height = max(10, round(tally.played * unit)) if tally.played else 4
        solid = round(height * tally.won / tally.played) if tally.played else 0
        card.paste(_bar(height, solid), CHART_LEFT + column * step, FLOOR - height)


@cached
def _bar(height: int, solid: int) -> Image.Image:
    """Solid for the games won, and hollow for the rest. A day with none is a low mark."""
    canvas = Canvas(BAR, height, PAPER)
    if height < 10:
        canvas.box(0, 0, BAR, height, LINE, 2)
    else:
        canvas.box(0, 0, BAR, height, WHITE, 4, GOOD, 2)
    if solid:
        canvas.box(0, height - solid, BAR, solid, GOOD, min(4, solid // 2))
    return canvas.done()


@cached
def _background() -> Image.Image:
    canvas = frame(SLATE, height=HEIGHT)
    for column in range(4):
        canvas.tile(LEFT + column * TILE_STEP, TILE_TOP, TILE_WIDTH, TILE_HEIGHT)
    canvas.line([(LEFT + 2, 306), (RIGHT - 2, 306)], SAND, 2)
    canvas.box(LEFT + 4, 357, 18, 18, GOOD, 4)
    return canvas.done()

"""A leaderboard, with a podium for its first three."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from bot.play.custom_ids import Route, custom_id
from bot.play.place import Caller
from bot.play.scores.months import MATCH_POINTS
from bot.play.scores.ratings import can_be_rated
from bot.screens.game_board import shown_rating
from bot.screens.match.names import ACCENT, EMOJI, MEDALS, game_key
from bot.store import Standing
from bot.store.ratings import SETTLED
from bot.store.results import month_of
from bot.store.session import MATCH
from bot.store.standings import LEAST_FOR_FORM, RECENT
from bot.store.top_ten import TOP
from games.core import (
    Button,
    Game,
    Menu,
    Message,
    Picture,
    PlayerName,
    Ranking,
    Row,
    Screen,
    Style,
    Text,
    TextList,
    Translate,
)
from games.core.drawing import Card, cached, drawable, fit, frame
from games.core.drawing.colours import LINE, MUTED, SAND, WHITE

STEPS = ((320, 196), (126, 226), (514, 248))  # the middle and the top of each step, the winner's first
HEIGHT, FLOOR = 350, 322


class By(StrEnum):
    BEST = "best"
    FORM = "form"
    RATING = "rating"


class Period(StrEnum):
    ALL_TIME = "all"
    THIS_MONTH = "month"


class Subject(Struct, frozen=True):
    """What has leaderboards: a game, or whole matches."""

    name: str
    title: Text
    emoji: str
    accent: str
    ranking: Ranking | None
    is_rated: bool = False

    @classmethod
    def of(cls, game: Game[Any, Any]) -> "Subject":
        return cls(game.name, public_name(game), game.emoji, game.accent, game.ranking, can_be_rated(game))


MATCHES = Subject(MATCH, Text("leaderboard-matches"), EMOJI, ACCENT, MATCH_POINTS)


class Choice(Struct, frozen=True):
    """Which leaderboard. Ratings are the same for every variant."""

    game: Subject
    variant: str
    by: By
    period: Period

    @property
    def custom_id(self) -> str:
        return custom_id(Route.LEADERBOARD, self.game.name, self.variant, self.by, self.period)

    @property
    def counts_wins(self) -> bool:
        return self.game.ranking is not None and self.game.ranking.by == "wins"


def orders_of(game: Subject) -> list[By]:
    """The kinds of leaderboard that a game has."""
    has = {By.BEST: game.ranking, By.FORM: game.ranking and game is not MATCHES, By.RATING: game.is_rated}
    return [by for by in By if has[by]]


def public_name(game: Game[Any, Any]) -> Text:
    """Others see a private game only as a match, where it may have another name."""
    return Text(game_key(game.name) if game.private else f"{game.name}-name")


def variant_name(game: Game[Any, Any] | Subject, variant: str) -> Text:
    return Text(f"{game.name}-variant-{variant}")


def month_name(month: int) -> Text:
    year, number = divmod(month, 100)
    return Text("month", number=number, year=str(year))


def achievement(game: Game[Any, Any] | Subject, wins: int, best: int | None) -> Text:
    """What a player is ranked by, on a table of bests."""
    by_score = game.ranking and game.ranking.by == "score" and best is not None
    return Text(f"{game.name}-score", score=best or 0) if by_score else Text("wins", count=wins)


def leaderboard(
    choice: Choice,
    table: Sequence[Standing],
    winners: Mapping[int, str],
    asker: Caller,
    games: Sequence[Subject],
    hidden_variants: Sequence[str] = (),
) -> Screen:
    """`winners` are those of past months, and `games` are those that have a leaderboard."""
    game = choice.game
    name = game.title
    level = [] if choice.by is By.RATING or game is MATCHES else [variant_name(game, choice.variant)]
    order = [] if choice.by is By.BEST else [Text(f"leaderboard-by-{choice.by}")]
    month = [month_name(month_of(asker.today))] if choice.period is Period.THIS_MONTH else []
    which = TextList((*level, *order, *month) or (Text("leaderboard-period-all"),), " · ")
    leaders = [(standing.name, _facts(choice, standing)[0]) for standing in table[:3]]
    return Screen(
        lines=[Text("leaderboard-title", game=name, which=which)],
        picture=Picture(
            Text("leaderboard-alt", count=len(leaders)), partial(_podium, game.accent, name, which, leaders)
        ),
        notes=[*_lines(choice, table, asker), *_winners_line(winners), _explanation(choice)],
        rows=list(_controls(choice, games, hidden_variants)),
        accent=game.accent,
    )


def _lines(choice: Choice, table: Sequence[Standing], asker: Caller) -> Iterator[Message]:
    for position, standing in enumerate(table):
        if position == TOP:
            yield "⋯"
        entry = TextList((PlayerName(standing.name), *_facts(choice, standing)), " · ")
        line = Text("leaderboard-line", rank=standing.rank, entry=entry)
        yield TextList((line, "◀"), " ") if standing.user == asker.user else line
    if not table:
        yield Text("leaderboard-empty")
    elif all(standing.user != asker.user for standing in table):
        yield Text(
            f"leaderboard-unranked.{MATCH if choice.game is MATCHES else choice.by}",
            who=asker.who,
            least=LEAST_FOR_FORM,
        )


def _facts(choice: Choice, standing: Standing) -> list[Message]:
    """What a line says of a player. The first is what they are ranked by."""
    played = Text("games-played", count=standing.played)
    mean = [] if standing.mean is None else [Text("leaderboard-mean", mean=round(standing.mean, 1))]
    if choice.by is By.RATING:
        return [
            shown_rating(round(standing.rating or 0), is_settled=standing.played >= SETTLED),
            played,
            Text("wins", count=standing.wins),
        ]
    if choice.game is MATCHES:
        return [Text("match-points", points=standing.points or 0), Text("wins", count=standing.wins)]
    if choice.by is By.FORM:
        win_rate = Text("leaderboard-win-rate", percent=round(100 * (standing.win_rate or 0)))
        return [win_rate, played] if choice.counts_wins else [*mean, win_rate]
    return [achievement(choice.game, standing.wins, standing.best), *([played] if choice.counts_wins else mean)]


def _winners_line(winners: Mapping[int, str]) -> Iterator[Message]:
    named = tuple(
        Text("leaderboard-winner", month=month_name(month), who=PlayerName(name)) for month, name in winners.items()
    )
    if named:
        yield Text("leaderboard-winners", winners=TextList(named, " · "))


def _explanation(choice: Choice) -> Text:
    if choice.by is By.RATING:
        return Text(f"leaderboard-about-rating.{choice.period}")
    counted = choice.game.ranking.by if choice.game.ranking else ""
    return Text(f"leaderboard-about-{choice.by}.{counted}", recent=RECENT, least=LEAST_FOR_FORM)


def _controls(choice: Choice, games: Sequence[Subject], hidden_variants: Sequence[str]) -> Iterator[Row]:
    game = choice.game
    orders = [
        Button(
            Text(f"leaderboard-by-{by}"),
            replace(choice, by=by).custom_id,
            style=Style.MAIN if by is choice.by else Style.PLAIN,
        )
        for by in (() if game is MATCHES else orders_of(game))
    ]
    other = Period.ALL_TIME if choice.period is Period.THIS_MONTH else Period.THIS_MONTH
    yield [*orders, Button(Text(f"leaderboard-period-{other}"), replace(choice, period=other).custom_id, emoji="📅")]
    if game.ranking and choice.by is not By.RATING and game is not MATCHES:
        variants = [
            Button(variant_name(game, variant), replace(choice, variant=variant).custom_id)
            for variant in game.ranking.variants
            if variant not in hidden_variants
        ]
        yield Menu(Text("leaderboard-other-variant"), variants)
    others = [Button(each.title, replace(choice, game=each, variant="").custom_id, emoji=each.emoji) for each in games]
    yield Menu(Text("leaderboard-other-game"), others)


def _podium(accent: str, name: Text, which: Message, leaders: Sequence[tuple[str, Message]], say: Translate) -> Card:
    card = Card(_steps(accent))
    card.heading(say(name), say(which))
    for (x, top), medal, (leader, score) in zip(STEPS, MEDALS, leaders, strict=False):
        card.emoji(x, top - 82, medal, 72)
        card.text(x, top - 22, *fit(drawable(leader) or "…", 184, 30, 900), weight=900)
        card.text(x, (top + FLOOR) / 2, *fit(say(score), 168, 28), WHITE)
    for x, top in STEPS[len(leaders) :]:
        card.text(x, top - 34, "?", 48, MUTED, weight=900)
    return card


@cached
def _steps(accent: str) -> Image.Image:
    canvas = frame(accent, height=HEIGHT)
    for x, top in STEPS:
        canvas.box(x - 92, top, 184, FLOOR - top + 6, accent, 14)
    canvas.box(22, FLOOR - 6, 596, 14, SAND, 7, LINE, 2)
    return canvas.done()

"""The end of a match: its podium, and the ratings behind it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from bot.play.match.loaded import LoadedMatch
from bot.play.match.placing import Total
from bot.screens.buttons import ALL_GAMES, match_button
from bot.screens.game_board import badge_lines, rating_changes
from bot.screens.match import stage, totals
from bot.screens.match.names import ACCENT, CROWD, MASCOTS, match_title, players, team_name, title_of, with_short_names
from bot.store import Session
from games.core import Button, Message, Picture, Screen, Style, Text, TextList


def podium(loaded: LoadedMatch, story: Sequence[Message]) -> Screen:
    session, table = loaded.session, loaded.table
    standings = totals.standings_of(loaded)
    if not standings:
        was_played = loaded.match.scores and not loaded.is_deserted
        ending = "match-nobody-scored" if was_played else "match-called-off" if session.round else "match-lobby-closed"
        return Screen([*(story if was_played else ()), Text(ending)], rows=[_closing_row(session)])
    winners = [total for total in standings if total.place == 1]
    sides = _teams(winners)
    names = TextList(tuple(map(team_name, sides))) if sides else players(table, [total.seat for total in winners])
    steps = [_step(loaded, list(group)) for _, group in groupby(standings, key=lambda total: total.place)]
    return Screen(
        lines=[
            Text("match-won" if len(sides or winners) == 1 else "match-shared", players=names),
            *([Text("match-deserted")] if loaded.is_deserted else story),
        ],
        picture=Picture(
            Text("match-podium-alt", players=names), partial(stage.podium, match_title(loaded.match), table, steps)
        ),
        notes=[*totals.in_full(loaded), *(Text("small", text=line) for line in badge_lines(session))],
        rows=[_closing_row(session)],
    )


def _teams(group: Sequence[Total]) -> list[int]:
    return list(dict.fromkeys(total.team for total in group if total.team is not None))


def _step(loaded: LoadedMatch, group: Sequence[Total]) -> stage.Step:
    seats = [total.seat for total in group]
    sides = _teams(group)
    if not sides:
        return stage.Step(seats, group[0].points)
    name = TextList(tuple(map(team_name, sides)), " & ")
    return stage.Step(seats, totals.team_means(loaded)[sides[0]], name, [MASCOTS[side] for side in sides])


def ratings_panel(session: Session) -> Screen:
    """What the match did to each player's ratings. Of a crowd's, only the changes are told."""
    table = with_short_names(session.table)
    awards = [(award.seat, award) for award in session.awards if award.seat is not None and award.ratings]
    games = list(dict.fromkeys(game for _, award in awards for game in award.ratings))
    lines: list[Message] = [Text("match-ratings-title", games=TextList(tuple(map(title_of, games)), " · "))]
    for seat, award in awards:
        brief = [f"{change:+}" for _, change in award.ratings.values()]
        told = dict(zip(award.ratings, brief if len(awards) > CROWD else rating_changes(award), strict=True))
        lines.append(TextList((table.who(seat), " · ".join(told.get(game, "–") for game in games)), ": "))
    return Screen(lines, accent=ACCENT)


def _closing_row(session: Session) -> list[Button]:
    ratings = [match_button(session, "ratings", Style.PLAIN)] * any(award.ratings for award in session.awards)
    return [match_button(session, "rematch"), *ratings, ALL_GAMES]

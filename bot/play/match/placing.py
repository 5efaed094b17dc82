"""Who comes where in a match, and who is rated. Nobody gains by quitting, and nobody loses by another's."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.play.match import teams
from bot.play.match.state import Match, Score
from games.core import Seat, Table


class Total(NamedTuple):
    seat: Seat
    points: int
    place: int  # players who tie share one
    team: int | None = None  # with which they are placed


def so_far(scores: Iterable[Score]) -> list[Total]:
    """By points alone, best first."""
    points = _points(scores)
    return _placed(points, {seat: (total,) for seat, total in points.items()})


def final(match: Match, table: Table, game: str | None = None) -> list[Total]:
    """The result of the match, or of one game's rounds in it. If nobody has won the match, it is empty."""
    stayers = _stayers(match, table)
    has_lone_stayer = len(sides(match, table)) == 1 and bool(stayers & match.moved)
    if not (has_lone_stayer or any(_points(match.scores).values())):
        return []
    scores = [score for score in match.scores if game in (None, score.game)]
    is_only_game = len(scores) == len(match.scores)
    points = _points(scores, {*match.moved, *table.seats} if is_only_game else ())
    if match.teams:
        return _placed_as_teams(match, points, table, stayers)
    merits = {seat: (seat in stayers, -match.secrets_missed.get(seat, 0), total) for seat, total in points.items()}
    return _placed(points, merits)


def sides(match: Match, table: Table) -> set[int | None]:
    """The teams, or else the players, that have not quit."""
    return {table.chairs[seat].team if match.teams else seat for seat in _stayers(match, table)}


def team_means(match: Match, table: Table, points: Mapping[Seat, int]) -> dict[int, float]:
    """A latecomer counts once they have scored and are rated, so that nobody can sink a team by joining it."""
    counted = {
        seat: total
        for seat, total in points.items()
        if seat not in match.joined_after or (total and is_rated(match, seat))
    }
    means = teams.means(table, points) | teams.means(table, counted)
    return dict(sorted(means.items(), key=lambda pair: (-pair[1], pair[0])))


def is_rated(match: Match, seat: Seat) -> bool:
    """A player has to have moved, and to have been there for half of the rounds."""
    has_moved = seat in match.moved or _points(match.scores).get(seat, 0) > 0
    return has_moved and seat not in match.excused and 2 * match.joined_after.get(seat, 0) <= len(match.scores)


def excuse(match: Match, seats: Iterable[Seat]) -> Match:
    """They are not rated until they are back. Whoever paused without the lead may be dodging a loss, and still is."""
    leaders = {total.seat for total in so_far(match.scores) if total.place == 1 and total.points}
    return replace(match, excused=match.excused.union(seats) - (set(match.paused_by) - leaders))


def overtakings(scores: Sequence[Score]) -> dict[Seat, list[Seat]]:
    """Whom each player passed in the last round: they were behind, and now are ahead."""
    before, after = _points(scores[:-1]), _points(scores)
    passed = {
        seat: [other for other in before if before[other] > before.get(seat, 0) and after[other] < after[seat]]
        for seat in (total.seat for total in so_far(scores))
    }
    return {seat: others for seat, others in passed.items() if others}


def _stayers(match: Match, table: Table) -> set[Seat]:
    return {*table.seats, *match.finished}


def _points(scores: Iterable[Score], also: Collection[Seat] = ()) -> dict[Seat, int]:
    totals = Counter(dict.fromkeys(also, 0))
    for score in scores:
        totals.update(score.points)
    return dict(totals)


def _placed(points: Mapping[Seat, int], merits: Mapping[Seat, tuple[Any, ...]]) -> list[Total]:
    best_first = sorted(sorted(points), key=lambda seat: (merits[seat], points[seat]), reverse=True)
    return [
        Total(seat, points[seat], 1 + sum(other > merits[seat] for other in merits.values())) for seat in best_first
    ]


def _placed_as_teams(match: Match, points: Mapping[Seat, int], table: Table, stayers: Collection[Seat]) -> list[Total]:
    """A leaver has no part in their team's place."""
    in_team = {seat: table.chairs[seat].team for seat in points if seat in stayers}
    means = {team: mean for team, mean in team_means(match, table, points).items() if team in in_team.values()}
    places: dict[int | None, int] = {team: 1 + sum(other > means[team] for other in means.values()) for team in means}
    totals = [
        Total(seat, points[seat], places.get(in_team.get(seat), len(means) + 1), in_team.get(seat)) for seat in points
    ]
    return sorted(totals, key=lambda total: (total.place, total.team or 0, -total.points, total.seat))

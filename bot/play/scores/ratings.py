"""Ratings, from matches and duels, by the Bradley-Terry model of `openskill`."""

from collections.abc import Sequence
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace
from openskill.models import BradleyTerryPart

from bot.play.match.rules import MOST_RACERS
from bot.store import Execute, Result, ratings
from bot.store.ratings import Skill
from bot.store.results import RATED, rated_meetings
from games.core import Game

NEWCOMER = Skill(1500, 200)
MOST_A_DAY = 3  # rated results between the same two people alone

# The library's own proportions, on a scale where a first duel moves about 60 points. With this window, a match moves a
# rating by the average of a duel with each rival. Plackett-Luce would give tied winners less than a player behind them.
MODEL = BradleyTerryPart(
    *NEWCOMER, beta=NEWCOMER.deviation / 2, tau=NEWCOMER.deviation / 100, window_size=2 * MOST_RACERS
)


class RatingChange(NamedTuple):
    rating: int
    change: int
    is_settled: bool


def can_be_rated(game: Game[Any, Any]) -> bool:
    """Whether a game can be played in a match, or as a duel."""
    return game.can_race or game.party_size is not None or not game.open_turns


def rate(teams: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    """The players' skills after their teams finish in these places. Those who tie share a place.

    A team's score is the mean of its points, so its strength is the mean of its ratings, whatever its size.
    """
    means = [Skill(fmean(each.rating for each in team), fmean(each.deviation for each in team)) for team in teams]
    after = MODEL.rate([[MODEL.rating(*mean)] for mean in means], ranks=list(places))
    return [
        [_moved(skill, mean, Skill(new.mu, new.sigma)) for skill in team]
        for team, mean, [new] in zip(teams, means, after, strict=True)
    ]


def _moved(skill: Skill, team_before: Skill, team_after: Skill) -> Skill:
    """A player whose rating is less sure than their team's moves further."""
    share = skill.deviation / team_before.deviation
    return Skill(skill.rating + share * (team_after.rating - team_before.rating), share * team_after.deviation)


def within_daily_limit(execute: Execute, results: Sequence[Result], day_began: float) -> Sequence[Result]:
    """The same results, unrated if their two players have met often enough today."""
    rated = {result.user: result for result in results if result.mode in RATED and not result.unrated}
    if len(rated) == 2:
        one, other = rated.values()
        if max(rated_meetings(execute, *pair, day_began) for pair in ((one, other), (other, one))) >= MOST_A_DAY:
            return [replace(result, unrated=True) for result in results]
    return results


def rate_in(execute: Execute, results: Sequence[Result]) -> dict[int, RatingChange]:
    """Move the ratings by one game's results. Returns what changed, by user."""
    sides: dict[object, list[Result]] = {}
    for result in results:
        sides.setdefault(("alone", result.id) if result.team is None else result.team, []).append(result)
    if len(sides) < 2:
        return {}
    skills = [[_skill(execute, result) for result in side] for side in sides.values()]
    places = [min(result.place for result in side) for side in sides.values()]
    rated = rate(skills, places)
    for team, side in enumerate(sides.values()):
        for member, result in enumerate(side):
            if result.place != places[team]:  # a leaver is rated as if their team had come last
                rated[team][member] = rate(skills, [*places[:team], result.place, *places[team + 1 :]])[team][member]
    changes = {}
    for result, before, after in zip(chain(*sides.values()), chain(*skills), chain(*rated), strict=True):
        if result.is_on_tables:
            is_settled = ratings.put(execute, result, before, after) >= ratings.SETTLED
            rating = round(after.rating)
            changes[result.user] = RatingChange(rating, rating - round(before.rating), is_settled)
    return changes


def _skill(execute: Execute, result: Result) -> Skill:
    """In a rebuild, a player who has been reset or forgotten counts with the skill that they had at the time."""
    if result.is_on_tables:
        return ratings.get(execute, result) or NEWCOMER
    return Skill(result.rating or NEWCOMER.rating, result.deviation or NEWCOMER.deviation)

"""Splitting a match's players into teams, and what a team scores."""

from collections.abc import Mapping
from statistics import fmean

from msgspec.structs import replace

from games.core import Seat, Table

MOST_TEAMS = 4


def split(table: Table, count: int, ratings: Mapping[Seat, float]) -> Table:
    """As captains would pick, from the best down and back again: 1, 2, 2, 1, 1, 2."""
    picks = [*range(count), *reversed(range(count))]
    for number, seat in enumerate(sorted(table.seats, key=lambda seat: -ratings[seat])):
        table = with_member(table, picks[number % len(picks)], seat)
    return table


def with_latecomer(table: Table, count: int, seat: Seat) -> Table:
    """They join the smallest team. Someone who comes back stays in their own."""
    if table.chairs[seat].team is not None:
        return table
    return with_member(table, min(range(count), key=lambda team: len(members(table, team))), seat)


def with_member(table: Table, team: int | None, seat: Seat) -> Table:
    return table.with_chair(seat, replace(table.chairs[seat], team=team))


def members(table: Table, team: int) -> list[Seat]:
    return [seat for seat in table.seats if table.chairs[seat].team == team]


def means(table: Table, points: Mapping[Seat, int]) -> dict[int, float]:
    """Each team's score. A leaver's points stay in it."""
    by_team: dict[int, list[int]] = {}
    for seat, total in points.items():
        if (team := table.chairs[seat].team) is not None:
            by_team.setdefault(team, []).append(total)
    return {team: fmean(each) for team, each in by_team.items()}

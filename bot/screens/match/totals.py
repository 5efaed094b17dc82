"""A match's points, as lines of text and as the bars of its scoreboard."""

from collections.abc import Iterator

from bot.play.match import placing, rules, teams
from bot.play.match.loaded import LoadedMatch
from bot.play.match.placing import Total
from bot.play.match.state import Phase
from bot.screens.match.lanes import Bar
from bot.screens.match.names import CROWD, MASCOTS, TEAM_COLOURS, TEAM_MARKS, player, players, team_name
from games.core import Message, Text, TextList
from games.core.drawing.players import drawn_name
from games.core.table import piece

LEADERS = 10


def standings_of(loaded: LoadedMatch) -> list[Total]:
    match = loaded.match
    return placing.final(match, loaded.table) if match.phase is Phase.OVER else placing.so_far(match.scores)


def team_means(loaded: LoadedMatch) -> dict[int, float]:
    means = placing.team_means(loaded.match, loaded.table, {total.seat: total.points for total in standings_of(loaded)})
    return {team: round(mean, 2) for team, mean in means.items()}


def bars(loaded: LoadedMatch) -> list[Bar]:
    """One for each team or, with no teams, for each player."""
    match, table = loaded.match, loaded.table
    standings, gained = standings_of(loaded), match.scores[-1].points
    if not match.teams:
        playing = table.seats
        return [
            Bar(drawn_name(table, seat), piece(seat), points, gained.get(seat, 0), is_playing=seat in playing)
            for seat, points, *_ in standings[: rules.MOST_RACERS]
        ]
    before = {total.seat: total.points - gained.get(total.seat, 0) for total in standings}
    means_before = placing.team_means(match, table, before)
    return [
        Bar(team_name(team), MASCOTS[team], mean, max(0, round(mean - means_before[team], 2)), TEAM_COLOURS[team])
        for team, mean in team_means(loaded).items()
    ]


def team_lines(loaded: LoadedMatch) -> Iterator[Message]:
    playing = placing.sides(loaded.match, loaded.table)
    for team, mean in sorted(team_means(loaded).items(), key=lambda pair: pair[0] not in playing):
        members = teams.members(loaded.table, team)
        who = players(loaded.table, members) if members else Text("match-has-left")
        yield TextList((_of_team(team, Text("match-points", points=mean)), who), " · ")


def _of_team(team: int, told: Message) -> Message:
    return Text("match-total", who=TextList((TEAM_MARKS[team], team_name(team)), " "), points=told)


def who_is_with_whom(loaded: LoadedMatch) -> list[Message]:
    """A small line for each team, while a round is being played."""
    return [
        Text("small", text=_of_team(team, players(loaded.table, members)))
        for team in range(loaded.match.teams)
        if (members := teams.members(loaded.table, team))
    ]


def in_short(loaded: LoadedMatch) -> list[Message]:
    leaders = tuple(_total(loaded, total) for total in standings_of(loaded)[:LEADERS])
    return [*team_lines(loaded), Text("small", text=TextList(leaders, " · "))]


def in_full(loaded: LoadedMatch) -> Iterator[Message]:
    """A line for each team and for each player, best first."""
    yield from team_lines(loaded)
    standings = standings_of(loaded)
    is_midway = loaded.match.phase is Phase.BETWEEN and len(loaded.match.scores) > 1
    gained = loaded.match.scores[-1].points if is_midway else {}
    for rank, total in enumerate(standings[: rules.MOST_RACERS]):
        extras: list[Message] = [f"+{gained[total.seat]}"] if gained.get(total.seat) else []
        extras += [] if loaded.table.chairs[total.seat].present else [Text("match-has-left")]
        extras += [Text("match-gave-no-secret")] * (total.seat in loaded.match.secrets_missed)
        is_brief = len(standings) > CROWD and rank >= LEADERS  # so that all fit in one message
        entry = TextList((_total(loaded, total), *([] if is_brief else extras)), " · ")
        team = loaded.table.chairs[total.seat].team  # a team has the place, and not its players
        yield (
            Text("match-line", place=total.place, entry=entry)
            if team is None
            else TextList((TEAM_MARKS[team], entry), " ")
        )


def _total(loaded: LoadedMatch, total: Total) -> Message:
    return Text("match-total", who=player(loaded.table, total.seat), points=Text("match-points", points=total.points))

"""From the end of a game or a match to one result for each player."""

from statistics import mean
from typing import Any

from msgspec.structs import replace

from bot.play.match import placing
from bot.play.match.placing import Total
from bot.play.match.state import Match
from bot.play.place import Place
from bot.store import Mode, Result, Session
from bot.store.session import MATCH, NOBODY
from games.core import Game, Outcome, Seat


def results_of(game: Game[Any, Any], session: Session, outcome: Outcome, place: Place, misses: int = 0) -> list[Result]:
    """Unless the game gives points, a win is first place and one point. A host wins if nobody else does."""
    mode = _mode(game, session, outcome)
    can_rank = mode not in (Mode.HOSTED, Mode.DAILY) and not session.parent
    places = _places(outcome, len(session.users))
    teams = {seat: team for team, seats in enumerate(outcome.teams) for seat in seats}

    def result(user: int, name: str, seat: Seat | None, *, won: bool) -> Result:
        return Result(
            server=session.server,
            user=user,
            name=name,
            game=session.game,
            variant=outcome.variant,
            won=won,
            score=outcome.score,
            ranked=can_rank and seat in outcome.ranked,
            daily=session.daily if place.counts_for_daily(session.daily) else "",
            language=session.options.get("language", "") if session.daily else "",
            hinted=outcome.hinted,
            unrated=seat in outcome.unrated,
            finished_at=place.now,
            detail=outcome.detail,
            seat=seat,
            place=1 if won else 2 if seat is None else max(2, places[seat]),
            points=outcome.points.get(seat, 0) if outcome.points and seat is not None else int(won),
            team=None if seat is None else teams.get(seat),
            mode=Mode.HOST if seat is None else mode,
        )

    results = [
        result(user, session.table.chairs[seat].name, seat, won=seat in outcome.winners)
        for seat, user in enumerate(session.users)
    ]
    if session.table.host is not None:
        host = result(session.starter, session.table.host, None, won=not outcome.winners)
        results.append(replace(host, points=misses if outcome.winners else 0))  # as in a match
    return [result for result in results if result.user != NOBODY]


def _places(outcome: Outcome, seats: int) -> dict[Seat, int]:
    """By points. A team counts as one, with the mean of its players' points."""
    alone = [(seat,) for seat in range(seats) if not any(seat in team for team in outcome.teams)]
    merits = {side: mean(outcome.points.get(seat, 0) for seat in side) for side in (*outcome.teams, *alone)}
    return {
        seat: 1 + sum(other > merit for other in merits.values()) for side, merit in merits.items() for seat in side
    }


def match_results(match: Match, session: Session, now: float) -> list[Result]:
    """For each player: a result for each game, by the points of its rounds, and one for the whole match."""
    table = session.table
    overall = placing.final(match, table)
    winners = {total.seat for total in overall if total.place == 1}

    def result(game: str, total: Total) -> Result:
        is_overall = game == MATCH
        return Result(
            server=session.server,
            user=session.users[total.seat],
            name=table.chairs[total.seat].name,
            game=game,
            variant="",
            won=total.place == 1 and (total.points > 0 or total.seat in winners),
            score=None,
            ranked=is_overall,
            daily="",
            finished_at=now,
            detail=None if is_overall else {"players": len(overall), "won_match": total.seat in winners},
            seat=total.seat,
            place=total.place,
            points=total.points,
            mode=Mode.OVERALL if is_overall else Mode.MATCH,
            team=table.chairs[total.seat].team,
            unrated=not placing.is_rated(match, total.seat),
        )

    if not overall:
        return []
    games = dict.fromkeys([score.game for score in match.scores] or [match.latest.puzzle.game if match.latest else ""])
    results = [result(game, total) for game in games for total in placing.final(match, table, game)]
    results += [result(MATCH, total) for total in overall]
    return [result for result in results if result.user != NOBODY]


def _mode(game: Game[Any, Any], session: Session, outcome: Outcome) -> Mode:
    if session.daily:
        return Mode.DAILY
    if session.table.host is not None:
        return Mode.HOSTED
    if len(session.users) == 1:
        return Mode.SOLO
    has_places = len(session.users) == 2 or outcome.points or outcome.teams
    return Mode.DUEL if has_places and not game.open_turns else Mode.TOGETHER

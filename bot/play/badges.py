"""The badges that belong to no one game, and which badges a result earns."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from bot.play.daily import streak
from bot.store import Mode, Result
from games.core import Badge, Game, Played

log = logging.getLogger(__name__)

CROWD = 5  # players


def _won_match(played: Played) -> bool:
    return played.mode == Mode.MATCH and played.detail is not None and played.detail["won_match"]


def _won_before_crowd(played: Played) -> bool:
    return _won_match(played) and played.detail["players"] >= CROWD


def _stumped_everyone(played: Played) -> bool:
    return played.mode == Mode.HOST and played.won


IN_ANY_GAME = (
    Badge("match-winner", "🏆", _won_match),
    Badge("crowd-pleaser", "🎪", _won_before_crowd),
    Badge("sphinx", "🎩", _stumped_everyone),
)
STREAKS = {"streak-7": 7, "streak-30": 30}  # days
CHAMPION = "champion"  # a month's winner
FROM_MANY_GAMES = {"streak-7": "🔥", "streak-30": "🌋", CHAMPION: "🥇"}


def catalogue(games: Iterable[Game[Any, Any]]) -> dict[str, str]:
    """The emoji of every badge that can be earned with these games, by name."""
    declared = [*(badge for game in games for badge in game.badges), *IN_ANY_GAME]
    return {badge.name: badge.emoji for badge in declared} | FROM_MANY_GAMES


def earned_by(result: Result, game: Game[Any, Any] | None, dailies: Mapping[date, bool]) -> set[str]:
    """`dailies` are those that the player has finished in this game, this result included."""
    if result.mode == Mode.DAILY and not result.daily:  # finished late, when its answer may have been posted
        return set()
    if result.mode == Mode.MATCH and not result.points:  # if nobody scores, all share first place
        return set()
    played = Played(bool(result.won), result.variant, result.score, result.mode, bool(result.ranked), result.detail)
    games_own = game.badges if game and result.mode != Mode.MATCH else ()  # a match's detail is not the game's
    earned = {badge.name for badge in (*games_own, *IN_ANY_GAME) if _is_earned(badge, played)}
    days = streak(dailies, date.fromisoformat(result.daily)) if result.daily else 0
    return earned | {name for name, length in STREAKS.items() if days >= length}


def earned_by_all(history: Sequence[Result], games: Mapping[str, Game[Any, Any]]) -> dict[int, set[str]]:
    """The badges that one player's results, oldest first, have earned in each server."""
    earned = defaultdict[int, set[str]](set)
    dailies = defaultdict[str, dict[date, bool]](dict)
    for result in history:
        if result.daily:
            dailies[result.game][date.fromisoformat(result.daily)] = result.won
        earned[result.server] |= earned_by(result, games.get(result.game), dailies[result.game])
    return earned


def _is_earned(badge: Badge, played: Played) -> bool:
    try:
        return badge.is_earned(played)
    except Exception:  # a game's last move must still be saved
        log.exception("The badge %s could not be judged", badge.name)
        return False

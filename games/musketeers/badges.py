"""The badges of Three Musketeers. A ranked game is one against the computer, from the usual start, with no hint."""

from games.core import Badge, Played


def _beat_hard(played: Played) -> bool:
    return played.won and played.ranked and played.variant.startswith(("hard-", "perfect-"))


def _beat_perfect(played: Played) -> bool:
    return played.won and played.ranked and played.variant.startswith("perfect-")


def _won_duel(played: Played) -> bool:
    return played.won and played.mode == "duel"


def _solved_daily(played: Played) -> bool:
    return played.won and played.mode == "daily"


BADGES = (
    Badge("musketeers-duellist", "🤺", _won_duel),
    Badge("musketeers-only-move", "🗝️", _solved_daily),
    Badge("musketeers-captain", "🎖️", _beat_hard),
    Badge("musketeers-giant-killer", "👑", _beat_perfect),
)

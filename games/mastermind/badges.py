"""Mastermind's badges. Each is for a win with no hint, against a code that no friend chose."""

from games.core import Badge, Played
from games.mastermind.state import GUESSES

FEW_GUESSES = 4


def _is_unaided_win(played: Played) -> bool:
    """A result from 1.0.0 has no detail, and shows that it had no hint only by being ranked."""
    if played.detail is None:
        return played.won and played.ranked
    return played.won and played.mode in ("solo", "together", "daily") and not played.detail["hinted"]


def _is_quick(played: Played) -> bool:
    return _is_unaided_win(played) and played.score is not None and played.score <= FEW_GUESSES


def _is_deduced(played: Played) -> bool:
    return _is_unaided_win(played) and played.detail is not None and played.detail["deduced"]


def _is_very_hard(played: Played) -> bool:
    return _is_unaided_win(played) and played.variant == "very-hard"


def _is_last_guess(played: Played) -> bool:
    return _is_unaided_win(played) and played.score == GUESSES


BADGES = (
    Badge("mastermind-quick", "⚡", _is_quick),
    Badge("mastermind-logician", "🧩", _is_deduced),
    Badge("mastermind-one-in-a-million", "🔐", _is_very_hard),
    Badge("mastermind-last-guess", "⏳", _is_last_guess),
)

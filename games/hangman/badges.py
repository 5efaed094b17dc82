"""Hangman's badges. A guesser earns them only with Parlour's own words, which alone have a variant."""

from games.core import Badge, Played
from games.hangman.state import LIVES

MANY_HIDDEN = 5


def _is_solved(played: Played) -> bool:
    return played.won and bool(played.variant)


def _is_flawless(played: Played) -> bool:
    return _is_solved(played) and played.score == 0


def _is_last_chance(played: Played) -> bool:
    return _is_solved(played) and played.score == LIVES - 1


def _is_early_guess(played: Played) -> bool:
    return _is_solved(played) and played.detail is not None and played.detail["hidden"] >= MANY_HIDDEN


def _is_hard_and_clean(played: Played) -> bool:
    return _is_solved(played) and played.variant == "hard" and played.score in (0, 1, 2)


BADGES = (
    Badge("hangman-flawless", "💎", _is_flawless),
    Badge("hangman-last-chance", "😅", _is_last_chance),
    Badge("hangman-mind-reader", "🔮", _is_early_guess),
    Badge("hangman-wordsmith", "📚", _is_hard_and_clean),
)

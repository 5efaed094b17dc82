"""How fast a guest may send."""

import time

PER_SECOND = 10
BURST = 60


class RateLimit:
    """A token bucket for each sender."""

    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}  # when each sender's bucket will have filled again

    def allows(self, sender: str, cost: float = 1) -> bool:
        now = time.monotonic()
        full_at = max(self._full_at.get(sender, now), now) + cost / PER_SECOND
        if full_at - now > BURST / PER_SECOND:
            return False
        self._full_at[sender] = full_at
        return True

"""A printed line for each check of `parlour doctor` and `parlour selftest`."""

from collections.abc import Awaitable

from bot.errors import Fatal

INDENT = " " * 5


class Drawback(Exception):
    """Something worth mending, which does not stop the bot from working."""


class Checklist:
    def __init__(self) -> None:
        self._has_failed = False

    async def run(self, name: str, check: Awaitable[str]) -> bool:
        """A check returns what it found, or raises a `Drawback` or a `Fatal`. False means a `Fatal`."""
        try:
            verdict, finding = "ok", await check
        except Drawback as drawback:
            verdict, finding = "WARN", str(drawback)
        except Fatal as error:
            verdict, finding = "FAIL", str(error)
            self._has_failed = True
        print(f"{verdict:<5}{name}: {finding}".replace("\n", f"\n{INDENT}- "), flush=True)
        return verdict != "FAIL"

    def conclude(self, command: str) -> None:
        if self._has_failed:
            raise Fatal(f"Mend what is marked FAIL, and run `{command}` again.")

"""When a server's daily post is due. `cogs.daily` sends it."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from bot.play.place import DAILY_GRACE, Place, Places, Settings
from bot.store import Database, Deadline, DeadlineStore, Execute, Key, Records
from bot.store.dailies import ONE_DAY

DAILY_POST = "daily-post"  # a kind of deadline, and a topic of records
DEFAULT_HOUR = 9


class DailyPost(Struct, frozen=True):
    channel: int
    hour: int  # in the server's time zone
    language: str  # Discord's for the server, when the post was set up
    last_day: date = date.min  # of the last post
    dropped: bool = False  # the channel refused it

    def due_at(self, settings: Settings, now: float) -> float:
        """Today's hour, even if it has passed, unless today has had its post. Earlier days are not made up.

        It tells yesterday's answers, so it waits until those puzzles have stopped counting.
        """
        day = max(settings.local_time(now).date(), self.last_day + ONE_DAY)
        return max(settings.timestamp(day, self.hour), settings.timestamp(day) + DAILY_GRACE)


class DailyPosts:
    """The methods that end in `_in` are for use inside `Database.transact`."""

    def __init__(self, database: Database, deadlines: DeadlineStore) -> None:
        self._database = database
        self._posts = Records(database, DAILY_POST, DailyPost)  # by server
        self._places = Places(database)
        self._deadlines = deadlines

    async def of(self, server: int) -> DailyPost | None:
        return await self._posts.get(Key(server))

    async def turn_on(self, place: Place, channel: int | None, hour: int | None) -> None:
        """What is not given stays as it was, or else is this channel, and nine o'clock."""

        def turned_on(old: DailyPost | None) -> DailyPost:
            old = old or DailyPost(place.channel, DEFAULT_HOUR, "")
            last_day = date.min if old.dropped else old.last_day
            return DailyPost(
                channel or old.channel, old.hour if hour is None else hour, place.shared_language, last_day
            )

        await self._change(place, turned_on)

    async def turn_off(self, place: Place) -> None:
        await self._change(place, lambda old: None)

    async def drop(self, place: Place) -> None:
        """Give up on a channel that refused the post, unless another has been chosen since."""
        await self._change(
            place, lambda old: replace(old, dropped=True) if old and old.channel == place.channel else old
        )

    async def _change(self, place: Place, change: Callable[[DailyPost | None], DailyPost | None]) -> None:
        def change_in(execute: Execute) -> None:
            key = Key(place.server)
            self._posts.put_in(execute, key, change(self._posts.get_in(execute, key)))
            self.schedule_in(execute, place.server, place.now)

        await self._database.transact(change_in)

    def schedule_in(self, execute: Execute, server: int, now: float) -> None:
        """Set the next post's deadline. It is needed again whenever the server's time zone changes."""
        post = self._posts.get_in(execute, Key(server))
        if post and not post.dropped:
            due_at = post.due_at(self._places.settings_in(execute, server), now)
            self._deadlines.set_in(execute, Deadline(DAILY_POST, server, server, server, due_at, patient=True))
        else:
            self._deadlines.cancel_in(execute, DAILY_POST, server)

    def due_in(self, execute: Execute, deadline: Deadline, now: float) -> Place | None:
        """Where to post now. After a long stop, today's hour may still be to come."""
        server = deadline.server
        post, settings = self._posts.get_in(execute, Key(server)), self._places.settings_in(execute, server)
        if post is None:
            return None
        language = settings.language or post.language
        place = Place(server=server, channel=post.channel, now=now, settings=settings, shared_language=language)
        is_due = post.due_at(settings, now) <= now
        if is_due:
            self._posts.put_in(execute, Key(server), replace(post, last_day=place.today))
        self.schedule_in(execute, server, now)
        return place if is_due else None

"""Matches that open by themselves, once or every week. A schedule is a record and a deadline."""

from collections.abc import Mapping
from datetime import date, time, timedelta
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.play.match.options import read_options
from bot.play.match.rules import MOST_RACERS
from bot.play.pings import PingSchedule
from bot.play.place import Caller, Person, Place, Places, Settings
from bot.play.repository import ChannelBusy, Repository
from bot.play.setup import Setup
from bot.play.start import GameProvider, StartRequest
from bot.play.times import HOUR, MINUTE
from bot.play.update import Update
from bot.store import Database, Deadline, DeadlineStore, Execute, Key, Records
from bot.store.session import NOBODY
from games.core import Refusal, Text

OPEN, POST = "schedule-open", "schedule-post"  # kinds of deadline: open its lobby; bring its post up to date
MOST = 10  # in a server
LOBBY_SECONDS = 30 * MINUTE
RETRY_SECONDS = MINUTE  # while the channel is busy
WEEK = timedelta(days=7)


class Schedule(Struct, frozen=True):
    id: int
    server: int
    channel: int
    parent: int | None
    language: str  # Discord's for the server, when it was made
    day: date  # the next
    at: time  # in the server's time zone
    weekly: bool
    options: dict[str, str]
    lists: dict[str, str]  # for its lobby's menu
    can_make_threads: bool
    has_tried_thread: bool = False
    post: int | None = None

    def due_at(self, settings: Settings) -> float:
        return settings.timestamp(self.day, self.at.hour, self.at.minute)


class Notice(NamedTuple):
    """What a schedule's post shows."""

    schedule: Schedule
    place: Place
    people: list[Person]


class Opening(NamedTuple):
    """What happened when a schedule's time came. With no `lobby` the channel is busy, or the night was skipped."""

    notice: Notice
    lobby: Update | None = None
    is_busy: bool = False


class Schedules:
    """The methods that end in `_in` are for use inside `Database.transact`."""

    def __init__(
        self,
        database: Database,
        deadlines: DeadlineStore,
        repository: Repository,
        setup: Setup,
        pings: PingSchedule,
        providers: Mapping[str, GameProvider],
    ) -> None:
        self._database = database
        self._deadlines = deadlines
        self._repository = repository
        self._setup = setup
        self._pings = pings
        self._providers = providers
        self._places = Places(database)
        self._schedules = Records(database, "schedule", Schedule)  # named by id
        self._sign_ups = Records(database, "schedule-sign-up", Person)  # by user, and named by the schedule's id

    async def add(
        self, caller: Caller, id: int, weekday: int, at: time, options: Mapping[str, str], *, weekly: bool
    ) -> Notice:
        lists = (await self._setup.match(caller, options)).lists
        day = caller.today + timedelta(days=(weekday - caller.today.weekday()) % 7)
        schedule = Schedule(
            id=id,
            server=caller.server,
            channel=caller.channel,
            parent=caller.parent,
            language=caller.shared_language,
            day=day,
            at=at,
            weekly=weekly,
            options=dict(options),
            lists=lists,
            can_make_threads=caller.can_make_threads,
        )
        if schedule.due_at(caller.settings) <= caller.now:
            schedule = replace(schedule, day=day + WEEK)

        def add_in(execute: Execute) -> Notice:
            if len(self._schedules.keys_in(execute, caller.server)) >= MOST:
                raise Refusal(Text("schedule-too-many", most=MOST))
            self._put_in(execute, schedule)
            return Notice(schedule, caller, [])

        return await self._database.transact(add_in)

    async def sign_up(self, caller: Caller, id: int, day: str, *, is_in: bool) -> Notice:
        """`day` is the date on the post that was pressed."""

        def sign_up_in(execute: Execute) -> Notice:
            schedule = self._get_in(execute, caller.server, id)
            if schedule is None or schedule.day.isoformat() != day:
                raise Refusal(Text("schedule-gone"))
            people = self._notice_in(execute, schedule, caller.now).people
            provider = self._providers.get(schedule.options.get("game", ""))
            most = provider.game.party_size[-1] if provider and provider.game.party_size else MOST_RACERS
            if is_in and len(people) >= most and all(person.id != caller.user for person in people):
                raise Refusal(Text("match-full", most=most))
            self._sign_ups.put_in(execute, Key(caller.server, caller.user, str(id)), caller.person if is_in else None)
            return self._notice_in(execute, schedule, caller.now)

        return await self._database.transact(sign_up_in)

    async def cancel(self, server: int, id: int) -> None:
        def cancel_in(execute: Execute) -> None:
            if schedule := self._get_in(execute, server, id):
                self._end_in(execute, replace(schedule, weekly=False), 0)

        await self._database.transact(cancel_in)

    async def note_post(self, schedule: Schedule, message: int) -> None:
        def note_in(execute: Execute) -> None:
            latest = self._get_in(execute, schedule.server, schedule.id)
            if latest and latest.day == schedule.day:
                self._schedules.put_in(execute, _key(latest), replace(latest, post=message))

        await self._database.transact(note_in)

    def zone_changed_in(self, execute: Execute, server: int, now: float) -> None:
        for key in self._schedules.keys_in(execute, server):
            if schedule := self._schedules.get_in(execute, key):
                self._put_in(execute, schedule)
                self._set_in(execute, POST, schedule, now)

    def post_due_in(self, execute: Execute, deadline: Deadline, now: float) -> Notice | None:
        schedule = self._get_in(execute, deadline.server, deadline.subject)
        return self._notice_in(execute, schedule, now) if schedule else None

    def open_due_in(self, execute: Execute, deadline: Deadline, now: float) -> Opening | None:
        schedule = self._get_in(execute, deadline.server, deadline.subject)
        if schedule is None:
            return None
        notice = self._notice_in(execute, schedule, now)
        if now > schedule.due_at(notice.place.settings) + HOUR:
            self._end_in(execute, schedule, now)
            return Opening(notice)
        try:
            return self._open_in(execute, notice, notice.place)
        except ChannelBusy:
            self._schedules.put_in(execute, _key(schedule), replace(schedule, has_tried_thread=True))
            self._set_in(execute, OPEN, schedule, now + RETRY_SECONDS)
            return Opening(notice, is_busy=True)
        except Refusal:  # its game has been turned off
            self._end_in(execute, schedule, now)
            return Opening(notice)

    async def open_in_thread(self, waiting: Schedule, thread: Place) -> Opening | None:
        def open_in(execute: Execute) -> Opening | None:
            schedule = self._get_in(execute, waiting.server, waiting.id)
            if schedule is None or schedule.day != waiting.day:
                return None
            return self._open_in(execute, self._notice_in(execute, schedule, thread.now), thread)

        return await self._database.transact(open_in)

    def _open_in(self, execute: Execute, notice: Notice, place: Place) -> Opening:
        """A refusal comes before anything is written."""
        schedule, _, people = notice
        starter = Caller(**asdict(place), person=people[0] if people else Person(NOBODY, ""))
        match = replace(read_options(schedule.options, self._providers, place), lists=schedule.lists, is_scheduled=True)
        lobby = self._setup.empty_lobby(match, StartRequest(starter, schedule.options), execute)
        for person in people[: lobby.size[-1]]:
            lobby.seat_player(person)
        lobby.change(ends_at=place.now + LOBBY_SECONDS)
        replaced = self._repository.make_way_in(execute, lobby, NOBODY)
        session = self._repository.save_in(execute, lobby)
        self._repository.show_soon_in(execute, session, place.now)  # in case the bot is killed before it posts
        self._end_in(execute, schedule, place.now)
        pinged = tuple(user for user in session.users if self._pings.accepts_pings_in(execute, user))
        return Opening(notice, Update(session, replaced=replaced, invited=pinged))

    def _end_in(self, execute: Execute, schedule: Schedule, now: float) -> None:
        """This date is over. A weekly night goes on to its next one, with nobody in it yet."""
        for key in self._sign_up_keys_in(execute, schedule):
            self._sign_ups.put_in(execute, key, None)
        if not schedule.weekly:
            self._schedules.put_in(execute, _key(schedule), None)
            self._deadlines.cancel_in(execute, OPEN, schedule.id)
            return
        following = replace(schedule, day=schedule.day + WEEK, post=None, has_tried_thread=False)
        while following.due_at(self._places.settings_in(execute, schedule.server)) + HOUR < now:
            following = replace(following, day=following.day + WEEK)
        self._put_in(execute, following)
        self._set_in(execute, POST, following, now)

    def _put_in(self, execute: Execute, schedule: Schedule) -> None:
        self._schedules.put_in(execute, _key(schedule), schedule)
        self._set_in(execute, OPEN, schedule, schedule.due_at(self._places.settings_in(execute, schedule.server)))

    def _set_in(self, execute: Execute, kind: str, schedule: Schedule, due_at: float) -> None:
        self._deadlines.set_in(execute, Deadline(kind, schedule.id, schedule.server, schedule.server, due_at))

    def _get_in(self, execute: Execute, server: int, id: int) -> Schedule | None:
        return self._schedules.get_in(execute, Key(server, name=str(id)))

    def _notice_in(self, execute: Execute, schedule: Schedule, now: float) -> Notice:
        settings = self._places.settings_in(execute, schedule.server)
        place = Place(
            server=schedule.server,
            channel=schedule.channel,
            parent=schedule.parent,
            now=now,
            settings=settings,
            shared_language=settings.language or schedule.language,
        )
        people = [self._sign_ups.get_in(execute, key) for key in self._sign_up_keys_in(execute, schedule)]
        return Notice(schedule, place, [person for person in people if person])

    def _sign_up_keys_in(self, execute: Execute, schedule: Schedule) -> list[Key]:
        return [key for key in self._sign_ups.keys_in(execute, schedule.server) if key.name == str(schedule.id)]


def _key(schedule: Schedule) -> Key:
    return Key(schedule.server, name=str(schedule.id))

"""The one door to games and matches. It knows nothing of Discord. What it returns has already been saved."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import asdict, replace

from bot.play.daily import DailyPuzzles
from bot.play.daily_post import DailyPosts
from bot.play.deadlines import DeadlineRunner
from bot.play.finder import Finder
from bot.play.loaded_game import LoadedGame
from bot.play.loaded_session import LoadedSession, table_action
from bot.play.match.loaded import LoadedMatch
from bot.play.match.options import game_options
from bot.play.matches import Matches
from bot.play.pings import PingSchedule
from bot.play.place import Caller, Place, Places, Settings
from bot.play.privacy.personal_data import PersonalData
from bot.play.privacy.replay_guard import ReplayGuard
from bot.play.privacy.sweep import Sweeper
from bot.play.repository import REDRAW, REPOST, TIME_UP, Repository, check_idle
from bot.play.schedules import Schedules
from bot.play.scores.months import MONTH_END, Months
from bot.play.scores.scoring import Scoring
from bot.play.setup import Setup
from bot.play.start import JUST_ME, GameProvider, StartRequest
from bot.play.times import DAY, IDLE_SECONDS, relative_time
from bot.play.update import Change, Update
from bot.play.workers import WorkerPool
from bot.store import Database, Deadline, DeadlineStore, Execute, Key, Session, SessionStore, Status, StoreUnavailable
from bot.store.lists import ListStore
from bot.store.retention import CLOSED_DAYS
from bot.store.scores import Scores
from bot.store.session import daily_slot, shared_slot
from bot.store.session_store import Conflict
from games.core import Button, Code, Message, Refusal, Screen, Seat, Step, Text


class Engine:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.database = database
        self.games: dict[str, GameProvider] = {}  # each game's cog adds itself
        self.sessions = SessionStore(database)
        self.find = Finder(self.sessions)
        self.places = Places(database)
        self.scores = Scores(database)
        self.lists = ListStore(database)
        self.workers = WorkerPool()
        self.sweeper = Sweeper(database)
        self.deadline_store = DeadlineStore(database)
        self.deadlines = DeadlineRunner(database, self.deadline_store, clock)
        self.pings = PingSchedule(database, self.sessions, self.deadline_store)
        months = Months(database, self.deadline_store, self.games)
        self.scoring = Scoring(database, months, self.games, clock)
        self._repository = Repository(self.sessions, self.deadline_store, self.scoring, self.pings, self.games)
        self.setup = Setup(database, self._repository, self.workers, self.games)
        self.dailies = DailyPuzzles(database, self.setup)
        self.daily_posts = DailyPosts(database, self.deadline_store)
        self.personal_data = PersonalData(database, self._repository, self.workers)
        self.schedules = Schedules(database, self.deadline_store, self._repository, self.setup, self.pings, self.games)
        self._guard = ReplayGuard(database)
        self.matches = Matches(database, self.sessions, self._repository, self.setup, self.scores, self._guard)
        self._watchers: list[Callable[[Update], Awaitable[object]]] = []
        self.deadlines.add(TIME_UP, self._time_up_in, self._announce)
        self.deadlines.add(REDRAW, self._as_it_stands_in, self._announce)
        self.deadlines.add(REPOST, self._as_it_stands_in, self._announce)
        self.deadlines.add(MONTH_END, months.due_in)

    async def close(self) -> None:
        await self.deadlines.stop()
        self.workers.close()
        await self.database.close()

    # Looking

    def load(self, session: Session, place: Place) -> LoadedSession:
        return self._repository.load(self.database.read_now, session, place)

    def load_game(self, session: Session, place: Place) -> LoadedGame:
        return self._repository.load_game(self.database.read_now, session, place)

    def load_match(self, session: Session, place: Place) -> LoadedMatch:
        return self._repository.load_match(self.database.read_now, session, place)

    def match_of(self, game: Session) -> Session:
        return self._repository.get(self.database.read_now, game.parent)

    def shown_on(self, session: Session) -> Session:
        """The session whose message shows this one. A game that a match's players share has none of its own."""
        return self.match_of(session) if session.parent and not session.private else session

    def allows(self, caller: Caller, session: Session, action: str) -> bool:
        """Whether the caller could use one of `TABLE_ACTIONS` now. It is tried on a copy."""
        try:
            self._act(self.load(session, caller), caller, action)
        except Refusal:
            return False
        return True

    async def suggestions(self, caller: Caller, name: str) -> Sequence[Button]:
        """What the caller could do now in a game of this kind, for autocomplete."""
        try:
            loaded = self.load_game(await self.find.for_typed_move(caller, self.games[name].game), caller)
            seat = loaded.seat_player(caller.person)
        except Refusal:
            return ()
        return loaded.game.actions(loaded.state, seat, loaded.table_for(seat))

    def hand(self, caller: Caller, session: Session) -> Update:
        """What only the caller may see of a shared game."""
        loaded, seat = self.load_game(session, caller), session.seat_of(caller.user)
        if seat is None:
            raise Refusal(Text("not-seated"))
        hand = loaded.game.view_for(loaded.state, seat, loaded.table)
        return Update(session, Change.LOOK, private_reply=hand or Screen([Text("no-hand")]))

    def watch(self, watcher: Callable[[Update], Awaitable[object]]) -> None:
        """Be told of each change that has no caller to show it, such as the end of a round's time."""
        self._watchers.append(watcher)

    # Starting

    def check_limit(self, caller: Caller) -> None:
        self._repository.check_limit(self.database.read_now, caller.server, caller.user)

    async def check_channel_free(self, caller: Caller) -> None:
        if session := await self.sessions.in_slot(shared_slot(caller.channel)):
            check_idle(session, caller, caller.user)

    async def start(self, name: str, request: StartRequest) -> Update:
        """Start a game here. A daily that has been started before is shown instead."""
        caller = request.caller
        caller.check_allowed(name)
        if request.daily:
            return await self._start_daily(name, request)
        is_private = request.where == JUST_ME or (name in self.games and self.games[name].game.private)
        if not is_private:
            await self.check_channel_free(caller)  # before the work of making a game, and again when it is saved
        return await self.add(await self.setup.session(name, request))

    async def _start_daily(self, name: str, request: StartRequest) -> Update:
        slot = daily_slot(request.caller.user, name, request.daily)
        if begun := await self.sessions.in_slot(slot):
            return Update(begun, Change.NONE)
        await self._guard.check_daily(request.caller.user, name, request.daily)
        loaded = await self.setup.game(name, request)

        def add_unless_begun(execute: Execute) -> Update:
            begun = self.sessions.in_slot_in(execute, slot)
            return Update(begun, Change.NONE) if begun else Update(self._repository.save_in(execute, loaded))

        return await self.database.transact(add_unless_begun)

    async def add(self, loaded: LoadedSession) -> Update:
        """Save what `setup` has made. A game that is in its way is shelved, if it may be."""

        def add_in(execute: Execute) -> Update:
            new = loaded.session
            replaced = self._repository.make_way_in(execute, loaded, new.starter)
            self._repository.check_limit(execute, new.server, new.starter)
            invited = self.pings.allowed_in(execute, new.starter, new.users[1 : 1 + new.guests], loaded.place.now)
            is_put_aside = new.private and replaced and replaced.status is Status.SHELVED
            news = Text("earlier-game-kept") if is_put_aside else None
            return Update(self._repository.save_in(execute, loaded), news=news, replaced=replaced, invited=invited)

        return await self.database.transact(add_in)

    async def challenge(self, caller: Caller, session: Session) -> Update:
        """Set the channel the secret of a private game that the caller has finished."""
        return await self.add(self.setup.challenge(caller, self.load_game(session, caller)))

    async def discard(self, session: Session) -> None:
        """Delete a new game that nobody can see."""
        await self.database.transact(lambda execute: self.sessions.delete_in(execute, session.id))

    # Moving

    async def move(
        self,
        caller: Caller,
        session: Session,
        action: str,
        revision: int | None = None,
        *,
        fields: Sequence[str] = (),
        typed: Sequence[str] | None = None,
    ) -> Update:
        """Make an action, with the `fields` of its form. With a `revision`, it is made only on the board that was seen.

        The word filter reads what was `typed` or, if that is not given, all of the move.
        """
        await self._guard.check_game(caller.user, self.shown_on(session))
        for text in () if session.private and not session.parent else (action, *fields) if typed is None else typed:
            caller.check_decent(text)

        def move_in(execute: Execute) -> Update:
            """For when others have moved first. Here nobody can come between, however many move at once."""
            loaded = self._repository.load_game(execute, self._repository.get(execute, session.id), caller)
            if outdated := _outdated(loaded.before, revision):
                return outdated
            seat, step = loaded.try_move(caller.person, action, fields)
            if step.background:
                raise Conflict
            return self._record_in(loaded, seat, step, execute)

        while not (outdated := _outdated(session, revision)):
            loaded = self.load_game(session, caller)
            seat, step = loaded.try_move(caller.person, action, fields)
            if step.background:  # slow rules run outside the transaction
                step = await self.workers.run(caller.user, step.background)
            if loaded.is_look(step):
                return Update(session, Change.LOOK, private_reply=step.private_reply)
            for attempt in (partial(self._record_in, loaded, seat, step), move_in):
                with suppress(Conflict):
                    return await self.database.transact(attempt)
            session = await self.find.by_id(caller, session.id)
        return outdated

    def _record_in(self, loaded: LoadedGame, seat: Seat, step: Step[object], execute: Execute) -> Update:
        loaded.record_move(seat, step)
        reply = step.private_reply or loaded.game.view_for(loaded.state, seat, loaded.table)
        is_new_step = loaded.session.ends_at != loaded.before.ends_at
        return Update(self._repository.save_move_in(execute, loaded), private_reply=reply, is_new_step=is_new_step)

    async def wanting_secret(self, writer: Caller) -> list[Session]:
        """The games and matches, in any server, for which a DM from this person would be a secret."""
        found = []
        for session in await self.sessions.taking_dms(writer.user):
            with suppress(Refusal):
                if self.load(session, writer).secret_wanted_from(writer.user):
                    found.append(session)
        return found

    async def caller_at(self, session: Session, writer: Caller) -> Caller:
        """Someone who writes a DM, as if they were in a game's channel."""
        place = await self.places.of(session, writer.now)
        return Caller(**asdict(place), person=writer.person, language=writer.language)

    async def give_secret(self, caller: Caller, session: Session, typed: str, clue: str = "") -> Update:
        """A secret for a game is a move. One for a match joins the queue, and begins if the table was waiting."""
        loaded = self.load(session, caller)
        game = (loaded.rounds_game or loaded).session
        if not game.is_match and (form := self.load_game(game, caller).dm_form(caller.user)):
            if len(typed) > form.fields[0].limit:
                raise Refusal(Text("move-too-long", most=form.fields[0].limit))
            return await self.move(caller, game, form.action, fields=[typed])
        name = loaded.game_to_host(caller)
        if not session.is_match:  # a correction keeps the clue
            clue = clue or "".join(loaded.written_by(caller.user)[1:])
        options = game_options(session.options) if session.is_match else session.options
        request = self.setup.with_secret(name, StartRequest(caller, options, clue=clue), typed)
        puzzle, blobs = await self.setup.puzzle(name, request)

        def give_in(execute: Execute) -> Update:
            latest = self._repository.load_in(execute, session.id, caller)
            latest.blobs.contents |= blobs.contents
            latest.give_secret(caller, puzzle)
            saved = self._repository.save_in(execute, latest)
            is_queued = session.is_match and latest.written_by(caller.user)
            reply = Text("match-secret-queued" if is_queued else "secret-taken", secret=Code(request.secret or ""))
            return Update(saved, private_reply=Screen([reply]), needs_new_board=saved.round != latest.before.round)

        return await self.database.transact(give_in)

    # Managing

    async def manage(self, caller: Caller, session: Session, action: str) -> Update:
        """Do one of `TABLE_ACTIONS`."""
        await self._guard.check_game(caller.user, session)

        def manage_in(execute: Execute) -> Update:
            latest = self._repository.get(execute, session.id)
            if (action != "give_up" or latest.status is Status.OVER) and (outdated := _outdated(latest)):
                return outdated
            loaded = self._repository.load(execute, latest, caller)
            news = self._act(loaded, caller, action)
            return Update(self._repository.save_in(execute, loaded), news=news)

        return await self.database.transact(manage_in)

    def _act(self, loaded: LoadedSession, caller: Caller, action: str) -> Message:
        news = table_action(action)(loaded, caller)
        opens_at = self.deadlines.up_since + IDLE_SECONDS
        if action == "claim" and caller.now < opens_at:  # the other player could not move while the bot was down
            raise Refusal(Text("claim-after-downtime", opens=relative_time(opens_at)))
        return news

    async def moderate(self, caller: Caller, session: Session, action: str) -> Update:
        """Do one of the things that `LoadedSession.moderation` offers the caller."""

        def moderate_in(execute: Execute) -> Update:
            latest = self._repository.get(execute, session.id)
            if outdated := _outdated(latest):
                return outdated
            loaded = self._repository.load(execute, latest, caller)
            if action not in [button.action for button in loaded.moderation(caller)]:
                raise Refusal(Text("no-longer-possible"))
            news = loaded.moderate(caller, action)
            return Update(self._repository.save_in(execute, loaded), news=news)

        return await self.database.transact(moderate_in)

    async def set_clock(self, id: int, place: Place, *, running: bool) -> Session:
        """Hold the clock of a step that could not be shown, or start it afresh when it is."""

        def set_in(execute: Execute) -> Session:
            latest = self._repository.get(execute, id)
            if latest.status is not Status.OPEN or latest.clock_held != running:
                return latest
            loaded = self._repository.load(execute, latest, place)
            loaded.set_clock(running=running)
            return latest if loaded.session.ends_at == latest.ends_at else self._repository.save_in(execute, loaded)

        return await self.database.transact(set_in)

    async def go_on(self, caller: Caller, session: Session, step: str) -> Update:
        """End the pause that `step` names, if it has not ended yet."""

        def go_on_in(execute: Execute) -> Update:
            loaded = self._repository.load_in(execute, session.id, caller)
            if loaded.session.status is not Status.OPEN or not loaded.go_on(caller, step):
                return Update(loaded.before, Change.NONE)
            return Update(self._repository.save_in(execute, loaded))

        return await self.database.transact(go_on_in)

    async def resume(self, caller: Caller, session: Session) -> Update:
        """Bring back a game that was stopped or replaced, in the caller's channel."""
        if caller.now > session.moved_at + CLOSED_DAYS * DAY:
            raise Refusal(Text("nothing-shelved", days=CLOSED_DAYS))

        def resume(loaded: LoadedSession, caller: Caller) -> Message:
            if loaded.session.status is not Status.SHELVED:
                raise Refusal(Text("already-resumed"))
            if session.channel != caller.channel:
                loaded.move_to(caller)
            if session.seat_of(caller.user) is not None:
                loaded.note_active(caller.user)
            return loaded.resume(caller)

        return await self._claim_channel(caller, session, resume)

    async def bring_here(self, caller: Caller, session: Session) -> Update:
        """Move a shared game to the caller's channel."""

        def bring(loaded: LoadedSession, caller: Caller) -> Message:
            if loaded.session.status is not Status.OPEN or loaded.session.channel != session.channel:
                raise Refusal(Text("game-gone"))
            loaded.move_to(caller)
            return Text("brought-here", who=caller.who)

        return await self._claim_channel(caller, session, bring)

    async def _claim_channel(
        self, caller: Caller, session: Session, change: Callable[[LoadedSession, Caller], Message]
    ) -> Update:
        def claim_in(execute: Execute) -> Update:
            loaded = self._repository.load_in(execute, session.id, caller)
            for game in loaded.games:
                caller.check_allowed(game)
            news = change(loaded, caller)
            replaced = self._repository.make_way_in(execute, loaded, caller.user)
            saved = self._repository.save_in(execute, loaded)
            self.pings.after_resume_in(execute, caller.user, saved, caller.now)
            return Update(saved, news=news, replaced=replaced)

        return await self.database.transact(claim_in)

    async def reopen(self, caller: Caller, session: Session) -> Update:
        """Show a game again. It becomes the one that its player's typed moves go to."""

        def note_in(execute: Execute) -> Session:
            latest = self.sessions.get_in(execute, session.id) or session
            if latest.seat_of(caller.user) is not None:
                noted = replace(latest, active_at=latest.active_at | {caller.user: caller.now})
                self.sessions.amend_in(execute, replace(noted, channel=caller.channel) if noted.private else noted)
            return latest

        try:
            return Update(await self.database.transact(note_in), Change.NONE)
        except StoreUnavailable:  # a board can be shown all the same
            return Update(session, Change.NONE)

    async def change_settings(self, place: Place, change: Callable[[Settings], Settings]) -> Settings:
        def change_in(execute: Execute) -> Settings:
            old = self.places.settings_in(execute, place.server)
            settings = change(old)
            self.places.settings.put_in(execute, Key(place.server), settings)
            if settings.time_zone != old.time_zone:
                self.daily_posts.schedule_in(execute, place.server, place.now)
                self.schedules.zone_changed_in(execute, place.server, place.now)
            return settings

        return await self.database.transact(change_in)

    # Deadlines

    def _time_up_in(self, execute: Execute, deadline: Deadline, now: float) -> Update | None:
        session = self.sessions.get_in(execute, deadline.subject)
        if session is None or session.due_at is None:  # else it is due: a save that moves the clock moves the deadline
            return None
        loaded = self._repository.load(execute, session, self.places.of_in(execute, session, now))
        news = loaded.time_up()
        saved = self._repository.save_in(execute, loaded)
        return Update(saved, news=news, needs_new_board=loaded.needs_new_board, is_new_step=True)

    def _as_it_stands_in(self, execute: Execute, deadline: Deadline, now: float) -> Update | None:
        session = self.sessions.get_in(execute, deadline.subject)
        return Update(session, Change.NONE, needs_new_board=deadline.kind == REPOST) if session else None

    async def _announce(self, update: Update) -> None:
        for watcher in self._watchers:
            await watcher(update)


def _outdated(session: Session, revision: int | None = None) -> Update | None:
    """If no move can be made on the board that was seen, it is brought up to date. A private board explains itself."""
    if session.status is Status.SHELVED:
        raise Refusal(Text("card-shelved" if session.private else "game-shelved"))
    if session.status is Status.OPEN and revision in (None, session.revision):
        return None
    why = Text("game-over" if session.status is Status.OVER else "board-moved-on")
    return Update(session, Change.NONE, private_reply=None if session.private else Screen([why]))

"""What must hold after every step. Each failure begins with the name of its promise."""

import re
from contextlib import suppress
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.layout import Layout
from bot.i18n import NAMES, translator
from bot.play.match.state import Phase
from bot.play.place import Settings, place_of
from bot.play.repository import TIME_UP, check_idle
from bot.play.times import DAY
from bot.screens.boards import board_screen
from bot.store import Status
from bot.store.retention import CLOSED_DAYS, OPEN_DAYS
from bot.store.session import NOBODY
from games.core import Refusal
from tests.bot.play.stateful.world import MARK
from tests.support.screens import ShownMessage

MADE_UP = re.compile(f"{MARK}[a-z]{{4}}")
ENGLISH = translator("en")


class Act(NamedTuple):
    """One call to the engine, and what it has a right to change."""

    story: str
    on: int = 0  # the game or match that it is aimed at
    is_move: bool = False
    is_time: bool = False  # deadlines are served, or old games swept
    forgets: int | None = None


class Undone(Exception):
    """Rolls a transaction back."""


class Checks:
    def __init__(self, world):
        self.world = world
        self.before = {}  # the sessions, as of the last check
        self.played = set()  # the ids of those that have a move in them
        self.host_secrets = set()  # the made-up words that have not been guessed or told
        self.hidden_moves = {}  # the game and step in which each word was written, where players move at once
        self._scores = None
        self._languages = cycle(NAMES)

    async def after(self, act, *, was_refused):
        world = self.world
        sessions = world.sessions()
        changed = [session for id, session in sessions.items() if session != self.before.get(id)]
        assert not (was_refused and changed), "moves: a refusal has changed a game"
        self.no_move_is_lost(act, sessions, changed)
        boards = {family(session): None for session in changed} | {
            family(update.session): update.news for update in world.announced
        }
        for id, news in boards.items():
            if id in sessions:
                self.no_secret_is_public(sessions[id], news)
                self.can_be_ended(sessions[id])
        for card in changed:
            if card.private and card.parent in sessions:
                self.board_text(card)
        await self.scores_agree_with_a_rebuild()
        self.nothing_forgotten_is_left(act, changed)
        self.before = sessions
        world.announced.clear()

    def no_move_is_lost(self, act, sessions, changed):
        for old in self.before.values():
            new = sessions.get(old.id)
            if new is None:
                assert self._may_go(act, old), f"moves: game {old.id} is gone"
            elif new.state != old.state and not act.is_time:
                is_left_lesson = old.private and self.world.engine.games[old.game].game.private
                is_theirs = act.forgets in (old.starter, *old.users, *self.before.get(old.parent, old).users)
                assert act.on == family(old) or is_theirs or is_left_lesson, f"moves: game {old.id} has changed"
            if new and old.status is Status.OVER:
                assert new.status is Status.OVER, f"moves: game {old.id} has lost its ending"
        for session in changed:
            if act.is_move and act.on == family(session):
                self.played.add(session.id)

    def _may_go(self, act, old):
        if act.forgets:
            return act.forgets == old.starter and (old.private or set(old.users) <= {act.forgets})
        if act.is_time:
            days = OPEN_DAYS if old.status is Status.OPEN else CLOSED_DAYS
            match = self.world.sessions().get(old.parent)
            is_needed = match and match.status is not Status.OVER and match.round == old.round
            return self.world.now > old.moved_at + days * DAY and not is_needed
        return old.private and old.id not in self.played

    def board_text(self, session, news=None):
        """All that can be read on a board, which must fit into a message."""
        screen = board_screen(self.world.engine, self._place(session), session, news)
        shown = ShownMessage(Layout(screen, translator(next(self._languages)), png=b"not drawn").to_components())
        shown.assert_fits()
        controls = [str(menu["options"]) for menu in shown.menus]
        return "\n".join([shown.text, shown.alt, *filter(None, shown.buttons), *controls])

    def no_secret_is_public(self, session, news):
        text = self.board_text(session, news)
        if session.private or session.cut_short:
            return
        loaded = self._load(session)
        game = loaded.rounds_game or loaded
        if session.is_match and loaded.match.latest and loaded.match.phase is not Phase.PLAYING:
            self.host_secrets -= words_in(bytes(loaded.match.latest.puzzle.state).decode())
        elif session.is_match and loaded.match.latest and not loaded.rounds_game:
            game = loaded.new_child(NOBODY, replace(loaded.table, chairs=()), private=True)  # as each racer gets it
        hidden = set()
        if not game.session.is_match:
            if game.game.outcome(game.state):
                self.host_secrets -= words_in(bytes(game.session.state).decode())
            elif solution := game.game.solution(game.state):
                told = re.search(rf"(?<![\w:]){re.escape(ENGLISH.plain(solution))}(?!\w)", text)
                assert not told, f"secrets: the board of {session.id} tells its solution: {text}"
            step = game.timer and (game.session.id, game.timer.step)
            hidden = {word for word, written_in in self.hidden_moves.items() if written_in == step}
        told = words_in(text) & (hidden | self.host_secrets)
        assert not told, f"secrets: the board of {session.id} tells {told}: {text}"

    def can_be_ended(self, session):
        if session.status is not Status.OPEN:
            return
        world = self.world
        people = [world.caller_at(user, session) for user in world.people_at(session)]
        players = [replace(caller, moderator=False) for caller in people]
        can_be_replaced = False
        with suppress(Refusal):
            check_idle(session, people[0], NOBODY)
            can_be_replaced = not session.private
        can_be_stopped = any(world.engine.allows(caller, session, "stop") for caller in players)
        is_stopping = session.is_match and self._load(session).match.pause_wanted
        ends_by_itself = session.ends_at and (is_stopping or not session.awaited)
        assert can_be_stopped or can_be_replaced or ends_by_itself, f"ending: no player can stop game {session.id}"
        due = world.read("SELECT due_at FROM deadlines WHERE kind = ? AND subject = ?", TIME_UP, session.id)
        assert due == [(session.ends_at,)] * bool(session.ends_at), f"ending: the clock of {session.id} is not set"
        if session.is_match and self._load(session).match.phase is not Phase.LOBBY:
            assert session.ends_at or session.awaited, f"ending: match {session.id} waits for nobody, for ever"

    async def scores_agree_with_a_rebuild(self):
        engine = self.world.engine
        kept = scores(self.world.read)
        if kept == self._scores:
            return
        self._scores = kept

        def rebuild(execute):
            engine.scoring.rebuild_in(execute)
            raise Undone(scores(execute))

        try:
            await engine.database.transact(rebuild)
        except Undone as undone:
            [rebuilt] = undone.args
        assert kept == rebuilt, f"scores: kept {kept - rebuilt}, but a rebuild gives {rebuilt - kept}"
        twice = self.world.read(
            f"""SELECT session FROM results WHERE user != {NOBODY} AND session
                GROUP BY session, user, game, ranked HAVING count(*) > 1"""  # an unranked finish leaves a forfeit be
        )
        assert not twice, f"scores: a player has two results of game {twice}"

    def nothing_forgotten_is_left(self, act, changed):
        """Just after forgetting, the files are searched. Later, what is saved must not bring anything back."""
        world = self.world
        if act.forgets:
            stored = b"".join(path.read_bytes() for path in world.config.data.glob("*.db*")).decode("latin-1")
            assert str(act.forgets) not in stored, "forgetting: the id is left"
        else:
            stored = "".join(f"{bytes(session.state)} {session.table}" for session in changed)
        left = words_in(stored) & world.forgotten_words
        assert not left, f"forgetting: {left} is left"

    def _load(self, session):
        return self.world.engine.load(session, self._place(session))

    def _place(self, session):
        return place_of(session, self.world.now, Settings())


def family(session):
    """A round's game goes with its match."""
    return session.parent or session.id


def words_in(text):
    return set(MADE_UP.findall(text.lower()))


def scores(read):
    """A month's table is left out, as a rebuild closes one whose deadline is late."""
    counted = read("SELECT count(*), max(id) FROM results")
    return {*counted, *read("SELECT * FROM standings WHERE month = 0"), *read("SELECT * FROM ratings")}

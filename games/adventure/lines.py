"""A typed line, which may hold several commands: all of it is done, or the player is told what was left and why."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from games.adventure import commands, news, presses, reading, undo, verbs
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.state import Quest
from games.adventure.verbs.replies import Reply
from games.core import Code, Form, Message, Refusal, Screen, Seat, Table, Text, TurnEffect
from games.core.folding import shorten

MOST_COMMANDS = 20
TAKE_ALL = Command("take", ("all",))
REPLY_SPACE = 3000  # for `news.length`: the private replies to a line share one message


@dataclass
class LineResult:
    quest: Quest
    effect: TurnEffect = TurnEffect.NONE
    replies: list[Reply] = field(default_factory=list)  # those with something to show
    done: int = 0  # commands
    undone: str = ""  # the rest of a line of several commands
    problem: Refusal | None = None  # why it was left
    has_checkpoint: bool = False  # "undo" takes back the whole line

    def add(self, reply: Reply, seat: Seat) -> None:
        before = self.quest
        self.done += 1
        hero = replace(reply.quest.heroes[seat], asked=reply.choices)
        if reply.named is not None:
            hero = replace(hero, it=reply.named)
        kind = reply.quest.log[-1].kind if reply.quest.event_count > before.event_count else None
        is_move = kind not in (None, "hinted")
        if is_move:
            hero = replace(hero, has_moved=True, events_seen=reply.quest.event_count)
        self.quest = reply.quest.with_hero(seat, hero)
        if is_move and kind != "undid" and not self.has_checkpoint:
            self.quest = undo.with_checkpoint(self.quest, before, seat)
        self.has_checkpoint = kind != "undid" and (is_move or self.has_checkpoint)
        if reply.effect is not TurnEffect.NONE and self.effect is not TurnEffect.ENDS:
            self.effect = reply.effect
        if reply.screen:
            self.replies.append(reply)

    @property
    def why_stopped(self) -> Message:
        assert self.problem
        reason = self.problem.reason
        return Text("adventure-undone", rest=Code(shorten(self.undone, 100)), reason=reason) if self.undone else reason

    @property
    def private_reply(self) -> Screen | Form | None:
        """One message for the whole line: each thing that was looked at, and what was left undone."""
        screens = [reply.screen for reply in self.replies if isinstance(reply.screen, Screen)]
        if not screens and not self.problem:
            return self.replies[0].screen if self.replies else None
        *earlier, last = screens or [Screen()]
        if self.problem:
            last = replace(last, notes=[*last.notes, self.why_stopped], rows=self.problem.rows or last.rows)
        lines = [line for screen in earlier for line in (*screen.lines, *screen.notes)]
        return replace(last, lines=[*lines, *last.lines], rows=presses.marked(last.rows))


def play(quest: Quest, seat: Seat, line: str, table: Table) -> LineResult:
    result = LineResult(quest)
    said = commands.skip_joins(commands.tokens(line)) if len(line) <= commands.LIMIT else []
    previous: Command | None = None
    was_question = False
    while said or not result.done:
        at = Scope(result.quest, seat, table)
        rest: list[str] = []
        try:
            if result.done:
                _check_can_go_on(at, result, was_question)
            command, rest = reading.first_command(at, said)
            rest = commands.skip_joins(rest)
            if rest and command == TAKE_ALL and not at.reach:  # a habit on the way out, which is as good as done
                said = rest
                continue
            if command.verb == "again":
                command = previous or _last_move(at)
            reply = verbs.carry_out(at, command)
            if result.done and at.hero.standing and not reply.quest.heroes[seat].standing:
                raise Refusal(Text("adventure-stop-fatal"))
            if reply.screen and result.replies and not _fit_together([*result.replies, reply]):
                raise Refusal(Text("adventure-stop-long"))
        except Refusal as refusal:
            result.problem = refusal
            if result.done or rest:
                result.undone = re.sub(r" (?=[,.;!?])", "", " ".join(said))
            break
        result.add(reply, seat)
        previous = command
        was_question = reply.is_question
        said = [*reply.then, *rest]
    if (result.quest.won or result.quest.lost) and presses.must_ask(line):
        question = presses.ask_to_end(line, is_win=result.quest.won)
        result = LineResult(quest)
        result.add(Reply(quest, TurnEffect.NONE, question, is_question=True), seat)
    return result


def _check_can_go_on(at: Scope, result: LineResult, was_question: bool) -> None:
    if at.quest.won or at.quest.lost:
        raise Refusal(Text("adventure-stop-over"))
    if was_question:
        raise Refusal(Text("adventure-stop-question"))
    if result.effect is TurnEffect.ENDS and at.quest.others_wait(at.seat):
        raise Refusal(Text("adventure-stop-turn"))
    if result.done == MOST_COMMANDS:
        raise Refusal(Text("adventure-stop-long"))


def _fit_together(replies: list[Reply]) -> bool:
    """A form or a view needs a message of its own."""
    screens = [reply.screen for reply in replies if isinstance(reply.screen, Screen) and not reply.is_view]
    length = sum(news.length(screen.lines) for screen in screens)
    return len(screens) == len(replies) and length <= REPLY_SPACE


def _last_move(at: Scope) -> Command:
    """What a lone "again" repeats. Typed words are not stored, so it is read from the log."""
    own = [event for event in at.quest.log if event.seat == at.seat]
    if own and own[-1].kind == "went":
        return Command("back") if own[-1].way == "back" else Command("go", (own[-1].way,))
    if own and own[-1].kind == "passed":
        return Command("pass")
    raise Refusal(Text("adventure-no-again"))

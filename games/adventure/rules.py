"""The adventure as a game. Its actions are the lines that `lines` plays."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from games.adventure import available, lines, outlook, party, presses, screen
from games.adventure.scope import Scope
from games.adventure.state import Hero, Quest
from games.adventure.world import FULL_HEALTH, World
from games.core import Badge, Button, Form, Game, Outcome, Played, Ranking, Refusal, Screen, Seat, Step, Table, Text
from games.core.drawing.colours import RUST

# Each written world's file, and the leaderboard of its present edition. The first is the default.
WRITTEN = {"gullrock": "gullrock-2", "wintermarch": "wintermarch-2"}
FIRST_EDITIONS = ("gullrock", "wintermarch")  # the leaderboards of 1.0.0
LARGEST_PARTY = 20


def _written_win(played: Played) -> bool:
    return played.won and played.variant in WRITTEN.values()


def _is_par(played: Played) -> bool:
    return _written_win(played) and played.detail["over_par"] <= 0 and not played.detail.get("undone")


BADGES = (
    Badge("adventure-unaided", "🕯️", lambda played: _written_win(played) and not played.detail["hinted"]),
    Badge("adventure-par", "🧭", _is_par),
    Badge("adventure-party", "🤝", lambda played: _written_win(played) and played.detail["players"] >= 4),
    Badge(
        "adventure-keeper", "💍", lambda played: _written_win(played) and played.detail["ending"] == "The Eighth Keeper"
    ),
)


class Adventure(Game[World, Quest]):
    name = "adventure"
    state_type = Quest
    emoji = "🗺️"
    accent = RUST
    version = 2
    large_parts = ("world",)
    ranking = Ranking((*WRITTEN.values(), *FIRST_EDITIONS), retired=FIRST_EDITIONS)
    badges = BADGES

    def start(self, setup: World, rng: Random) -> Step[Quest]:
        return Step(Quest.begin(setup))

    def seat(self, state: Quest, seat: Seat, *, present: bool) -> Quest:
        if not present:
            return party.leave(state, seat)
        if sum(hero.present for hero in state.heroes) >= LARGEST_PARTY:
            raise Refusal(Text("adventure-party-full", most=LARGEST_PARTY))
        hero = state.heroes[seat] if seat < len(state.heroes) else Hero(state.world.start)
        return state.with_hero(seat, replace(hero, present=True, events_seen=state.event_count))

    def can_move(self, state: Quest, seat: Seat) -> bool:
        return state.takes_turns(seat)

    def actions(self, state: Quest, seat: Seat, table: Table) -> Sequence[Button]:
        at = Scope(state, seat, table)
        return [
            *available.for_verbs(at, "attack", "go", "talk", "take", "use"),
            *map(available.view, ("map", "backpack", "look")),
            *available.for_verbs(at, "examine", "give", "drop", "follow", "pass", "give-up"),
            *map(available.view, ("story", "help")),
        ]

    def apply(self, state: Quest, seat: Seat, action: str, table: Table, rng: Random) -> Step[Quest]:
        result = lines.play(state, seat, action, table)
        if result.problem and not result.done:
            raise Refusal(result.why_stopped, *presses.marked(result.problem.rows))
        quest = result.quest
        if quest.event_count > state.event_count:
            quest = replace(quest, events_before=state.event_count)
        elif quest.hinted == state.hinted and not _is_worth_saving(state, quest, seat, action, table):
            quest = state
        step = Step(quest, result.effect, result.private_reply)
        if outlook.may_have_changed(state, quest):
            return replace(step, background=partial(_with_outlook, step))
        return step

    def submit(
        self, state: Quest, seat: Seat, action: str, fields: Sequence[str], table: Table, rng: Random
    ) -> Step[Quest]:
        """Discord cannot answer a form with a form, so a button leads to the second."""
        step = self.apply(state, seat, " ".join([action, *fields]).strip(), table, rng)
        if not isinstance(form := step.private_reply, Form):
            return step
        label = Text("adventure-answer" if form.action else "adventure-compose")
        button = Button(label, form.action or "compose", valid_on_old_boards=True)
        return replace(step, private_reply=Screen([form.title], rows=[[button]]))

    def view(self, state: Quest, table: Table) -> Screen:
        return screen.board(state, table)

    def outcome(self, state: Quest) -> Outcome | None:
        won = state.won
        if not (won or state.lost):
            return None
        present = tuple(seat for seat, hero in enumerate(state.heroes) if hero.present)
        movers = tuple(seat for seat in state.movers if seat in present)
        ending = state.ending if won else None
        return Outcome(
            winners=present if won else (),
            variant=state.world.variant,
            score=state.moves if won else None,  # or a quick defeat would improve a player's form
            ranked=movers if state.is_ranked else (),
            detail={
                "ending": ending.label if ending else "",
                "hinted": bool(state.hinted),
                "players": len(movers),
                "over_par": state.moves - state.world.par,
                "undone": state.undone,
            },
        )

    def upgrade(self, state: Any, version: int) -> Any:
        """Version 1 kept only the last event, and did not note who had moved or whether a win was still possible."""
        quest = msgspec.convert(state, Quest)
        if event := state.get("news"):
            log = [event | {"kind": event["kind"].replace("unlocked-went", "went")}]
            quest = msgspec.convert(state | {"log": log, "event_count": 1}, Quest)
        for seat, hero in enumerate(quest.heroes):
            has_moved = seat == 0 or bool(hero.trail or hero.backpack) or hero.health < FULL_HEALTH
            quest = quest.with_change(seat, has_moved=has_moved)
        if quest.revealed:
            quest = replace(quest, stuck=outlook.dead_end(quest) is not None)
        return msgspec.to_builtins(quest)


def _is_worth_saving(before: Quest, after: Quest, seat: Seat, action: str, table: Table) -> bool:
    """For a command that changed only what the next typed one may refer to: "it", or a question.

    A save redraws the board, and outdates everyone's buttons. So a press is saved only for a question: one that is put
    to the player to move, or that replaces another.
    """
    hero = before.heroes[seat]
    asked = after.heroes[seat].asked
    if presses.is_press(action) or "#" in action:
        return bool(asked) and not before.is_onlooker(seat) and (table.turn == seat or bool(hero.asked))
    return table.turn == seat or (hero.has_moved and hero.asked != asked)


def _with_outlook(step: Step[Quest]) -> Step[Quest]:
    return replace(step, state=replace(step.state, stuck=outlook.dead_end(step.state) is not None))

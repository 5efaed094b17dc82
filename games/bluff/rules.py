"""Bluff's rules.

The actions are `write`, which opens a form; `lie TEXT`, which submits it; `spare`, for one of Parlour's lies; and
`vote N`.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.bluff import screen
from games.bluff.state import FEWEST_CHOICES, LONGEST, Choice, Round, Setup, plain
from games.core import Badge, Button, Form, Game, Outcome, Refusal, Screen, Seat, Step, Table, Text, Timer, TurnEffect
from games.core.answers import essence
from games.core.game import seat_listed_as

VOTE_SECONDS = 45
FOUND, FOOLED, WELL_HIDDEN = 2, 1, 2  # points: for the truth, for each dupe, and for a truth that some found
MANY = 3  # players
MOST_LIES = 3  # from one player in a round, who could otherwise try answers until one is refused as the truth


class Bluff(Game[Setup, Round]):
    name = "bluff"
    state_type = Round
    emoji = "🤥"
    accent = screen.ACCENT
    party_size = range(3, 13)
    rounds = 5
    hurry_seconds = 30
    badges = (
        Badge("bluff-liar", "🦊", seat_listed_as("liars")),
        Badge("bluff-sleuth", "🔎", seat_listed_as("sleuths")),
    )

    def start(self, setup: Setup, rng: Random) -> Step[Round]:
        return Step(Round(setup.prompt, setup.seconds, setup.subject, setup.instead))

    def seat(self, state: Round, seat: Seat, *, present: bool) -> Round:
        has_no_truth = not present and seat == state.subject and not state.prompt.truth
        return _replaced(state) if has_no_truth and state.is_writing else state

    def seats_newcomers(self, state: Round) -> bool:
        return state.is_writing

    def awaited(self, state: Round, table: Table) -> Sequence[Seat]:
        if state.is_writing:
            return [seat for seat in table.seats if not state.has_written(seat)]
        return [seat for seat in table.seats if seat != state.subject and seat not in state.votes | state.crowd]

    def timer(self, state: Round) -> Timer:
        if state.is_writing:
            return Timer("write-again" if state.is_replacement else "write", state.seconds)
        return Timer("vote", VOTE_SECONDS)

    def time_up(self, state: Round, table: Table, rng: Random) -> Round:
        if not state.is_writing:
            return replace(state, points=_points(state, table))
        return replace(state, choices=_choices(state, rng)) if state.prompt.truth else _replaced(state)

    def actions(self, state: Round, seat: Seat, table: Table) -> Sequence[Button]:
        if state.is_writing:
            return [Button("…", f"lie what seat {seat} says")] if seat == state.subject else [screen.SPARE]
        others = zip(screen.numbers(state), state.choices, strict=True)
        return [button for button, choice in others if button.enabled and seat not in choice.authors]

    def apply(self, state: Round, seat: Seat, action: str, table: Table, rng: Random) -> Step[Round]:
        verb, _, rest = action.partition(" ")
        if verb == "vote":
            return Step(_vote(state, seat, rest, table))
        if not state.is_writing:
            raise Refusal(Text("bluff-writing-over"))
        if verb == "write":
            return Step(state, TurnEffect.NONE, private_reply=screen.form(state, seat, table))
        if verb == "spare":
            state, rest = _borrow(state, seat)
        return _write(state, seat, plain(rest))

    def dm_form(self, state: Round, seat: Seat) -> Form | None:
        return screen.form(state, seat) if state.is_writing else None

    def moderation(self, state: Round) -> Sequence[Button]:
        """The truth is offered too, or the list would give it away."""
        return [
            Button(Text("bluff-strike", number=number, text=choice.text), f"strike {number}")
            for number, choice in enumerate(state.choices, start=1)
            if choice.text
        ]

    def moderate(self, state: Round, action: str) -> Round:
        """Whoever had voted for it votes again."""
        index = int(action.removeprefix("strike ")) - 1
        return replace(
            state,
            choices=tuple(replace(each, text="") if at == index else each for at, each in enumerate(state.choices)),
            votes={seat: vote for seat, vote in state.votes.items() if vote != index},
            crowd={seat: vote for seat, vote in state.crowd.items() if vote != index},
        )

    def view(self, state: Round, table: Table) -> Screen:
        if state.points is not None:
            return screen.reveal(state, table)
        return screen.writing(state, table) if state.is_writing else screen.voting(state, table)

    def outcome(self, state: Round) -> Outcome | None:
        points = state.points
        if points is None:
            return None
        finders = state.voters(state.truth_index)
        return Outcome(
            winners=tuple(seat for seat in points if points[seat] == max(points.values()) > 0),
            points=points,
            detail={
                "liars": [
                    seat
                    for at, each in enumerate(state.choices)
                    for seat in each.authors
                    if len(state.voters(at)) >= MANY
                ],
                "sleuths": finders if len(finders) == 1 and len(state.votes) > MANY else [],
            },
        )

    def written_by(self, state: Round, seat: Seat | None) -> Sequence[str]:
        if seat is None:
            return ()
        return [state.prompt.truth if seat == state.subject else state.lies.get(seat, "")]

    def forget(self, state: Round, seat: Seat) -> Round:
        """A round on their truth becomes an odd word, if it is not over. A lie that others wrote too stays theirs."""
        if seat == state.subject and state.points is None:
            return _replaced(state)

        def without(choice: Choice) -> Choice:
            is_theirs = choice.authors == (seat,) or (choice.is_truth and seat == state.subject)
            return replace(choice, text="" if is_theirs else choice.text, authors=tuple(set(choice.authors) - {seat}))

        return replace(
            state,
            prompt=replace(state.prompt, truth="") if seat == state.subject else state.prompt,
            lies={other: lie for other, lie in state.lies.items() if other != seat},
            choices=tuple(map(without, state.choices)),
        )


def _replaced(state: Round) -> Round:
    assert state.instead
    return Round(state.instead, state.seconds, is_replacement=True)


def _borrow(state: Round, seat: Seat) -> tuple[Round, str]:
    """A player always gets the same spare, so that nobody can learn which lies Parlour might add."""
    if seat == state.subject:
        raise Refusal(Text("bluff-only-you-know"))
    if seat not in state.borrowers:
        state = replace(state, borrowers=(*state.borrowers, seat))
    spares = _spares(state)
    return state, spares[state.borrowers.index(seat) % len(spares)]


def _spares(state: Round) -> list[str]:
    return [plain(spare) for spare in state.prompt.spares if essence(spare) != essence(state.prompt.truth)]


def _write(state: Round, seat: Seat, text: str) -> Step[Round]:
    if not 0 < len(text) <= LONGEST:
        raise Refusal(Text("bluff-length", most=LONGEST), [screen.WRITE])
    if seat == state.subject:
        told = replace(state, prompt=replace(state.prompt, truth=text))
        return Step(told, private_reply=Screen([Text("bluff-taken.truth", text=text)]))
    if state.writers.count(seat) >= MOST_LIES:
        raise Refusal(Text("bluff-no-more-changes"))
    if state.prompt.truth and essence(text) == essence(state.prompt.truth):
        raise Refusal(Text("bluff-is-truth"), [screen.WRITE])
    state = replace(state, lies=state.lies | {seat: text}, writers=(*state.writers, seat))
    return Step(state, private_reply=Screen([Text("bluff-taken", text=text)]))


def _choices(state: Round, rng: Random) -> tuple[Choice, ...]:
    """Equal lies become one. So does a lie that came before the truth, and turned out to be it."""
    choices = {essence(state.prompt.truth): Choice(plain(state.prompt.truth), is_truth=True)}
    for seat, lie in state.lies.items():
        same = choices.get(essence(lie), Choice(lie))
        choices[essence(lie)] = same if same.is_truth else replace(same, authors=(*same.authors, seat))
    for spare in _spares(state)[len(state.borrowers) :] + _spares(state):
        if len(choices) < FEWEST_CHOICES:
            choices.setdefault(essence(spare), Choice(spare))
    return tuple(rng.sample(list(choices.values()), len(choices)))


def _vote(state: Round, seat: Seat, number: str, table: Table) -> Round:
    offered = {str(index + 1): index for index, choice in enumerate(state.choices) if choice.text}
    if number not in offered:
        raise Refusal(Text("bluff-no-such-choice"))
    if seat == state.subject:
        raise Refusal(Text("bluff-subject-has-no-vote"))
    if seat in state.votes | state.crowd:
        raise Refusal(Text("bluff-voted-already", number=(state.votes | state.crowd)[seat] + 1))
    if seat in state.choices[offered[number]].authors:
        raise Refusal(Text("bluff-own-lie"))
    vote = {seat: offered[number]}
    return replace(state, votes=state.votes | vote) if seat in table.seats else replace(state, crowd=state.crowd | vote)


def _points(state: Round, table: Table) -> dict[Seat, int]:
    points = dict.fromkeys([*state.lies, *state.votes], 0)
    for voter, index in state.votes.items():
        choice = state.choices[index]
        points[voter] += FOUND * choice.is_truth
        for author in choice.authors:
            points[author] += FOOLED * (not table.are_teammates(author, voter))
    if state.subject is not None:
        points[state.subject] = WELL_HIDDEN * (0 < len(state.voters(state.truth_index)) < len(state.votes))
    return points

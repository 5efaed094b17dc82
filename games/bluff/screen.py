"""Bluff's board. Until the reveal, nothing on it depends on which choice is true, or on who wrote or chose one."""

from collections.abc import Iterator
from functools import partial

from games.bluff import picture
from games.bluff.state import LONGEST, NAME, Round
from games.core import Button, Field, Form, Message, Picture, Screen, Seat, Style, Table, Text, TextList, in_rows

ACCENT = picture.ACCENT
WRITE = Button(Text("bluff-write"), "write", valid_on_old_boards=True, style=Style.MAIN)
SPARE = Button(Text("bluff-spare"), "spare", valid_on_old_boards=True)
NAMES_SHOWN = 4


def writing(state: Round, table: Table) -> Screen:
    subject = table.who(state.subject) if state.subject is not None else ""
    how = Text(f"bluff-how.{state.prompt.kind}", who=subject)
    done = [seat for seat in table.seats if state.has_written(seat)]
    draw = partial(picture.prompt, _scene(state, table), Text(f"bluff-task.{state.prompt.kind}", who=subject))
    return Screen(
        lines=[*[Text("bluff-replaced")] * state.is_replacement, _heading(state, table)],
        picture=Picture(Text("bluff-prompt-alt"), draw, _key(state, table)),
        notes=[how, *([Text("bluff-written", players=table.names(done, 12))] if done else [])],
        rows=[[WRITE, SPARE]],
    )


def voting(state: Round, table: Table) -> Screen:
    texts = [choice.text or Text("bluff-struck") for choice in state.choices]
    voted = [Text("bluff-voted", players=table.names(sorted(state.votes), 12))] if state.votes else []
    return Screen(
        lines=[_heading(state, table), Text("bluff-vote")],
        picture=Picture(
            Text("bluff-ballot-alt"), partial(picture.ballot, _scene(state, table), texts), _key(state, table)
        ),
        notes=[*(Text("bluff-choice", number=number, text=text) for number, text in enumerate(texts, start=1)), *voted],
        rows=in_rows(numbers(state), 5 if len(texts) != 6 else 4),
    )


def reveal(state: Round, table: Table) -> Screen:
    truth = state.choices[state.truth_index].text or Text("bluff-struck")
    return Screen(
        lines=[_heading(state, table)],
        picture=Picture(Text("bluff-reveal-alt"), partial(picture.reveal, _scene(state, table), state)),
        notes=[*_who_fell(state, table), *_who_found(state, table), Text("bluff-truth", text=truth)],
    )


def numbers(state: Round) -> list[Button]:
    return [
        Button(str(number), f"vote {number}", enabled=bool(choice.text), valid_on_old_boards=True, style=Style.MAIN)
        for number, choice in enumerate(state.choices, start=1)
    ]


def form(state: Round, seat: Seat, table: Table | None = None) -> Form:
    key = "bluff-form-truth" if seat == state.subject else "bluff-form"
    written = state.prompt.truth if seat == state.subject else state.lies.get(seat, "")
    field = Field(Text(f"{key}.field"), LONGEST, example=_prompt(state, table) if table else "", value=written)
    return Form(Text(key), "lie", [field], valid_on_old_boards=True)


def _prompt(state: Round, table: Table) -> str:
    text = state.prompt.text
    return text if state.subject is None else text.replace(NAME, table.chairs[state.subject].name)


def _heading(state: Round, table: Table) -> Text:
    return Text("bluff-prompt", text=_prompt(state, table))


def _scene(state: Round, table: Table) -> picture.Scene:
    return picture.Scene(_prompt(state, table), state.subject, table, table.totals(state.points or {}))


def _key(state: Round, table: Table) -> tuple[object, ...]:
    totals = tuple((seat, table.chairs[seat].name, points) for seat, points in table.totals({}).items())
    texts = tuple(each.text for each in state.choices)
    return "bluff", state.prompt.kind, _prompt(state, table), state.subject, texts, totals


def _who_fell(state: Round, table: Table) -> Iterator[Message]:
    """The best lie comes last, before the truth."""
    lies = [(index, choice) for index, choice in enumerate(state.choices) if not choice.is_truth]
    for index, choice in sorted(lies, key=lambda lie: len(state.voters(lie[0]))):
        text = choice.text or Text("bluff-struck")
        authors = table.names(choice.authors, NAMES_SHOWN) if choice.authors else Text("bluff-parlour")
        if believers := _believers(state, index, table):
            yield Text("bluff-fooled", authors=authors, dupes=believers, text=text)
        elif choice.authors and choice.text:
            yield Text("bluff-fooled.nobody", authors=authors, text=text)


def _who_found(state: Round, table: Table) -> Iterator[Message]:
    finders = _believers(state, state.truth_index, table)
    yield Text("bluff-found", players=finders) if finders else Text("bluff-found.nobody")
    if state.subject is not None and state.points and state.points[state.subject]:
        yield Text("bluff-well-hidden", who=table.who(state.subject))


def _believers(state: Round, index: int, table: Table) -> TextList | None:
    players = table.names(state.voters(index), NAMES_SHOWN + 2).items
    crowd = [Text("bluff-onlookers", count=state.onlookers(index))] if state.onlookers(index) else []
    return TextList((*players, *crowd)) if players or crowd else None

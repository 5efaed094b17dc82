"""Who is at a game, and whose turn it is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core.text import PlayerName, TextList

Seat: TypeAlias = int
"""A player, counted from 0 in order of arrival. Someone who leaves and returns has the same seat."""


# A player's piece, by seat. It stands for them in every picture, and beside their name. None is a team's mascot.
PIECES = "🐯🐼🐸🦁🐙🐧🐰🐢🦄🐝🐨🐵🐷🐮🐶🐱🐭🐹🐔🦆🦋🐌🐞🦀🐠🐬🦈🐊🦓🦒🐘🦔🦜🦩🦚🦇🐺🐴🐑🐐🐪🦘🦥🦦🦕🦖🦝🦭🦛🦙"


def piece(seat: Seat) -> str:
    return PIECES[seat % len(PIECES)]


class Chair(Struct, frozen=True, omit_defaults=True):
    name: str
    present: bool = True
    away: bool = False  # let a turn or a step pass, and is not waited for until they next act
    team: int | None = None  # in a match between teams
    points: int = 0  # in the match, before this round


class Table(Struct, frozen=True):
    """The bot keeps the table, and games only read it."""

    chairs: tuple[Chair, ...] = ()
    turn: Seat | None = None
    host: str | None = None
    closed: bool = False
    in_match: bool = False  # so there are no hints
    multiplier: int = 1  # of the points that this round of a match gives

    @property
    def seats(self) -> list[Seat]:
        """Everyone who has not left."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.present]

    @property
    def attentive(self) -> list[Seat]:
        return [seat for seat in self.seats if not self.chairs[seat].away]

    def who(self, seat: Seat) -> PlayerName:
        return PlayerName(self.chairs[seat].name)

    def names(self, seats: Iterable[Seat], most: int = 8) -> TextList:
        return TextList.at_most(most, [self.who(seat) for seat in seats])

    def are_teammates(self, one: Seat, other: Seat) -> bool:
        return self.chairs[one].team is not None and self.chairs[one].team == self.chairs[other].team

    def has_rivals(self, seats: Sequence[Seat]) -> bool:
        """Whether any two of these players are on different sides."""
        return any(not self.are_teammates(seats[0], other) for other in seats[1:])

    def totals(self, points: Mapping[Seat, int]) -> dict[Seat, int]:
        """The match's points with those of this round so far, best first."""
        totals = {seat: self.chairs[seat].points + self.multiplier * points.get(seat, 0) for seat in self.seats}
        return dict(sorted(totals.items(), key=lambda item: -item[1]))

    def with_chair(self, seat: Seat, chair: Chair) -> Self:
        """Replace a chair, or add one by giving the first unused seat."""
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_away(self, seats: Iterable[Seat], *, away: bool = True) -> Self:
        table = self
        for seat in seats:
            table = table.with_chair(seat, replace(self.chairs[seat], away=away))
        return table

    def lapsed_to(self, seat: Seat) -> Self:
        """Give `seat` a turn that its holder let lapse."""
        return replace(self.with_away([] if self.turn is None else [self.turn]), turn=seat)

    def rotated(self, can_move: Callable[[Seat], bool], *, passing: bool) -> Self:
        """Give the turn to the first who can use it, counting from its holder, or, when `passing`, from the next."""
        first = self.turn or 0
        if passing and self.turn is not None:
            first += 1
        order = [(first + step) % len(self.chairs) for step in range(len(self.chairs))]
        able = [seat for seat in order if self.chairs[seat].present and can_move(seat)]
        attentive = [seat for seat in able if not self.chairs[seat].away]
        return replace(self, turn=next(iter(attentive or able), None))

"""What every game is made of."""

from games.core.game import Cost, Game, Outcome, Ranking, Step
from games.core.screen import Button, Download, Field, Form, Menu, Picture, Refusal, Row, Screen, Style, in_rows
from games.core.table import Seat, Table
from games.core.text import Code, Say, Series, Text, Who, Words

__all__ = [
    "Button", "Code", "Cost", "Download", "Field", "Form", "Game", "Menu", "Outcome", "Picture", "Ranking", "Refusal",
    "Row", "Say", "Screen", "Seat", "Series", "Step", "Style", "Table", "Text", "Who", "Words", "in_rows",
]  # fmt: skip

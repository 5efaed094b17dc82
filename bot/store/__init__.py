"""All of Parlour's SQL."""

from bot.store.database import Database
from bot.store.records import Key, Records
from bot.store.results import Result, Results
from bot.store.sessions import Session, SessionStore, Status
from bot.store.standings import Standing, Standings

__all__ = [
    "Database",
    "Key",
    "Records",
    "Result",
    "Results",
    "Session",
    "SessionStore",
    "Standing",
    "Standings",
    "Status",
]

"""What PARLOUR_METRICS serves: /health, and /metrics for Prometheus. Neither tells anything about a person."""

import asyncio
import re
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

import aiohttp
import discord
import prometheus_client as prometheus

from bot.chat.client import Parlour
from bot.config import Config
from bot.errors import Fatal
from bot.operate import health
from bot.store import DeadlineStore, StoreUnavailable, backup_files

FIRST_ANSWER = re.compile(r"/interactions/([0-9]+)/[^/]+/callback$")
WAITS = (0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)  # seconds; Discord allows 3
COMMITS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)
MEASURE_SECONDS = 5


class Metrics:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.registry = prometheus.CollectorRegistry()
        ours: dict[str, Any] = {"namespace": "parlour", "registry": self.registry}
        prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]
        prometheus.ProcessCollector(**ours)
        self.faults = prometheus.Counter("faults", "Errors in the log", **ours)
        self._interactions = prometheus.Counter("interactions", "Commands, presses and forms", ["type"], **ours)
        self._waits = prometheus.Histogram(
            "interaction_wait_seconds", "From an interaction to its first answer", buckets=WAITS, **ours
        )
        self._errors = prometheus.Counter("discord_errors", "Calls to Discord that failed", ["status"], **ours)
        self._commits = prometheus.Histogram("commit_seconds", "Commits to the database", buckets=COMMITS, **ours)
        self._overdue = prometheus.Gauge("overdue_seconds", "How late the oldest deadline that is due is", **ours)
        self._servers = prometheus.Gauge("servers", "Servers of this process", **ours)
        healthy = prometheus.Gauge("healthy", "1 when /health answers 200", **ours)
        healthy.set_function(lambda: not health.problem(config))
        backed_up = prometheus.Gauge("last_backup_timestamp_seconds", "When the last daily backup was made", **ours)
        backed_up.set_function(self._last_backup)

    def _last_backup(self) -> float:
        copies = backup_files.copies(self._config.database, backup_files.AUTOMATIC)
        return copies[-1].made_at.timestamp() if copies else 0

    def http_trace(self) -> aiohttp.TraceConfig:
        """For discord.py's session. It sees every call, the library's own retries too."""
        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(self._on_reply)
        trace.on_request_exception.append(self._on_no_reply)
        return trace

    async def _on_reply(self, session: object, context: object, call: aiohttp.TraceRequestEndParams) -> None:
        if not call.response.ok:
            self._errors.labels(call.response.status).inc()
        if found := FIRST_ANSWER.search(call.url.path):
            made_at = discord.utils.snowflake_time(int(found[1])).timestamp()
            self._waits.observe(max(time.time() - made_at, 0))

    async def _on_no_reply(self, session: object, context: object, call: aiohttp.TraceRequestExceptionParams) -> None:
        self._errors.labels("none").inc()

    async def _on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        self._interactions.labels(interaction.type.name).inc()

    async def follow(self, bot: Parlour) -> None:
        """Measure the bot, whose database is open, until this is cancelled."""
        bot.add_listener(self._on_interaction, "on_interaction")
        bot.engine.database.on_commit = self._commits.observe
        deadlines = DeadlineStore(bot.engine.database)
        self._servers.set_function(lambda: len(bot.guilds))
        while True:
            with suppress(StoreUnavailable):
                earliest = await deadlines.earliest(bot.own_shards, limit=1)
                self._overdue.set(max([0, *(time.time() - deadline.due_at for deadline in earliest)]))
            await asyncio.sleep(MEASURE_SECONDS)

    def page(self, path: str) -> tuple[HTTPStatus, str, bytes]:
        """Its status, content type and body."""
        if path == "/metrics":
            return HTTPStatus.OK, prometheus.CONTENT_TYPE_LATEST, prometheus.generate_latest(self.registry)
        if path != "/health":
            return HTTPStatus.NOT_FOUND, "text/plain", b"Try /health or /metrics.\n"
        if health.problem(self._config):  # its text may hold a path, and so an account's name
            return HTTPStatus.SERVICE_UNAVAILABLE, "text/plain", b"Not working. `parlour status` says why.\n"
        return HTTPStatus.OK, "text/plain", b"ok\n"

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[None]:
        """Listen in a thread, so that /health answers even while the event loop is stuck."""
        try:
            server = Server(host, port, self)
        except OSError as error:
            raise Fatal(f"Cannot listen on {host}:{port}: {error.strerror}. Change PARLOUR_METRICS.") from None
        with server:
            threading.Thread(target=server.serve_forever, name="metrics", daemon=True).start()
            try:
                yield
            finally:
                server.shutdown()


class Server(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True

    def __init__(self, host: str, port: int, metrics: Metrics) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.metrics = metrics
        super().__init__((host, port), Request)


class Request(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        status, content_type, body = self.server.metrics.page(self.path.partition("?")[0])
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815 (uptime monitors ask with HEAD)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each scrape would drown the log."""

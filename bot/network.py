"""What all of Parlour's outgoing connections share: the certificates that they trust, and the name that they give."""

import asyncio
import ssl
import string
from functools import cache
from urllib.parse import quote

import aiohttp
import certifi

KEEP_OPEN_SECONDS = 60  # so that a slow player's press needs no new handshake


@cache
def trust() -> ssl.SSLContext:
    """The system's certificates, and certifi's, because python.org's Python for macOS finds none by itself."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def connector(loop: asyncio.AbstractEventLoop | None = None) -> aiohttp.TCPConnector:
    return aiohttp.TCPConnector(ssl=trust(), limit=0, keepalive_timeout=KEEP_OPEN_SECONDS, loop=loop)


def session(product: str, contact: str, seconds: float) -> aiohttp.ClientSession:
    """Its User-Agent names the `product`, and the operator's `contact` if there is one."""
    user_agent = f"{product} {quote(contact, safe=string.punctuation + ' ')}".strip()
    return aiohttp.ClientSession(
        connector=connector(), headers={"User-Agent": user_agent}, timeout=aiohttp.ClientTimeout(total=seconds)
    )

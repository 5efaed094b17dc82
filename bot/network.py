"""What all of Parlour's outgoing connections share: the certificates that they trust, and the name that they give."""

import asyncio
import ssl
import string
import sys
from urllib.parse import quote

import aiohttp
import truststore


def connector(loop: asyncio.AbstractEventLoop | None = None) -> aiohttp.TCPConnector:
    """Trusts the system's certificates, which python.org's Python for macOS does not do by itself.

    On Linux, Python does. There truststore would read them all again for each connection, on the event loop.
    """
    trust = True if sys.platform == "linux" else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return aiohttp.TCPConnector(ssl=trust, limit=0, loop=loop)


def session(product: str, contact: str, seconds: float) -> aiohttp.ClientSession:
    """Its User-Agent names the `product`, and the operator's `contact` if there is one."""
    user_agent = f"{product} {quote(contact, safe=string.punctuation + ' ')}".strip()
    return aiohttp.ClientSession(
        connector=connector(), headers={"User-Agent": user_agent}, timeout=aiohttp.ClientTimeout(total=seconds)
    )

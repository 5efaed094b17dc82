"""The certificates that outgoing connections trust."""

from types import SimpleNamespace

import pytest
import truststore

from bot import network


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_the_systems_certificates_are_used_where_python_may_have_none(platform, monkeypatch):
    monkeypatch.setattr(network, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(network.aiohttp, "TCPConnector", SimpleNamespace)
    assert isinstance(network.connector().ssl, truststore.SSLContext)

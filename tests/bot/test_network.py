"""The certificates that outgoing connections trust."""

import shutil
import ssl
import subprocess

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot import network


@pytest.fixture(autouse=True)
def certificates(tmp_path, monkeypatch):
    """The file that holds the system's certificates. It does not exist yet."""
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    network.trust.cache_clear()
    yield tmp_path / "system.pem"
    network.trust.cache_clear()


@pytest.fixture
async def address(tmp_path):
    """That of a server on loopback, whose certificate is `own.pem`."""
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out own.pem -subj /CN=own -addext"
    subprocess.run([*command.split(), "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True, capture_output=True)  # noqa: ASYNC221
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "own.pem", tmp_path / "key.pem")
    server = Server(web.Application())
    await server.start_server(ssl=context)
    yield server.make_url("/")
    await server.close()


async def status_of(address):
    async with network.session("test", "", 10) as http, http.get(address) as reply:
        return reply.status


async def test_the_systems_certificates_are_trusted_and_read_only_once(address, certificates, tmp_path):
    (tmp_path / "own.pem").rename(certificates)
    network.trust()
    certificates.unlink()
    assert await status_of(address) == 404


async def test_an_unknown_certificate_is_refused(address):
    with pytest.raises(aiohttp.ClientConnectorCertificateError):
        await status_of(address)


def test_a_python_that_finds_no_certificates_still_knows_the_public_authorities():
    assert network.trust().cert_store_stats()["x509_ca"] > 50

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import config
from bot.errors import Fatal
from cogs.privacy import policy
from tests.support.screens import ShownMessage

TOKEN = "MTIz.Gh_i-J.k9"


def read(content):
    return config.parse(config.read_dotenv(content.encode() if isinstance(content, str) else content))


@given(
    line=st.sampled_from(["DISCORD_TOKEN={}", "DISCORD_TOKEN = {} ", "  export discord_token={}  # mine"]),
    quotes=st.sampled_from(["{}", '"{}"', "'{}'", "“{}”", '" {} "']),
    prefix=st.sampled_from(["", "Bot ", "bot  "]),
    token=st.from_regex(rb"[\w-]+\.[\w.-]+", fullmatch=True).map(bytes.decode),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_a_token_is_read_however_it_is_typed_and_saved(line, quotes, prefix, token, end, encoding):
    lines = ["# Zoë's bot", "", line.format(quotes.format(prefix + token)), "SHARD_COUNT=2"]
    settings = read(end.join(lines).encode(encoding))
    assert (settings.token, settings.shard_count) == (token, 2)


@given(st.lists(st.sampled_from(["new", "table", "bot's #1", "Zoë", "$HOME", ""]), min_size=1))
def test_backslashes_in_a_quoted_path_are_kept(parts):
    path = "\\".join(["C:", *parts])
    assert read(f'PARLOUR_DATA="{path}"\nSHARD_COUNT="2"').data == Path(path)


@pytest.mark.parametrize("quotes", ["{}", "'{}'", '"{}"'])
def test_a_network_path_is_kept(quotes):
    assert read("PARLOUR_DATA=" + quotes.format(r"\\nas\new games")).data == Path(r"\\nas\new games")


@given(st.binary() | st.text("=\"'\\#\n\0 ,0[]:/xé").map(lambda text: text.encode()), st.data())
def test_any_file_is_read_or_refused_in_one_line(junk, data):
    name = data.draw(st.sampled_from(["", "DISCORD_TOKEN=", "SHARD_COUNT=", "SHARD_IDS=", "RANDOM_ORG_URL=http://"]))
    try:
        assert isinstance(read(name.encode() + junk), config.Config)
    except Fatal as error:
        assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize(
    "content",
    [
        f'"DISCORD_TOKEN={TOKEN}" \r\n'.encode(),
        b"DISCORD_TOKEN=\n" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"),
        f"DISCORD_TOKEN=\u200b{TOKEN}\xa0".encode(),
    ],
    ids=["echoed by cmd", "appended by PowerShell", "copied from a web page"],
)
def test_what_other_programs_add_is_ignored(content):
    assert read(content).token == TOKEN


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (TOKEN, "Line 2"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 2"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 2"),
        (f"$env:DISCORD_TOKEN={TOKEN}", "Line 2"),
        (f"DISCORD_TOKEN=my {TOKEN}", "DISCORD_TOKEN"),
        (f"SHARD_COUNT={TOKEN}", "SHARD_COUNT"),
        pytest.param("PARLOUR_DATA=~no-such-user", "PARLOUR_DATA", marks=pytest.mark.skipif("os.name == 'nt'")),
        (f'\n\nDISCORD_TOKEN="{TOKEN}\nPARLOUR_DATA=data"', "Line 4"),
        ("PARLOUR_BACKUPS=off", "0 for none"),
        ("PARLOUR_METRICS=on", "127.0.0.1:9464"),
        ("PARLOUR_METRICS=localhost:70000", "PARLOUR_METRICS"),
        ("SHARD_COUNT=0", "SHARD_COUNT"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "from 0 to 1"),
        ("DISCORD_API_URL=localhost", "DISCORD_API_URL"),
        ("DISCORD_GATEWAY_URL=http://localhost", "ws://"),
        ("RANDOM_ORG_URL=http://localhost:port", "RANDOM_ORG_URL"),
    ],
)
def test_a_mistake_is_named_and_the_token_is_not(line, named):
    with pytest.raises(Fatal, match=named) as refusal:
        read(f"# Parlour\n{line}")
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "host"), [("9464", "127.0.0.1"), ("0.0.0.0:9464", "0.0.0.0"), ("http://[::1]:9464/", "::1")]
)
def test_the_metrics_stay_on_this_computer_unless_a_host_is_given(typed, host):
    assert read(f"PARLOUR_METRICS={typed}").metrics == (host, 9464)


def test_the_example_holds_the_defaults():
    assert read((Path(__file__).parents[2] / ".env.example").read_bytes()) == config.Config()


def test_the_token_is_not_in_the_settings_repr():
    assert TOKEN not in repr(config.Config(token=TOKEN))


@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_the_environment_wins_over_the_file(name, tmp_path, monkeypatch):
    (tmp_path / name).write_text("SHARD_COUNT=4\nSHARD_IDS=3; 1\nDISCORD_TOKEN=saved")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", {"DISCORD_TOKEN": f'"Bot {TOKEN}"'})
    settings = config.load()
    assert (settings.token, settings.shard_ids) == (TOKEN, (1, 3))


@pytest.mark.parametrize("url", ["example.org/privacy", "https://", "https://example.org/our policy", "https://home"])
def test_a_policy_address_that_discord_would_refuse_is_named(url):
    with pytest.raises(Fatal, match="PARLOUR_POLICY_URL"):
        read(f"PARLOUR_POLICY_URL={url}")


def test_privacy_shows_the_operators_contact_and_policy():
    shown = ShownMessage.drawn(
        policy(read("PARLOUR_CONTACT=a_b@example.org\nPARLOUR_POLICY_URL=https://example.org/p/"))
    )
    assert ("`a_b@example.org`" in shown.text, shown.links) == (True, ["https://example.org/p/"])
    assert ShownMessage.drawn(policy(read(""))).links == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("PARLOR_DATA", "PARLOUR_DATA"), ("parlour_backup", "PARLOUR_BACKUPS"), ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN")],
)
def test_a_misspelt_name_is_refused(tmp_path, monkeypatch, typed, meant):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(meant, raising=False)
    Path(".env").write_text(f"{typed}=3\n")
    with pytest.raises(Fatal, match=f"Write {meant},"):
        config.load()
    Path(".env").write_text(f"{typed}=3\n{meant}=4\nDISCORD_CLIENT_ID=5\nTZ=UTC\n")
    assert config.load()

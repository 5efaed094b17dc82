import asyncio
import io
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.chat.layout import Layout
from bot.i18n import NAMES
from bot.store.lists import MOST_LISTS
from games.core import Refusal
from games.core.lists import Entry
from tests.support import matches
from tests.support.lessons import finish
from tests.support.lists import workbook
from tests.support.responders import PlainResponder
from tests.support.rules import SERVER, caller, english

ANIMALS = "otter,it swims\nheron,it wades"
QUESTION = "question,answer,wrong 1,wrong 2\nCapital of Peru?,Lima,Quito,La Paz\nLegs of a spider?,8,6,4"


@pytest.fixture
def files(monkeypatch):
    """The latest file of each name that the bot has sent."""
    sent, attach = {}, Layout._attach
    monkeypatch.setattr(Layout, "_attach", lambda *given: (sent.update([given[1:]]), attach(*given))[1])
    return sent


async def upload(admin, content, name="Pets", command="settings add-words", **options):
    content = content if isinstance(content, bytes) else content.encode()
    return await admin.slash(command, file=(f"{name}.csv", content), **options)


async def teach(admin, content, name="Pets", **options):
    return await upload(admin, content, name, "teacher import", **options)


async def kept(server, name="Pets"):
    found = await server.bot.engine.lists.get(server.guild.id, name)
    return found and [(entry.term, entry.meaning) for entry in found.entries]


async def add_photo(admin, **options):
    photo = io.BytesIO()
    Image.new("RGB", (90, 90), "blue").save(photo, "PNG")
    return await admin.slash("teacher add-word", word="Gran", picture=("gran.png", photo.getvalue()), **options)


def has_a_photo(server):
    with closing(sqlite3.connect(server.config.database)) as database:
        return "/9j/4AAQ" in "".join(database.iterdump())  # how a JPEG begins, in base 64


async def test_the_answer_shows_the_entries_the_games_and_what_a_game_leaves_out(admin):
    added = await upload(admin, QUESTION, "Pub_night")
    assert added.private
    assert added.text.startswith(
        "✅ Added the list Pub night.\nI read 2 entries. Language: English.\n"
        "- `Lima` = `Capital of Peru?` (wrong: `Quito · La Paz`)\n"
    )
    assert "Hangman" in next(line for line in added.text.splitlines() if line.startswith("It fits"))
    assert "Hangman leaves out one entry:\n- Row 3, `8`: That has no letters" in added.text
    assert added.buttons == ["Undo"]


@pytest.mark.parametrize("command", ["settings add-words", "teacher import"])
async def test_a_list_is_pasted_into_a_form(server, admin, command):
    await admin.fill(await admin.slash(command), ANIMALS.replace("\n", "\r\n"), "Pets")
    assert await kept(server, "PÉTS") == [("otter", "it swims"), ("heron", "it wades")]


async def test_columns_are_swapped_and_the_upload_undone_after_a_restart(server, admin):
    await upload(admin, "badger")
    added = await upload(admin, ANIMALS, "pets")
    await server.restart()
    swapped = await admin.press("Swap columns", on=added)
    assert "Replaced the list pets" in swapped.text
    assert await kept(server) == [("it swims", "otter"), ("it wades", "heron")]
    assert "as it was before" in (await admin.press("Undo", on=swapped)).text
    assert await kept(server) == [("badger", "")]


async def test_import_adds_and_its_swap_and_undo_touch_only_what_it_added(server, admin):
    await teach(admin, "otter,it dives\nmole,it digs")
    added = await teach(admin, ANIMALS)
    assert "replaced: 1" in added.text
    assert await kept(server) == [("otter", "it swims"), ("mole", "it digs"), ("heron", "it wades")]
    swapped = await admin.press("Swap columns", on=added)
    assert [term for term, _ in await kept(server)] == ["otter", "mole", "it swims", "it wades"]
    await admin.press("Undo", on=swapped)
    assert await kept(server) == [("otter", "it dives"), ("mole", "it digs")]


async def test_undo_never_loses_a_later_change(server, admin):
    first = await teach(admin, ANIMALS)
    await admin.slash("teacher add-word", word="mole", list="Pets")
    for button in ("Undo", "Swap columns"):
        assert "changed or removed since" in (await admin.press(button, on=first)).text
    assert len(await kept(server)) == 3


async def test_a_swap_that_gives_no_list_leaves_it_and_its_undo(server, admin):
    added = await teach(admin, f"otter,{'swims ' * 15}")
    assert "were not swapped" in (await admin.press("Swap columns", on=added)).text
    await admin.press("Undo", on=added)
    assert await kept(server) is None


async def test_unclear_columns_store_nothing_until_they_are_named(server, admin):
    asked = await teach(admin, "Eins,Art,Sinn\nbrisk,adj.,quick\nmeek,adj.,quiet")
    asked.assert_fits()
    assert "Column 2: `Art / adj. / adj.`" in asked.text
    assert await kept(server) is None
    asked = await admin.press("The first row is a header", on=asked)
    asked = await admin.choose("Its meaning, clue or question", on=asked, menu=2)
    assert "Columns that were not used: `Art`" in (await admin.press("Import", on=asked)).text
    assert await kept(server) == [("brisk", "quick"), ("meek", "quiet")]


async def test_every_cell_can_be_a_word_and_so_can_every_word(server, admin):
    asked = await upload(admin, "Week 1,Week 2,Week 3\nthe,said,was")
    await admin.press("Every cell is a word", on=await admin.press("The first row is a header", on=asked))
    assert [term for term, _ in await kept(server)] == ["the", "said", "was"]
    asked = await upload(admin, "otter heron badger\nlantern pebble harbour")
    await admin.press("Import", on=await admin.choose("A word, phrase or answer", on=asked))
    assert [term for term, _ in await kept(server)] == ["otter heron badger", "lantern pebble harbour"]


async def test_each_list_has_its_own_entries(server, admin, ann):
    await teach(admin, "bank,side of a river", "Rivers")
    await teach(admin, "bank,it keeps money", "Towns")
    await finish(ann, await ann.slash("learn start", game="Rivers"), own={"bank": "side of a river"})
    assert "Pick one of these" in (await admin.slash("teacher remove", item="bank")).text
    await admin.slash("teacher remove", item="bank = it keeps money (Towns)")
    assert (await kept(server, "Rivers"), await kept(server, "Towns")) == ([("bank", "side of a river")], [])


async def test_only_a_teachers_list_comes_into_lessons_unasked(admin, ann):
    await upload(admin, "zorp,🐶")
    assert "zorp" not in (await ann.slash("learn start", game="Word to picture")).alt
    assert "zorp" in (await ann.slash("learn start", game="Pets")).alt
    await admin.slash("teacher assign", list="Pets")
    assert "Next: Pets, due" in (await admin.slash("learn start")).text


async def test_an_assignment_does_not_pass_to_a_new_list_of_the_same_name(server, admin, ann):
    await admin.press("Assign it, due in a week", on=await teach(admin, ANIMALS))
    await admin.slash("settings remove-words", name="pets")
    await server.wait(1)
    await teach(admin, ANIMALS)
    assert "Next: Pets" not in (await ann.slash("learn start")).text


async def test_a_race_is_run_on_a_list(admin, ann, bob):
    await teach(admin, "otter,it swims")
    assert (await ann.suggestions("match start", "list"))[:2] == ["Pets (this server's list)", "Animals"]
    await matches.begin(ann, bob, list="pets", rounds=1)
    assert "it swims" in (await ann.press("Play")).text
    assert await matches.answer(ann) == "OTTER"


async def test_a_race_through_a_lesson_can_be_on_a_short_list(admin, ann, bob):
    await upload(admin, "zorp,it swims")
    await matches.begin(ann, bob, game="learn", list="pets", rounds=1)
    card = await ann.press("Play")
    assert "zorp" in card.alt + card.text + " ".join(card.buttons)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"list": "Moon rocks"}, "Pick one of these"),
        ({"list": "own:Gone"}, "no longer has the list"),
        ({"list": "Sums"}, "cannot be played on the list Sums"),
        ({"list": "Sums", "game": "mastermind"}, "no list that this game"),
        ({"list": "animals", "mode": "hosted"}, "they choose the secrets"),
    ],
)
async def test_no_lobby_opens_on_a_list_that_cannot_be_played(admin, ann, options, why):
    await upload(admin, "56\t7 x 8", "Sums")
    refusal = await ann.slash("match start", **options)
    assert refusal.refused
    assert why in refusal.text


async def test_a_list_is_downloaded_and_comes_back_the_same_with_its_photo(server, admin, files):
    await teach(admin, workbook(A=[["French", "English"], ["chien", "dog"], ["-1", "minus one"]]))
    await add_photo(admin, list="Pets")
    before = await server.bot.engine.lists.get(server.guild.id, "Pets")
    overview = await admin.slash("settings lists")
    assert "Pets · 3 entries · " in overview.text
    await admin.press("Download", on=await admin.choose("Pets", on=overview))
    await upload(admin, files["Pets.csv"], "Copy")
    await admin.slash("settings remove-words", name="Pets")
    copy = await server.bot.engine.lists.get(server.guild.id, "Copy")
    assert (copy.language, [(one.term, one.meaning, one.picture, one.language) for one in copy.entries]) == (
        "fr",
        [(one.term, one.meaning, one.picture, one.language) for one in before.entries],
    )
    await admin.slash("settings remove-words", name="Copy")
    assert not has_a_photo(server)


async def test_undo_brings_a_photo_back_but_not_once_its_uploader_is_forgotten(server, admin):
    head = server.member("Head", admin=True)
    await add_photo(admin, list="Pets")
    await head.press("Undo", on=await upload(head, "otter"))
    assert (await server.bot.engine.lists.get(server.guild.id, "Pets")).photos
    replaced = await upload(head, "otter")
    await admin.press("Delete it all", on=await admin.slash("privacy forget"))
    await head.press("Undo", on=replaced)
    [gran] = (await server.bot.engine.lists.get(server.guild.id, "Pets")).entries
    assert (gran.term, gran.picture, has_a_photo(server)) == ("Gran", "", False)


async def test_a_teachers_pin_guards_their_lists_in_the_settings_too(server, admin):
    await teach(admin, ANIMALS)
    await admin.fill(await admin.slash("teacher pin"), "2468", "2468")
    await admin.slash("learn start")
    overview = await admin.slash("settings lists")
    for reply in (
        await upload(admin, "mole"),
        await admin.slash("settings remove-words", name="Pets"),
        await admin.choose("Pets", on=overview),
    ):
        assert "locked" in reply.text
    assert len(await kept(server)) == 2


async def test_the_buttons_are_for_those_who_may_use_the_command(bot):
    for address in ("words-upload:1:undo", "words-upload:0:paste:en:1", "lists:page:0", "teacher-upload:1:undo"):
        with pytest.raises(Refusal) as refused:
            await PlainResponder(caller()).press(bot, address)
        assert refused.value.reason.key.endswith("-forbidden")


@pytest.mark.parametrize("language", NAMES)
async def test_the_longest_answer_fits_a_message(admin, language, files):
    await admin.slash("language", language=language)
    titles = ["*" * 500] * 9
    header = "question,answer,wrong 1,wrong 2," + ",".join(f"{n}{'_' * 99}" for n in range(20))
    good = [f"{'*q ' * 30}{n},{'é' * (n > 5)}{'a' * 55}{n},{'_' * 60},{'*' * 60}" + ",x" * 20 for n in range(9)]
    unplayable = [f"{'?' * 150}{n},{'あいうえおかきくけこ' * 6}" for n in range(30)]
    rows = [
        *titles,
        header,
        *good,
        *good,
        *unplayable,
        *[f"{'*' * 400},x"] * 30,
        *(f",bare{n}{'_' * 40}" for n in range(9)),
    ]
    added = await upload(admin, "\n".join(rows), "*" * 40)
    added.assert_fits()
    assert len(added.buttons) == 1
    assert files["bad-rows.txt"].count(b"\n") > 60


async def test_the_lists_are_paged(server, admin):
    for number in range(16):
        await server.bot.get_cog("teacher").content.add(
            replace(caller(), server=server.guild.id), Entry("otter"), "en", f"{number:02}".ljust(40, "*")
        )
    first = await admin.slash("settings lists")
    first.assert_fits()
    assert len((await admin.press("More lists", on=first)).text.splitlines()) == 2


async def test_lists_that_are_uploaded_at_once_stop_at_the_limit(bot):
    async def read():
        return b"otter"

    uploads = bot.get_cog("settings").uploads
    file = SimpleNamespace(size=5, filename="pets.txt", read=read)
    admins = [PlainResponder(caller(f"A{number}", manager=True)) for number in range(MOST_LISTS + 6)]
    answers = await asyncio.gather(
        *(uploads.begin(admin, file, admin.caller.person.name, "en") for admin in admins), return_exceptions=True
    )
    assert len(await bot.engine.lists.names(SERVER)) == MOST_LISTS
    assert ["can keep 20 lists" in english(refusal.reason) for refusal in answers if refusal] == [True] * 6


@pytest.mark.parametrize("wrong", [["Quito"], ["Quito", "Bogotá", "La Paz"]])
async def test_a_lesson_asks_a_question_among_its_own_answers(admin, ann, wrong, files):
    await teach(admin, f"question,answer,wrong 1,wrong 2,wrong 3\nCapital of Peru?,Lima,{','.join(wrong)}")
    card = await ann.slash("learn start", game="Pets")
    card = await ann.press(card.buttons[0], on=card)
    assert "Capital of Peru?" in card.alt
    assert set(card.buttons) - {"Type it", "Stop"} == {"Lima", *wrong}


async def test_the_answer_says_how_many_entries_it_does_not_show(admin):
    assert "`five`\n- 2 more" in (await upload(admin, "one\ntwo\nthree\nfour\nfive\nsix\nseven")).text

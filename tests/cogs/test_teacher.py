import asyncio
import csv
import io
import logging
import re
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from PIL import Image

from bot.chat.layout import Layout
from bot.i18n import catalogue
from bot.play.privacy.pins import reset_pins
from cogs.lessons.content import ContentStore
from cogs.lessons.learners import LearnerStore
from games.core import Refusal
from games.core.languages import LANGUAGES
from games.core.lists import Entry
from tests.support.discord import Reply
from tests.support.lessons import answer, finish
from tests.support.rules import SERVER, caller

FORBIDDEN, LOCKED = "These tools are for teachers", "tools are locked"
COMMANDS = {
    "progress": {},
    "learners": {"names": "Mia"},
    "level": {"level": "hard"},
    "add-word": {"word": "pup", "emoji": "🐶"},
    "add-sentence": {"sentence": "A pup runs.", "emoji": "🐶"},
    "import": {"file": ("list.csv", "pup,🐶".encode())},
    "remove": {"item": "pup"},
    "rename": {"game": "Counting", "name": "Sums"},
    "lists": {},
    "assign": {"list": "list"},
    "race": {"list": "list"},
}


@pytest.fixture
def files(monkeypatch):
    """The latest file of each name that the bot has sent."""
    sent, attach = {}, Layout._attach

    def keep(layout, name, content):
        sent[name] = content
        return attach(layout, name, content)

    monkeypatch.setattr(Layout, "_attach", keep)
    return sent


def photo(colour="blue"):
    saved = io.BytesIO()
    Image.new("RGB", (900, 900), colour).save(saved, "PNG")
    return "photo.png", saved.getvalue()


async def short_lesson(learner, /, *, right, **options):
    card = await answer(learner, await learner.slash("learn start", game="Alphabet", **options), right=right)
    await learner.press("Stop", on=card)


async def set_pin(teacher, *answers):
    return await teacher.fill(await teacher.slash("teacher pin"), *answers)


async def unlock(teacher, pin):
    return await teacher.fill(await teacher.slash("teacher unlock"), pin)


async def test_every_command_is_refused_to_a_learner(server, ann, admin):
    await admin.slash("teacher add-word", word="pup", emoji="🐶", list="Pets")
    await admin.slash("teacher learners", names="Mia")
    commands = COMMANDS | {"pin": {}, "unlock": {}}
    assert {command.name for command in server.bot.tree.get_command("teacher").commands} == set(commands)
    for command, options in commands.items():
        reply = await ann.slash(f"teacher {command}", **options)
        assert reply.refused
        assert FORBIDDEN in reply.text
    for command, option in [
        ("progress", "learner"),
        ("level", "learner"),
        ("remove", "item"),
        ("rename", "game"),
        ("assign", "list"),
    ]:
        assert await ann.suggestions(f"teacher {command}", option) == []
        assert await admin.suggestions(f"teacher {command}", option)


async def test_the_teacher_role_is_checked_again_on_buttons_and_forms(server, admin):
    role = server.guild.create_role("Teachers")
    tess = server.member("Tess", roles=[role])
    await admin.slash("settings teacher-role", role=role)
    await tess.slash("teacher learners", names="Mia")
    report, names, pin = [await tess.slash(f"teacher {command}") for command in ("progress", "learners", "pin")]
    await admin.slash("settings teacher-role")
    assert FORBIDDEN in (await tess.press("Download CSV", on=report)).text
    assert FORBIDDEN in (await tess.fill(names, "Leo")).text
    assert FORBIDDEN in (await tess.fill(pin, "1234", "1234")).text


async def test_in_a_dm_one_teaches_ones_own_learners_only(ann, bob):
    await short_lesson(bob, right=True)
    await ann.actor.user.slash("teacher learners", names="Mia")
    report = Reply(await ann.actor.user.slash("teacher progress"))
    assert "Mia" in report.text
    assert "Bob" not in report.text


async def test_progress_is_paged_and_puts_those_who_struggle_first(ann, bob, admin):
    await admin.slash("teacher learners", names=",".join(f"Pupil {n}" for n in range(9)))
    await short_lesson(ann, right=True)
    await short_lesson(bob, right=False, learner="Bo")
    report = await admin.slash("teacher progress")
    report.assert_fits()
    assert report.private
    assert [line.split(" · ")[:2] for line in report.text.splitlines()[3:6]] == [
        ["Bo (Bob)", "0%"],
        ["Ann", "100%"],
        ["Pupil 0 (Ada)", "no lessons yet"],
    ]
    last_page = await admin.press("Next", on=report)
    assert last_page.text.splitlines()[3:] == ["Pupil 8 (Ada) · no lessons yet"]
    assert last_page.buttons == ["Previous", "Download CSV"]


async def test_a_learner_has_a_chart_missed_items_and_a_safe_spreadsheet(ann, admin, files):
    card = await ann.slash("learn start", game="Alphabet", learner="=1+1")
    letter = card.alt.split(",")[0][-1]
    await finish(ann, card, misses=1)
    report = await admin.choose("=1+1 (Ann)", on=await admin.slash("teacher progress"))
    assert report.alt.endswith("lesson by lesson: 90%")
    assert f"- {letter} (big letter): missed 1 of 1" in report.text
    assert (await admin.slash("teacher progress", learner="=1+1")).text == report.text

    assert (await admin.press("Download CSV", on=report)).private
    rows = list(csv.reader(io.StringIO(files["progress.csv"].decode("utf-8-sig"))))
    assert len(rows) == 11
    assert rows[1][1:] == ["Ann", "'=1+1", "Alphabet", "Easy", "en", "big letter", letter, "0"]


async def test_a_lesson_that_is_left_for_another_is_reported_once(admin):
    card = await answer(admin, await admin.slash("learn start", game="Alphabet", learner="Mia"), right=False)
    await answer(admin, card)
    for _ in range(2):
        await admin.slash("learn start", game="Counting", learner="Leo")
    report = (await admin.slash("teacher progress")).text
    assert "Mia · 50% · one lesson" in report
    assert "Leo · no lessons yet" in report


@pytest.mark.parametrize("pasted", ["Ava, Eli, Ida,\nKai, Lou", "Name\tClass\nAva\t1B\nEli\t1B\n3\tIda\nKai\nLou\t"])
async def test_a_class_is_pasted_from_a_paragraph_or_a_spreadsheet(admin, pasted):
    await admin.fill(await admin.slash("teacher learners"), pasted)
    assert (await admin.slash("learn start")).buttons == ["Ava", "Eli", "Ida", "Kai", "Lou"]


async def test_a_name_that_no_picture_can_spell_is_added_with_a_warning(admin):
    assert "cannot spell 李明." in (await admin.slash("teacher learners", names="Mia, 李明")).text
    assert (await admin.slash("learn start")).buttons == ["Mia", "李明"]


async def test_a_class_is_pasted_as_a_list(admin):
    reply = await admin.fill(await admin.slash("teacher learners"), "1. Mia\r\n\r\n2. Okafor, Leo \n3) mia\n")
    assert "Added 2 learners. One name was there already." in reply.text
    assert (await admin.slash("learn start")).buttons == ["Mia", "Okafor, Leo"]
    assert "nobody was added" in (await admin.slash("teacher learners", names=",".join(map(str, range(59))))).text
    await admin.slash("teacher remove", item="mia")
    assert (await admin.slash("learn start")).buttons == ["Okafor, Leo"]


async def test_the_teachers_level_wins_over_the_learners(ann, bob, admin):
    async def level_of(learner):
        card = await learner.slash("learn start", game="Word to picture", level="easy")
        return "hard" if len(card.alt.split("“")[1].split("”")[0]) > 4 else "easy"

    await short_lesson(ann, right=True)
    await admin.slash("teacher level", level="hard", learner="ann")
    assert [await level_of(ann), await level_of(bob)] == ["hard", "easy"]
    assert "Make it easier" not in (await ann.slash("learn start", level="hard")).buttons
    await admin.slash("teacher level", level="hard")
    await admin.slash("teacher level", level="own", learner="Ann")
    assert [await level_of(ann), await level_of(bob)] == ["easy", "hard"]
    await admin.slash("teacher level", level="hard")
    assert await level_of(ann) == "hard"


async def test_an_added_word_leads_the_next_lesson_until_it_is_removed(ann, admin):
    preview = await admin.slash("teacher add-word", word="puppy", emoji="🐶")
    assert preview.private
    assert "“puppy”" in preview.alt
    assert "“puppy”" in (await ann.slash("learn start", game="Word to picture")).alt
    assert "puppy" in (await ann.slash("learn start", game="Picture to word", level="hard")).buttons
    await admin.press("Remove it", on=preview)
    assert "puppy" not in (await ann.slash("learn start", game="Word to picture")).alt


async def test_an_added_sentence_leads_the_next_lesson(ann, admin):
    await admin.slash("teacher add-sentence", sentence="The pup has a ball.", emoji="🐶 ⚽")
    card = await ann.slash("learn start", game="Sentences")
    assert "“The pup has a ball.”" in card.alt
    assert "Score 10/10" in (await finish(ann, card, own={"The pup has a ball.": "🐶⚽"})).text
    assert await admin.suggestions("teacher remove", "item", "pup") == ["🐶⚽ The pup has a ball."]
    assert "Nothing by that name" in (await admin.slash("teacher remove", item="pup")).text
    assert "Removed" in (await admin.slash("teacher remove", item="the pup has a ball.")).text


async def test_an_uploaded_picture_is_kept_and_drawn(server, ann, admin, files):
    await admin.slash("teacher add-word", word="Gran", picture=photo())
    await server.restart()
    assert "Gran" in (await ann.slash("learn start", game="Picture to word")).buttons
    red, green, blue = Image.open(io.BytesIO([*files.values()][-1])).getpixel((320, 180))
    assert max(red, green) < 10 < 245 < blue


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"emoji": "🇳🇴"}, "I have no picture for"),
        ({"picture": ("notes.png", b"not a picture")}, "cannot read that as a picture"),
        ({"picture": ("huge.png", bytes(10_000_001))}, "I take up to 10,000 kB"),
        ({"emoji": "🐶", "picture": photo()}, "not both"),
    ],
)
async def test_a_word_with_no_usable_picture_is_refused_with_the_reason(admin, options, reason):
    assert reason in (await admin.slash("teacher add-word", word="Gran", **options)).text
    assert await admin.suggestions("teacher remove", "item") == []


async def test_an_import_with_a_bad_row_changes_nothing_unless_asked(admin):
    file = ("list.csv", "word,emoji\npup,🐶\nThe blorp ran.,\nThe pup can run.,🐶\n".encode())
    reply = await admin.slash("teacher import", file=file)
    assert "Nothing was imported" in reply.text
    assert "Row 3, `The blorp ran.`: The sentence “The blorp ran.” needs a picture" in reply.text
    assert await admin.suggestions("teacher remove", "item") == []
    assert list(reply.buttons) == ["Import the rest"]
    await admin.press("Undo", on=await admin.slash("teacher import", file=file, **{"skip-bad-rows": True}))
    reply = await admin.press("Import the rest", on=reply)
    assert "I read 2 entries. Language: English." in reply.text
    assert "One row cannot be used:\n- Row 3" in reply.text
    assert len(await admin.suggestions("teacher remove", "item")) == 3


async def test_every_bad_row_of_a_long_import_is_reported(admin, files):
    reply = await admin.slash("teacher import", file=("list.csv", (b"_ " * 39 + b"x,\n") * 300))
    reply.assert_fits()
    assert files["bad-rows.txt"].decode().splitlines()[-1].startswith("- Row 300, ")


async def test_a_renamed_lesson_answers_to_both_names(ann, admin):
    await admin.slash("teacher rename", game="Alphabet", name="Letter hunt")
    assert await ann.suggestions("learn start", "game", "hunt") == ["Letter hunt"]
    assert "Letter hunt" in (await ann.slash("learn start")).buttons
    for name in ("letter hunt", "Alphabet"):
        assert "Find this letter" in (await ann.slash("learn start", game=name)).text
    for name in ("Letter Hunt", "alphabet"):
        assert "already stands for Alphabet" in (await admin.slash("teacher rename", game="Counting", name=name)).text
    await admin.slash("teacher rename", game="Letter hunt")
    assert "Alphabet" in (await ann.slash("learn start")).buttons


async def test_a_lesson_locks_every_tool_until_the_pin_is_entered(server, admin):
    assert "has no PIN" in (await admin.slash("teacher unlock")).text
    await admin.slash("teacher learners", names="Mia")
    await set_pin(admin, "2468", "2468")
    report = await admin.slash("teacher progress")
    await admin.slash("learn start")
    for command, options in COMMANDS.items():
        assert LOCKED in (await admin.slash(f"teacher {command}", **options)).text
    assert await admin.suggestions("teacher progress", "learner") == []
    refusal = await admin.press("Download CSV", on=report)
    assert "open for 15 minutes" in (await admin.fill(await admin.press("Enter PIN", on=refusal), "24 68 ")).text
    assert "Mia" in (await admin.slash("teacher progress")).text
    await server.wait(15 * 60 + 1)
    assert LOCKED in (await admin.slash("teacher progress")).text


async def test_a_pin_is_changed_and_removed_only_with_the_old_one(server, admin, caplog):
    caplog.set_level(logging.INFO)
    assert "4 to 12 digits" in (await set_pin(admin, "12", "12")).text
    assert "differ" in (await set_pin(admin, "90817263", "90817264")).text
    await set_pin(admin, "90817263", "90817263")
    assert "not the PIN" in (await set_pin(admin, "0000", "1357", "1357")).text
    assert "Your PIN is set" in (await set_pin(admin, "90817263", "55443322", "55443322")).text
    await admin.slash("learn start", game="Counting")
    assert "not the PIN" in (await unlock(admin, "90817263")).text
    assert "are open" in (await unlock(admin, "55443322")).text
    with closing(sqlite3.connect(server.config.database)) as database:
        assert "55443322" not in "".join(database.iterdump()) + caplog.text
    assert "removed" in (await set_pin(admin, "55443322", "", "")).text
    assert "has no PIN" in (await admin.slash("teacher unlock")).text


async def test_a_refused_lesson_locks_the_tools_too(admin):
    await set_pin(admin, "2468", "2468")
    await admin.slash("learn start", game="no such lesson")
    assert LOCKED in (await admin.slash("teacher progress")).text


async def test_wrong_tries_are_slowed_even_across_a_restart(server, admin):
    await set_pin(admin, "2468", "2468")
    await admin.slash("learn start")
    replies = [(await unlock(admin, "1111")).text for _ in range(3)]
    assert ["try again" in reply for reply in replies] == [False, False, True]
    await server.restart()
    assert "too many wrong tries" in (await unlock(admin, "2468")).text
    await server.wait(31)
    await unlock(admin, "1111")
    await server.wait(31)
    assert "too many wrong tries" in (await unlock(admin, "2468")).text
    await server.wait(31)
    assert "are open" in (await unlock(admin, "2468")).text


async def test_another_admin_resets_a_forgotten_pin(server, admin):
    await set_pin(admin, "2468", "2468")
    await admin.slash("learn start")
    role = server.guild.create_role("Teachers")
    tess, head = server.member("Tess", roles=[role]), server.member("Head", admin=True)
    await head.slash("settings teacher-role", role=role)
    assert LOCKED in (await admin.slash("teacher pin", reset=admin.actor)).text
    assert "Manage Server" in (await tess.slash("teacher pin", reset=admin.actor)).text
    await head.slash("teacher pin", reset=admin.actor)
    assert "has no PIN" in (await admin.slash("teacher unlock")).text


async def test_the_operator_removes_forgotten_pins(server, admin):
    await set_pin(admin, "2468", "2468")
    assert await reset_pins(server.bot.engine.database) == 1
    assert "has no PIN" in (await admin.slash("teacher unlock")).text


async def test_the_export_needs_the_pin_while_the_tools_are_locked(admin):
    await set_pin(admin, "2468", "2468")
    await admin.slash("learn start")
    refusal = await admin.slash("privacy export")
    assert "guarded by a teacher's PIN" in refusal.text
    await admin.fill(await admin.press("Enter PIN", on=refusal), "2468")
    assert "Here is your copy" in (await admin.slash("privacy export")).text


async def test_the_tools_are_not_offered_where_only_a_user_installed_the_app(server):
    declared = server.bot.tree.get_command("teacher").to_dict(server.bot.tree)
    assert (declared["integration_types"], declared["contexts"]) == ([0], [0, 1])


async def test_a_teacher_imports_a_list_assigns_it_and_sees_who_has_done_it(server, ann, bob, admin):
    pairs = {"γάτα": "cat", "σπίτι": "house", "λέω": "to say", "καλά": "well", "νερό": "water"}
    await admin.slash("teacher learners", names="Mia")
    file = "Week_3.txt", "\n".join(map("\t".join, pairs.items())).encode()
    imported = await admin.slash("teacher import", file=file)
    assert "`γάτα` = `cat`" in imported.text
    assert "Assigned" in (await admin.press("Assign it, due in a week", on=imported)).text

    home = await ann.slash("learn start")
    assert "Next: Week 3, due" in home.text
    card = await ann.press("Continue", on=home)
    assert card.alt.startswith("Something new")
    card = await finish(ann, card, own=pairs)
    assert "You have done the whole list!" in card.text
    assert (await ann.press("Continue", on=card)).alt.endswith("s (sun), ☀️")
    await answer(bob, await bob.slash("learn start", game="week 3"), own=pairs)

    report = await admin.slash("teacher progress")
    assert "done by 1 of 3" in report.text
    who = "✅ Done (1): Ann\n⏳ Begun (1): Bob (1/5)\n⬜ Nothing done yet (1): Mia"
    assert who in (await admin.press("Who has done the list", on=report)).text
    moved = await admin.slash("teacher assign", list="Week 3", due="14")
    assert who in moved.text
    await admin.press("Withdraw it", on=moved)
    await server.wait(60)
    assert who in (await admin.slash("teacher assign", list="Week 3")).text


async def test_a_list_stays_assigned_until_a_week_after_it_is_due(server):
    content, teacher = server.bot.get_cog("teacher").content, caller()
    week, *_ = await content.add(teacher, Entry("said"), "en", "Week 3")
    await content.assign(teacher, week.id, teacher.today)
    assert [len(await content.assigned(caller(at=days * 86400))) for days in (0, 7, 8)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("heading", "row"),
    [("#separator:tab\n#html:true\n#tags column:3\n", "<b>{}</b>\t{}&nbsp;\tverbs\n"), ("", "{}\t{}\r\n")],
    ids=["Anki", "Quizlet"],
)
async def test_a_deck_of_2000_is_imported_assigned_and_begun(ann, admin, heading, row):
    pairs = {f"слово{number}": f"sense {number}" for number in range(2000)}
    deck = heading + "".join(row.format(*pair) for pair in pairs.items())
    imported = await admin.slash("teacher import", file=("Russian.txt", deck.encode()))
    await admin.press("Assign it, due in a week", on=imported)
    await answer(ann, await ann.slash("learn start", game="Continue"), own=pairs)
    assert "Begun (1): Ann (1/2000)" in (await admin.slash("teacher lists", list="Russian")).text


async def test_removing_a_list_keeps_the_words_that_another_has(ann, admin):
    await admin.slash("teacher import", file=("a.txt", b"the\nsaid"), list="One")
    await admin.slash("teacher add-word", word="said", list="Two")
    assert "One · 2 words" in (await admin.slash("teacher lists")).text
    await admin.slash("teacher remove", item="one")
    assert await admin.suggestions("teacher remove", "item") == ["📝 Two", "said (Two)"]
    await admin.slash("teacher remove", item="said")
    assert "empty" in (await ann.slash("learn start", game="Two")).text


async def test_every_answer_is_reported_at_its_own_time_though_the_lesson_is_not_over(server, ann, admin, files):
    await admin.slash("teacher rename", game="Alphabet", name="Letter hunt")
    card = await answer(ann, await ann.slash("learn start", game="Alphabet"))
    await server.wait(600)
    await ann.press("A" if "letter A," not in card.alt else "B", on=card)
    report = await admin.slash("teacher progress")
    assert "Ann · 50% · one lesson" in report.text
    await admin.press("Download CSV", on=report)
    _, first, second = csv.reader(io.StringIO(files["progress.csv"].decode("utf-8-sig")))
    assert first[0] < second[0]
    assert (first[3], first[-1], second[-1]) == ("Letter hunt", "1", "0")


async def test_a_large_spreadsheet_comes_zipped_and_in_parts(ann, bob, admin, files, monkeypatch):
    monkeypatch.setattr("games.learn.spreadsheet.LARGEST_PLAIN", 50)
    monkeypatch.setattr("games.learn.spreadsheet.LARGEST_PART", 50)
    await short_lesson(ann, right=False)
    await short_lesson(bob, right=True)
    await admin.press("Download CSV", on=await admin.slash("teacher progress"))
    for number, name in enumerate([b"Ann", b"Bob"], start=1):
        assert name in ZipFile(io.BytesIO(files[f"progress-{number}.zip"])).read(f"progress-{number}.csv")


async def test_names_that_differ_by_an_accent_are_two_learners(admin):
    assert "Added 2 learners" in (await admin.slash("teacher learners", names="José, Jose")).text
    await short_lesson(admin, right=True, learner="jose")
    assert "100%" in (await admin.slash("teacher progress", learner="Jose")).text
    assert "no lessons yet" in (await admin.slash("teacher progress", learner="José")).text


async def test_a_removed_learners_results_can_be_deleted(server, admin):
    await short_lesson(admin, right=True, learner="Quentin")
    await short_lesson(admin, right=True, learner="Quen")
    await admin.slash("teacher remove", item="Quentin")
    await admin.press("Delete their results for good", on=await admin.slash("teacher remove", item="Quentin"))
    with closing(sqlite3.connect(server.config.database)) as database:
        assert "quentin" not in "".join(database.iterdump()).lower()
    assert "Quen · 100%" in (await admin.slash("teacher progress")).text


async def test_a_photo_is_exported_and_forgotten_with_its_uploader(server, ann, admin, files):
    await admin.slash("teacher add-word", word="Gran", picture=photo())
    await admin.slash("teacher add-word", word="pup", emoji="🐶")
    await ann.press("Stop", on=await ann.slash("learn start", game="Picture to word"))
    await admin.slash("privacy export")
    jpeg = "/9j/4AAQ"  # in base 64
    assert jpeg in files["parlour-data.json"].decode()
    await admin.press("Delete it all", on=await admin.slash("privacy forget"))
    with closing(sqlite3.connect(server.config.database)) as database:
        assert jpeg not in "".join(database.iterdump())
    assert await admin.suggestions("teacher remove", "item") == ["🐶 pup", "Gran"]


async def test_limits_hold_when_many_add_at_once(bot, monkeypatch):
    monkeypatch.setattr("bot.store.lists.MOST_TEACHERS_ENTRIES", 3)
    monkeypatch.setattr("cogs.lessons.learners.MOST_IN_SERVER", 3)
    content, learners = ContentStore(bot.engine.database, bot.engine.lists), LearnerStore(bot.engine.database)
    adding = [content.add(caller(), Entry(name), "en") for name in "abcdef"]
    enrolling = [learners.enrol(caller(name), ["Mia"]) for name in "abcdef"]
    outcomes = await asyncio.gather(*adding, *enrolling, return_exceptions=True)
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 6
    assert len(await content.entries(SERVER)) == len(await learners.everyone(SERVER)) == 3


def test_no_message_that_discord_shows_speaks_of_children():
    children = re.compile(r"\b(child|kids?\b|niñ[oa]|enfant|kinder|parents?\b|padres|eltern)", re.IGNORECASE)
    assert [
        path for code in LANGUAGES for path in catalogue.files(code) if children.search(path.read_text("utf-8"))
    ] == []

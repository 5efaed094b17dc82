"""Who has been given a list, and who has done it."""

import re
from datetime import date

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.i18n import translator
from bot.play.times import DAY
from games.core.lists import Entry
from games.learn import progress, reports
from games.learn.memory import Answer
from games.learn.progress import LearnerProgress, LessonLog
from games.learn.state import Item
from tests.support.lessons import answer, finish
from tests.support.rules import caller

PAIRS = {"γάτα": "cat", "σπίτι": "house", "λέω": "to say", "καλά": "well", "νερό": "water", "ήλιος": "sun"}
SPARE = {"ψάρι": "fish", "γάλα": "milk", "δρόμος": "road"}
ALL = PAIRS | SPARE


async def assign(teacher, **options):
    await teacher.slash("teacher import", file=("Week.txt", "\n".join(map("\t".join, PAIRS.items())).encode()))
    return await teacher.slash("teacher assign", list="Week", **options)


async def do(learner, /, game="Week", **options):
    return await finish(learner, await learner.slash("learn start", game=game, **options), own=ALL)


async def report(teacher):
    return (await teacher.slash("teacher lists", list="Week")).text


async def has_homework(learner, /, **options):
    return "Next: Week" in (await learner.slash("learn start", **options)).text


async def test_a_word_that_is_swapped_in_is_still_to_do(admin, ann):
    await assign(admin)
    await do(ann)
    await admin.slash("teacher remove", item="γάτα")
    await admin.slash("teacher add-word", word="ψάρι", meaning="fish", list="Week")
    assert "Begun (1): Ann (5/6)" in await report(admin)
    assert await has_homework(ann)
    assert "You have done the whole list!" in (await do(ann, "Continue")).text


async def test_words_that_were_right_in_another_lesson_are_done_and_a_later_miss_does_not_undo_them(admin, ann):
    await assign(admin)
    await do(ann, "Meanings")
    assert "Done (1): Ann" in await report(admin)
    assert not await has_homework(ann)
    await answer(ann, await ann.slash("learn start", game="Week"), right=False, own=ALL)
    assert "Done (1): Ann" in await report(admin)


async def test_a_guest_with_a_learners_name_is_that_learner_and_a_teachers_try_is_not_counted(admin, ann, bob):
    await admin.slash("teacher learners", names="ann, Mia, Leo")
    await assign(admin)
    await do(admin)
    await do(ann)
    await do(bob, learner="Mia")
    assert "Done (2): ann, Mia\n⬜ Nothing done yet (1): Leo" in (await report(admin)).replace(" and ", ", ")
    assert "done by 2 of 3" in (await admin.slash("teacher progress")).text
    assert "Week: 6 of 6 done" in (await admin.slash("teacher progress", learner="Mia")).text
    assert not await has_homework(admin, learner="Mia")


async def test_namesakes_on_two_parents_accounts_stay_two(admin, ann, bob):
    await assign(admin)
    await do(ann, learner="Mia")
    assert await has_homework(bob, learner="Mia")
    assert "done by 1 of 2" in (await admin.slash("teacher progress")).text


async def test_a_list_can_be_given_to_some_learners(admin, ann, bob):
    await admin.slash("teacher learners", names="Ann, Mia, Leo")
    assert "no learner called Zed" in (await assign(admin, learners="Mia, Zed")).text
    assert not await has_homework(ann)
    [suggestion] = await admin.suggestions("teacher assign", "learners", "Mia, an")
    assert "Nothing done yet (2)" in (await admin.slash("teacher assign", list="Week", learners=suggestion)).text
    assert [await has_homework(admin, learner=name) for name in ("Mia", "Leo")] == [True, False]
    assert [await has_homework(guest) for guest in (ann, bob)] == [True, False]

    moved = await admin.slash("teacher assign", list="Week", due="14")
    assert "Nothing done yet (2)" in moved.text
    assert "Nothing done yet (1): Leo" in (await admin.slash("teacher assign", list="Week", learners="leo")).text
    assert "Nothing done yet (3)" in (await admin.press("Assign it to everyone", on=moved)).text
    assert await has_homework(bob)


async def test_learners_and_a_due_day_are_read_as_a_teacher_writes_them(admin):
    await admin.slash("teacher learners", names="Mia and Leo")
    await admin.slash("teacher learners", names="Ortega y Gasset, Zoë")
    assigned = await assign(admin, learners="Ortega y Gasset, mia and zoe")
    assert "Nothing done yet (3): Mia, Ortega y Gasset and Zoë" in assigned.text

    async def due(typed):
        text = (await admin.slash("teacher assign", list="Week", due=typed)).text
        return date.fromisoformat(re.search(r"due ([\d-]+)", text)[1])

    today = await due("0")
    assert [(await due(typed) - today).days for typed in ("Tomorrow", "3 days", "in 10 days")] == [1, 3, 10]
    assert (friday := await due("friday")).weekday() == 4
    assert 0 < (friday - today).days <= 7
    assert (await admin.suggestions("teacher assign", "due", "fri"))[0].startswith(f"Friday, {friday}")


async def test_a_report_names_accounts_only_if_there_are_several_and_words_only_if_several_miss_them(admin, ann):
    await admin.slash("teacher learners", names="Mia, Leo")
    await assign(admin)
    await finish(admin, await admin.slash("learn start", game="Week", learner="Mia"), misses=10, own=ALL)
    alone = (await admin.slash("teacher progress")).text
    assert "(Ada)" not in alone
    assert "Hard for the class" not in alone
    await finish(ann, await ann.slash("learn start", game="Week"), misses=10, own=ALL)
    both = (await admin.slash("teacher progress")).text
    assert "Mia (Ada)" in both
    assert "γάτα (2)" in both


async def test_answers_count_from_the_first_assignment_until_it_has_lapsed(bot):
    content, starts = bot.get_cog("teacher").content, []
    week, *_ = await content.add(caller(), Entry("said"), "en", "Week")
    for teacher in (caller(), caller(at=7 * DAY), caller(at=15 * DAY)):
        await content.assign(teacher, week.id, teacher.today)
        starts.append((await content.get(teacher.server, week.id)).assigned_at - caller().now)
    assert starts == [0, 0, 15 * DAY]


def test_finds_hard_names_the_way_in_which_a_word_was_missed_and_says_when_there_are_more():
    words = [f"word{number}" for number in range(10)]
    missed = LessonLog("spelling", "easy", "en", tuple(Answer(Item("spell", word), False, 1) for word in words))
    right = LessonLog("word-to-picture", "easy", "en", tuple(Answer(Item("picture", word), True, 2) for word in words))
    summary, _ = progress.replayed("Ann", [missed, right])
    assert [item.kind for item, _, _ in summary.hard] == ["spell"] * 10
    learner, say = LearnerProgress("1:", "", summary), translator("en").plain
    assert say(reports.summary_line(learner)).endswith("and 7 more")
    assert say(list(reports.of_learner(learner, [missed, right], {}, []))[-1]).endswith("and 2 more")


DEEDS = st.one_of(
    st.tuples(st.just("edit"), st.sampled_from(list(ALL))),
    st.tuples(st.just("withdraw"), st.integers(1, 9)),
    st.tuples(
        st.just("learn"),
        st.sampled_from(["Ann", "Bob", "Ann on the teacher's account", "the teacher"]),
        st.sampled_from(["Week", "Meanings"]),
        st.lists(st.booleans(), min_size=1, max_size=4),  # whether each answer is right
    ),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=8)
@given(deeds=st.lists(DEEDS, min_size=5, max_size=8))
async def test_the_report_agrees_with_a_plain_recount_after_any_answers_and_edits(server, admin, ann, bob, deeds):
    """The examples share a server, so each also shows that answers to an earlier list of that name do not count."""
    await admin.slash("teacher remove", item="Week")
    await server.wait(1)
    await admin.slash("teacher learners", names="Ann, Bob")
    await assign(admin)
    words, right = set(PAIRS), {"Ann": set(), "Bob": set()}
    players = {
        "Ann": (right["Ann"], ann, {}),
        "Bob": (right["Bob"], bob, {}),
        "Ann on the teacher's account": (right["Ann"], admin, {"learner": "Ann"}),
        "the teacher": (set(), admin, {}),
    }
    for deed in deeds:
        await server.wait(1)
        match deed:
            case ("withdraw", days):
                await admin.press("Withdraw it", on=await admin.slash("teacher lists", list="Week"))
                await admin.slash("teacher assign", list="Week", due=str(days))
            case ("edit", word) if word in words and len(words) > 4:
                await admin.slash("teacher remove", item=word)
                words.remove(word)
            case ("edit", word):
                await admin.slash("teacher add-word", word=word, meaning=ALL[word], list="Week")
                words.add(word)
            case ("learn", who, game, answers):
                known, player, options = players[who]
                card = await player.slash("learn start", game=game, **options)
                for is_right in answers:
                    card = await player.press("Next", on=card) if "Next" in card.buttons else card
                    shown = re.search("“(.+?)”", card.alt)[1]
                    known.update(word for word, meaning in ALL.items() if is_right and shown in (word, meaning))
                    card = await answer(player, card, right=is_right, own=ALL)
        text = await report(admin)
        for name, known in right.items():
            done = len(known & words)
            group = "Done" if done == len(words) else "Begun" if done else "Nothing done yet"
            shown = rf"{name} \({done}/{len(words)}\)" if group == "Begun" else name
            assert re.search(rf"{group} \(\d\): .*{shown}", text), text

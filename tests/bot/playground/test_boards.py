"""How the page treats any board. There is no bot: each test hands the page the messages that it is about."""

import io
import json
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from bot.playground import views
from bot.playground.responses import ASSETS, HEADERS, TYPES
from bot.playground.room import ADMIN, CHANNEL, File, Message
from bot.playground.server import Playground
from bot.playground.viewer import Host
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow

TELEVISION = {"width": 1920, "height": 1080}
QUESTION = "**Round 1**\nWhich city is the capital of Peru?\nA. Quito\nB. Lima\nC. La Paz\nD. Bogotá"


class Stage:
    """A page, and a room whose changes it is sent. Its requests are kept, and get the `answers` in turn."""

    def __init__(self, browser, folder, size, fragment="", before="", css=lambda text: text):
        self.playground = Playground(folder)
        self.room = self.playground.room
        self.room.status = "ready"
        self.requests, self.answers, self.errors = [], [], []
        self.css = css
        self.page = browser.new_page(viewport=size)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.page.add_init_script(before)
        self.page.route("**/*", self._serve)
        self.page.route_web_socket("**/tab*", self._connect)
        self.page.goto(f"http://127.0.0.1/{fragment}")
        expect(self.page.locator("body")).to_have_attribute("data-status", "ready")

    def _serve(self, route):
        path = ASSETS.get(route.request.url.rpartition("/")[2] or "index.html")
        if path is None:
            route.fulfill(body=PICTURE, content_type="image/png")
        else:
            body = self.css(path.read_text()) if path.suffix == ".css" else path.read_bytes()
            route.fulfill(body=body, content_type=TYPES[path.suffix], headers=HEADERS)

    def _connect(self, socket):
        self.socket = socket
        socket.on_message(self._answer)
        self.send_state(messages=[])

    def _answer(self, frame):
        request = json.loads(frame)
        is_idle = request["request"] == "ping"
        self.requests += [] if is_idle else [request]
        answer = self.answers.pop(0) if self.answers and not is_idle else {}
        self.socket.send(json.dumps({"number": request["number"], "answer": answer}))

    def send_state(self, **more):
        host = Host(self.room, self.playground.kids, "a", ADMIN)
        self.socket.send(json.dumps({"state": views.state(host, self.playground.guests, "en-US") | more}))

    def show(self, components, id=None, channel=CHANNEL, **fields):
        files = [File("a.png", PICTURE)] if components[0]["type"] == 17 else []
        message = Message(id=id or self.room.new_id(), channel=channel, components=components, files=files, **fields)
        self.socket.send(json.dumps({"message": views.message(message)}))
        self.page.evaluate("import('./room.js').then(({ ask }) => ask('ping'))")
        return message.id

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def type(self, text):
        self.page.locator("#line").fill(text)
        self.page.locator("#line").press("Enter")

    def sent(self):
        expect(self.page.locator("#line")).to_have_value("")
        return self.requests[-1]


def _picture():
    png = io.BytesIO()
    Image.new("RGB", (660, 420), "teal").save(png, "PNG")
    return png.getvalue()


PICTURE = _picture()


def text(content):
    return {"type": 10, "content": content}


def board(lines, buttons, notes="Waiting"):
    """`buttons` are custom ids by their labels."""
    parts = [{"type": 2, "style": 2, "label": label, "custom_id": id} for label, id in buttons.items()]
    rows = [{"type": 1, "components": parts[at : at + 5]} for at in range(0, len(parts), 5)]
    picture = {"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}
    return [{"type": 17, "accent_color": 0, "components": [text(lines), picture, text(notes), *rows]}]


def keys(labels):
    return {str(label): f"move:1::pick {label}" for label in labels}


@pytest.fixture
def stage(browser, tmp_path):
    stages = []

    def stage(size=PHONE, **how):
        stages.append(Stage(browser, tmp_path, size, **how))
        return stages[-1]

    yield stage
    for each in stages:
        each.page.close()
        assert each.errors == []


def test_the_big_screen_is_mostly_picture_with_a_large_clock(stage):
    screen = stage(TELEVISION, fragment="#big-screen")
    screen.show(board(QUESTION, keys("ABCD"), f"Waiting for **Mia** and **Leo** <t:{int(time.time()) + 50}:R>"))
    assert screen.page.locator("#big-board img").bounding_box()["width"] > 0.7 * TELEVISION["width"]
    clock = screen.page.get_by_role("timer")
    assert 0 < int(clock.inner_text()) <= 50
    assert clock.bounding_box()["height"] > 0.15 * TELEVISION["height"]

    screen.show(board(QUESTION, {}, "\n".join(f"{place}. **Player {place}**: 12 points" for place in range(1, 26))))
    expect(screen.page.get_by_text("25. Player 25")).to_be_in_viewport(ratio=1)
    expect(clock).to_be_hidden()


def test_a_running_match_keeps_the_big_screen(stage):
    screen = stage(TELEVISION, fragment="#big-screen")
    shown = screen.page.locator("#big-board")
    thread = screen.room.add_thread("elsewhere").id
    screen.send_state()
    match = screen.show(board("Race", {"Play": "match:1:1:play"}))
    for running in (board("Race", {"Play": "match:1:1:play"}), board("Race", keys("AB"))):
        screen.show(running, match)
        screen.show(board("Leaderboard", {"Month": "leaderboard:"}))
        screen.show(board("Solo", {"E": "move:7::E"}), channel=thread)
        screen.show(board("Other match", {"Play": "match:8:1:play"}), channel=thread)
        expect(shown).to_contain_text("Race")
    screen.show(board("Podium", {"Rematch": "match:1:1:rematch"}), match)
    expect(shown).to_contain_text("Podium")
    screen.show(board("Leaderboard", {"Month": "leaderboard:"}))
    expect(shown).to_contain_text("Leaderboard")


@pytest.mark.parametrize("labels", ["ABCD", range(1, 14), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_on_a_phone_the_keys_fit_a_finger_and_stay_put_through_a_private_reply(stage, labels):
    phone = stage()
    phone.show(board(QUESTION, keys(labels), "Waiting for **Mia**\nand others"))
    buttons = phone.page.locator(".key")

    def boxes():
        return buttons.evaluate_all("(all) => all.map((key) => key.getBoundingClientRect())")

    before = boxes()
    assert all(min(box["width"], box["height"]) >= 44 and box["bottom"] < 600 for box in before)
    buttons.first.click()
    phone.show([text("You have answered already, and the first press stands.")], only_for=ADMIN, asker=ADMIN)
    expect(phone.page.locator("#toast")).to_contain_text("the first press stands")
    assert boxes() == before


def test_on_a_phone_the_choices_stay_put_while_others_vote_and_the_time_is_in_view(stage):
    phone = stage()
    choices = "\n".join(f"{number}. a small boat" for number in range(1, 14))
    waiting = f"⏳ Waiting for **Leo**. Time is up <t:{int(time.time()) + 200}:R>."
    id = phone.show(board("hogget", keys(range(1, 14)), f"{choices}\n{waiting}"))
    phone.show(board("hogget", keys(range(1, 14)), f"{choices}\n-# Voted: **Mia**\n{waiting}"), id)
    expect(phone.page.locator(".gallery + .text > *").first).to_be_in_viewport(ratio=0.9)
    expect(phone.page.locator(".board")).to_have_attribute("data-clock", re.compile(r"^[23]:\d\d$"))


def test_a_board_comes_back_into_view_when_it_has_new_buttons(stage):
    phone = stage()
    id = phone.show(board("Write a lie", {"Write": "move:1::write"}))
    phone.button("Write").click()
    for _ in range(2):
        phone.show(board("Your lie", {}), only_for=ADMIN, asker=ADMIN)
    phone.show(board("Vote", keys(range(1, 6))), id)
    expect(phone.button("5")).to_be_in_viewport(ratio=1)


def test_the_turn_line_is_whole_and_old_news_goes(stage):
    phone = stage()
    phone.page.clock.install()
    id = phone.show(board("Start", keys("AB"), "▶ **Ann**, it is your turn. Anyone else can join in by making a move."))
    assert phone.page.locator(".my-turn").evaluate("(line) => line.scrollWidth <= line.clientWidth")
    for _ in range(2):
        phone.show(board("Card", {}), only_for=ADMIN, asker=ADMIN)
    phone.show(board("Mia has solved it", keys("AB")), id)
    expect(phone.page.locator("#news")).to_have_text("Mia has solved it")
    phone.page.clock.fast_forward(11_000)
    assert phone.page.locator("#news").is_hidden()


def test_a_countdown_is_no_news(stage):
    phone = stage()
    id = phone.show(board(f"Press Play. It ends <t:{int(time.time()) + 180}:R>.", keys("AB")))
    for _ in range(2):
        phone.show(board("Card", {}), only_for=ADMIN, asker=ADMIN)
    phone.show(board(f"Press Play. It ends <t:{int(time.time()) + 30}:R>.", keys("AB"), "Solved: Mia"), id)
    assert phone.page.locator("#news").inner_text() == "Solved: Mia"


def test_a_players_animal_stays_on_the_line_of_their_name(stage):
    phone = stage()
    phone.show([text(" · ".join(f"🦊 **{'m' * length}**" for length in range(1, 16)))])
    starts = phone.page.locator(".text strong").evaluate_all("(all) => all.map((name) => name.offsetLeft)")
    assert min(starts) == starts[0]


def test_points_come_after_a_name_in_arabic(stage):
    phone = stage()
    phone.show([text("**ليلى**: `12` points")])
    name, points = (phone.page.locator(f".text {tag}").bounding_box() for tag in ("strong", "code"))
    assert name["x"] < points["x"]


def test_a_time_is_in_the_language_of_its_message(stage):
    phone = stage()
    phone.room.players[ADMIN].locale = "es-ES"
    phone.send_state(locale="en-US")
    phone.show([text(f"Se borrará <t:{int(time.time()) + 10 * 86400}:R>")])
    assert "dentro de 10 días" in phone.page.locator(".text").inner_text()


@pytest.mark.parametrize(("label", "presses"), [("B", ["move:1:2:B"]), ("Z", [])])
def test_a_tap_outlives_a_redraw_but_never_lands_on_another_button(stage, label, presses):
    phone = stage()
    id = phone.show(board("One", {"A": "move:1:1:A", "B": "move:1:1:B"}))
    phone.button("B").hover()
    phone.page.mouse.down()
    phone.show(board("Two", {"A": "move:1:2:A", label: f"move:1:2:{label}"}), id)
    phone.page.mouse.up()
    phone.show([text("over")])
    assert [request["control"] for request in phone.requests] == presses


@pytest.mark.parametrize("id", ["match:1:0:secret", "move:1::write"])
def test_text_is_asked_about_only_while_a_board_takes_a_secret(stage, id):
    phone = stage()
    message = phone.show(board("Secrets, please", {"Give": id}))
    phone.type("walrus")
    phone.button("Send it to Parlour alone").click()
    assert phone.sent()["channel"] == phone.room.players[ADMIN].dm
    phone.show(board("Guess", keys("AB")), message)
    phone.type("haha that was hard")
    assert phone.sent()["channel"] == CHANNEL


def test_text_to_a_game_that_takes_typing_is_a_move_after_one_question(stage):
    phone = stage()
    phone.show(board("A cellar", {"Type": "move:1::compose"}))
    for command in ("take lamp", "north"):
        phone.answers = [{"form": {"id": "9"}}]
        phone.type(command)
        if command == "take lamp":
            phone.button("Send it to the game").click()
        assert phone.sent()["answers"] == [command]
    phone.button("To the game").click()
    phone.type("where now?")
    assert phone.sent()["request"] == "say"


@pytest.mark.parametrize("ending", ["resume:1", "again:1"])
def test_keys_do_not_go_to_the_private_board_of_a_game_that_is_over(stage, ending):
    phone = stage()
    phone.show(board("Mine", keys("AB")), only_for=ADMIN, asker=ADMIN)
    phone.button("A").click()
    phone.show(board("Over", {"Once more": ending}), only_for=ADMIN, asker=ADMIN)
    phone.show(board("A friend's", {"B": "move:2::B"}))
    phone.page.evaluate("document.activeElement.blur()")
    phone.page.keyboard.press("b")
    phone.show([text("over")])
    assert phone.requests[-1]["control"] == "move:2::B"


def test_a_board_fits_a_phone_that_lacks_what_safari_15_lacks(stage):
    phone = stage(
        before="delete Array.prototype.toReversed; speechSynthesis.addEventListener = undefined;",
        css=lambda text: text.replace("cqw", "xx").replace("cqh", "xx").replace("container", "unknown"),
    )
    phone.show(board(QUESTION, keys("ABCD")))
    for part in (phone.page.locator(".picture"), phone.button("D")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert phone.page.locator(".picture").bounding_box()["width"] > 200
    expect(phone.page.locator("#too-old")).to_have_count(0)


def test_an_older_browser_is_told_so(stage):
    expect(stage(before="CSS.supports = () => false;").page.get_by_text("too old")).to_be_visible()

// The messages of the conversation on show, and which of them is kept in view.

import { boardMeant, gameOn, isMyGame } from "./boards.js";
import { announce, byId, el, fill, toast } from "./dom.js";
import { time } from "./markdown.js";
import { controls, draw, isCard, isNews, showBriefly, spoken } from "./message.js";
import { avatar } from "./players.js";
import { act, messagesHere, on, player, room, view, words } from "./room.js";

const BUSY_MS = 8000; // for this long after a press on a private board, others' messages do not pull the view away
const NEWS_MS = 10000;
const BRIEF_LENGTH = 140;

const feed = byId("feed");
const scroller = byId("scroller");
const news = byId("news");
const articleOf = (id) => byId(`message-${id}`);
const bodyOf = (id) => articleOf(id)?.querySelector(".body");
const linesIn = (id) => [...bodyOf(id).querySelectorAll(".text > *, .said")];
const linesOf = (id) => linesIn(id).map((line) => line.textContent);
const buttonsOf = (id) => [...bodyOf(id).querySelectorAll(".button")].map((button) => button.textContent);

let newsTimer;
let pressed = {}; // the `id` of the message that this player last pressed, and `at` what time

/** The message that keys press. Of those that have keys: the one with the focus, or else the one that the player means. */
export function target() {
  const hasKeys = (message) => controls(message).some(({ isKey, disabled }) => isKey && (!disabled || gameOn(message)));
  const focused = messagesHere().find((message) => hasKeys(message) && articleOf(message.id)?.contains(document.activeElement));
  return focused ?? boardMeant(hasKeys);
}

export function drawFeed() {
  fill(feed, messagesHere().map(article));
  showNews();
  scrollToLatest();
}

function scrollToLatest() {
  scroller.scrollTop = feed.childElementCount ? scroller.scrollHeight : 0;
  const board = messagesHere().findLast((message) => !message.notice);
  if (board) bringIntoView(articleOf(board.id));
}

export function reveal(id) {
  bodyOf(id)?.focus({ preventScroll: true });
  if (articleOf(id)) bringIntoView(articleOf(id));
}

/** A message too tall for the screen is read from its top. */
function bringIntoView(node) {
  const whole = node.offsetHeight <= scroller.clientHeight ? node : (node.querySelector(".body") ?? node);
  whole.scrollIntoView({ block: whole.offsetHeight > scroller.clientHeight ? "start" : "nearest" });
  if (news.dataset.about === node.closest("article").id) showNews();
}

/** Whether at least half of it, or half a screen of it, can be seen. */
function isInView(node) {
  const box = node.getBoundingClientRect();
  const frame = scroller.getBoundingClientRect();
  return Math.min(box.bottom, frame.bottom) - Math.max(box.top, frame.top) >= Math.min(box.height, frame.height) / 2;
}

/** Change the feed without moving the buttons that the player is using. */
function keepingStill(change) {
  const anchor = [articleOf(pressed.id), ...[...feed.children].reverse()].find((node) => node && isInView(node));
  const before = anchor?.getBoundingClientRect().bottom;
  change();
  if (anchor?.isConnected) scroller.scrollTop += anchor.getBoundingClientRect().bottom - before;
}

/** Tell of a message that is out of view, in a strip that leads to it. With no message, hide the strip. */
function showNews(message, line = message && linesOf(message.id)[0]) {
  news.hidden = !message;
  news.dataset.about = message ? articleOf(message.id).id : "";
  news.onclick = () => reveal(message.id);
  fill(news, line);
  clearTimeout(newsTimer);
  if (message) newsTimer = setTimeout(() => showNews(), NEWS_MS);
}

function article(message) {
  const author = player(message.author);
  const asker = player(message.asker);
  const body = el("div.body", { tabindex: -1 });
  const header = el(
    "header",
    {},
    el("strong", {}, author?.name ?? "Parlour"),
    message.command && asker && el("span", {}, words("used", { name: asker.name, command: `/${message.command}` })),
    time(message.sentAt, "t"),
  );
  const dismiss = el("button", { onclick: () => act("dismiss", { message: message.id }) }, words("dismiss"));
  const footer = message.private && el("footer", {}, words("private"), " · ", dismiss);
  const face = author ? avatar(author) : el("img.avatar", { src: "icon.svg", alt: "" });
  const node = el("article", { id: `message-${message.id}` }, face, header, body, footer);
  if (author) body.append(el("p.said", {}, message.content));
  else draw(body, message);
  node.classList.toggle("private", message.private);
  node.classList.toggle("ping", !author && message.content.includes(`<@${room.me}>`));
  return node;
}

function isBusy() {
  const board = room.messages.get(pressed.id);
  const isPlaying = board?.private && controls(board).some((control) => control.isKey && !control.disabled);
  return isPlaying && Date.now() - pressed.at < BUSY_MS;
}

function add(message) {
  const wasAtEnd = !feed.lastChild || feed.lastChild.getBoundingClientRect().top < innerHeight;
  const node = article(message);
  feed.append(node);
  const isMine = [message.author, message.asker].includes(room.me);
  const isNewBoard = isCard(message) && controls(message).length > 0;
  const wouldHideBoard = !isNewBoard && !isInView(node) && isPressedBoardFillingView();
  if (isShownBriefly(message)) showBriefly(message);
  else if (isMine || (!isBusy() && !wouldHideBoard && (wasAtEnd || isNewBoard))) bringIntoView(node);
  else showNews(message);
  if (isNewBoard && !isMine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

/** A short reply to a press is not scrolled to, since that would move the buttons. */
function isShownBriefly(message) {
  const isShort = message.notice && !controls(message).length && bodyOf(message.id).textContent.length <= BRIEF_LENGTH;
  return isShort && !message.command && isPressedBoardInView() && bodyOf(message.id).getBoundingClientRect().bottom > scroller.getBoundingClientRect().bottom;
}

const isPressedBoardInView = () => Boolean(articleOf(pressed.id)) && isInView(articleOf(pressed.id));

/** Whether the board that was last pressed is on the screen, and leaves no room for what follows it. */
function isPressedBoardFillingView() {
  if (!isPressedBoardInView()) return false;
  return feed.getBoundingClientRect().bottom - bodyOf(pressed.id).getBoundingClientRect().top > scroller.clientHeight;
}

function update(message) {
  const node = articleOf(message.id);
  const body = bodyOf(message.id);
  const wasInView = isInView(node);
  const heightBefore = body.offsetHeight;
  const linesBefore = linesOf(message.id);
  const buttonsBefore = buttonsOf(message.id);
  keepingStill(() => draw(body, message));
  const isNewStep = buttonsOf(message.id).some((label) => !buttonsBefore.includes(label));
  if (isNewStep && gameOn(message) && isMyGame(message)) {
    if (byId("toast").querySelector(".reply")) toast(); // it was about the step before
    return bringIntoView(body);
  }
  const hasGrown = body.offsetHeight > heightBefore;
  const fits = body.offsetHeight <= scroller.clientHeight;
  const mayScroll = message.id === pressed.id || !isPressedBoardInView();
  if (wasInView && hasGrown && fits && mayScroll) body.scrollIntoView({ block: "nearest" });
  const newLine = linesIn(message.id).find((line) => isNews(line, linesBefore));
  if (!wasInView && !message.private && newLine) showNews(message, newLine.textContent);
  else if (news.dataset.about === node.id && !linesOf(message.id).includes(news.textContent)) showNews();
}

on("message", (message) => {
  if (view() !== "parlour" || message.channel !== room.place) return;
  if (articleOf(message.id)) update(message);
  else add(message);
  if (!player(message.author)) announce(spoken(bodyOf(message.id), { pictures: true }));
});

on("gone", (id) => {
  if (news.dataset.about === `message-${id}`) showNews();
  if (articleOf(id)) keepingStill(() => articleOf(id).remove());
});

on("pressed", (id) => (pressed = { id, at: Date.now() }));

on("answered", (id) => {
  const body = bodyOf(id);
  if (!body || body.contains(document.activeElement)) return;
  // A plain refusal leaves the focus on the board that was pressed.
  const message = room.messages.get(id);
  if (controls(message).length || !(isShownBriefly(message) || feed.contains(document.activeElement))) reveal(id);
});

scroller.onscroll = () => {
  const about = byId(news.dataset.about);
  if (about && isInView(about)) showNews();
};

screen.orientation?.addEventListener("change", () => view() === "parlour" && requestAnimationFrame(scrollToLatest));

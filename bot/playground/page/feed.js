// The messages of the channel or DM on show.

import { controls, draw, spoken } from "./message.js";
import { announce, byId, el, fill } from "./dom.js";
import { time } from "./markdown.js";
import { avatar } from "./players.js";
import { act, emit, on, player, room, words } from "./room.js";

const [feed, scroller] = [byId("feed"), byId("scroller")];
const articleOf = (id) => byId(`message-${id}`);
const bodyOf = (id) => articleOf(id)?.querySelector(".body");
const here = () => [...room.messages.values()].filter((message) => message.channel === room.place);

let touched; // the id of the message that last changed, of those with controls

/** The message that keys press: the one with the focus, or else the one that changed last. */
export function target() {
  const offering = here().filter((message) => controls(message).length);
  const focused = offering.find((message) => articleOf(message.id)?.contains(document.activeElement));
  return focused ?? offering.find((message) => message.id === touched) ?? offering.at(-1);
}

export function drawFeed() {
  fill(feed, here().map(article));
  scroller.scrollTop = feed.childElementCount ? scroller.scrollHeight : 0;
}

export function reveal(id) {
  bodyOf(id)?.focus({ preventScroll: true });
  if (articleOf(id)) bringIntoView(articleOf(id));
}

/** A message too tall for the screen is read from its top. */
function bringIntoView(node) {
  node.scrollIntoView({ block: node.offsetHeight > scroller.clientHeight ? "start" : "nearest" });
}

function article(message) {
  const [author, asker] = [player(message.author), player(message.asker)];
  const body = el("div.body", { tabindex: -1 });
  if (author) body.append(el("p.said", {}, message.content));
  else draw(body, message);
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
  const kind = message.private ? ".private" : !author && message.content.includes(`<@${room.me}>`) ? ".ping" : "";
  return el(`article${kind}`, { id: `message-${message.id}` }, face, header, body, footer);
}

on("message", (message) => {
  if (room.kids) return;
  if (message.channel !== room.place) return emit("unread", message.channel);
  const atEnd = feed.lastChild?.getBoundingClientRect().top < innerHeight || !feed.lastChild;
  const known = bodyOf(message.id);
  const top = scroller.scrollTop;
  if (known) draw(known, message);
  else feed.append(article(message));
  scroller.scrollTop = top; // a board is shorter for an instant while it is redrawn, which drags the view up
  const node = articleOf(message.id);
  if (!known && (atEnd || [message.author, message.asker].includes(room.me))) bringIntoView(node);
  else if (atEnd && !node.nextSibling && node.offsetHeight <= scroller.clientHeight) bringIntoView(node);
  if (controls(message).length) touched = message.id;
  if (!player(message.author)) announce(spoken(bodyOf(message.id), { pictures: true }));
});

on("gone", (id) => articleOf(id)?.remove());

on("answered", (id) => {
  const body = bodyOf(id);
  if (!body || body.contains(document.activeElement)) return;
  // A plain refusal leaves the focus on the board that was pressed.
  const message = room.messages.get(id);
  if (controls(message).length || !feed.contains(document.activeElement)) reveal(id);
});

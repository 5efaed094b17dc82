// The list of conversations (the channel, its threads and the DM), with their unread marks and pings.

import { byId, el, fill } from "./dom.js";
import { ask, emit, me, on, room, sharedPlace, view, words } from "./room.js";

const MOST_THREADS = 6; // older ones are listed only while they are open or have news

const unread = new Set();

const pingsFor = (player) => room.pings.filter((ping) => ping.player === player);
const pingsIn = (place) => pingsFor(room.me).filter((ping) => ping.channel === place);

/** The number of a player's pings, in one place or in all. */
export function badge(player, place) {
  const count = (place ? pingsIn(place) : pingsFor(player)).length;
  return count > 0 && el("span.badge", { title: words("pings") }, String(count));
}

function entry(place, sign, name, kind = "button.entry") {
  const dot = unread.has(place) && el("span.unread", {}, el("span.unseen", {}, words("unread")));
  return el(
    kind,
    { "aria-current": place === room.place && "true", onclick: () => emit("visit", { place }) },
    el("b", { "aria-hidden": "true" }, sign),
    el("span.name", {}, name),
    badge(room.me, place) || dot,
  );
}

export function drawPlaces() {
  unread.delete(room.place);
  if (!document.hidden && pingsIn(room.place).length) ask("read", { channel: room.place });
  const isListed = ({ id }, index) => index < MOST_THREADS || id === room.place || unread.has(id) || pingsIn(id).length;
  const threads = [...room.threads].reverse().filter(isListed);
  fill(
    byId("places"),
    entry(room.channel.id, "#", room.channel.name),
    threads.map((thread) => entry(thread.id, "↳", thread.name, "button.entry.thread")),
    entry(me().dm, "@", words("dm")),
  );
  fill(
    byId("menu"),
    el("b", {}, "☰"),
    el("span.name", {}, sharedPlace(room.place) ? `# ${sharedPlace(room.place).name}` : words("dm")),
    badge(room.me) || (unread.size > 0 && el("span.unread")),
    el("span.me", {}, me().name),
  );
  const count = pingsFor(room.me).length;
  document.title = `${count ? `(${count}) ` : ""}${me().name} · Parlour`;
}

/** On a phone, the conversations and the players are in a menu. */
export function showMenu(isOpen) {
  byId("menu").ariaExpanded = isOpen;
  byId("parlour").classList.toggle("menu-open", isOpen);
}

byId("menu").onclick = () => showMenu(byId("menu").ariaExpanded !== "true");

export function markRead(place) {
  if (unread.delete(place)) drawPlaces();
}

on("message", ({ channel, author }) => {
  if (view() !== "parlour" || channel === room.place || author === room.me) return;
  unread.add(channel);
  drawPlaces();
});

on("state", ({ switched }) => switched && unread.clear());

document.addEventListener("visibilitychange", () => view() === "parlour" && drawPlaces());

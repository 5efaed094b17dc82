// Puts the page together, and redraws it when the room changes.

import { clearComposer, labelComposer } from "./composer.js";
import { byId, el, fill } from "./dom.js";
import * as feed from "./feed.js";
import { listenForKeys } from "./keys.js";
import * as kids from "./kids.js";
import { drawPlayers } from "./players.js";
import { act, connect, me, on, room, words } from "./room.js";
import { drawWelcome } from "./welcome.js";

const unread = new Set();
let drawnWith = "";

function drawWords() {
  document.documentElement.lang = me().locale;
  document.title = room.kids ? "Parlour" : `${me().name} · Parlour`;
  for (const node of document.querySelectorAll("[data-words]")) node.textContent = words(node.dataset.words);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words(node.dataset.label);
}

function drawStatus() {
  const restart = el("button.button", { onclick: () => act("restart") }, words("restart"));
  document.body.dataset.status = room.status;
  fill(byId("status"), room.status !== "ready" && words(`status-${room.status}`), room.status === "stopped" && restart);
}

function drawPlaces() {
  const entry = (place, sign, name) =>
    el(
      "button.entry",
      { "aria-current": place === room.place && "true", onclick: () => visit({ place }) },
      el("b", { "aria-hidden": "true" }, sign),
      el("span.name", {}, name),
      unread.has(place) && el("span.unread", {}, el("span.unseen", {}, words("unread"))),
    );
  fill(byId("places"), entry(room.channel.id, "#", room.channel.name), entry(me().dm, "@", words("dm")));
}

function drawPlace() {
  unread.delete(room.place);
  drawPlaces();
  drawWelcome();
  labelComposer();
  feed.drawFeed();
}

function visit({ place, message }) {
  if (![room.channel.id, me().dm].includes(place)) return;
  room.place = place;
  clearComposer();
  drawPlace();
  if (message) feed.reveal(message);
  else if (matchMedia("(hover: hover)").matches) byId("line").focus(); // on a phone it would raise the keyboard
}

on("state", ({ fresh }) => {
  byId("parlour").hidden = room.kids;
  byId("kids").hidden = !room.kids;
  drawWords();
  drawStatus();
  kids.drawKids({ fresh });
  if (fresh) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (!room.kids) history.replaceState(null, "", `?player=${room.me}`);
    unread.clear();
    clearComposer();
  }
  const now = JSON.stringify([room.players, room.commands]);
  if (fresh || now !== drawnWith) {
    drawnWith = now;
    byId("to-kids").hidden = !room.hasKidsView;
    drawPlayers();
    drawPlace();
  }
});

on("visit", visit);

on("unread", (place) => {
  unread.add(place);
  drawPlaces();
});

listenForKeys(() => (room.kids ? kids.target() : feed.target()));
connect();

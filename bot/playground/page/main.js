// Puts the page together, and redraws it when the room changes.

import { clearComposer, labelComposer } from "./composer.js";
import { byId, el, fill } from "./dom.js";
import * as feed from "./feed.js";
import { listenForKeys } from "./keys.js";
import * as kids from "./kids.js";
import { drawPlaces } from "./places.js";
import { drawPlayers } from "./players.js";
import { act, canVisit, connect, me, on, room, words } from "./room.js";
import { drawWelcome } from "./welcome.js";

let drawnWith = "";

function drawWords() {
  document.documentElement.lang = me().locale;
  document.title = "Parlour";
  for (const node of document.querySelectorAll("[data-words]")) node.textContent = words(node.dataset.words);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words(node.dataset.label);
}

function drawStatus() {
  const restart = el("button.button", { onclick: () => act("restart") }, words("restart"));
  document.body.dataset.status = room.status;
  fill(byId("status"), room.status !== "ready" && words(`status-${room.status}`), room.status === "stopped" && restart);
}

function drawPlace() {
  drawWelcome();
  labelComposer();
  feed.drawFeed();
}

function visit({ place, message }) {
  if (!canVisit(place)) return;
  room.place = place;
  clearComposer();
  drawPlaces();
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
    clearComposer();
  }
  if (!room.kids) drawPlaces();
  drawPlayers();
  const now = JSON.stringify([room.players, room.commands]);
  if (fresh || now !== drawnWith) {
    drawnWith = now;
    byId("to-kids").hidden = !room.hasKidsView;
    drawPlace();
  }
});

on("visit", visit);

listenForKeys(() => (room.kids ? kids.target() : feed.target()));
connect();

// Puts the page together, and redraws it when the room changes.

import { drawBigScreen } from "./big-screen.js";
import { clearComposer, labelComposer } from "./composer.js";
import { announce, byId, el, fill, toast } from "./dom.js";
import { drawEntrance } from "./entrance.js";
import * as feed from "./feed.js";
import { drawClaims, drawInvitation } from "./invitation.js";
import { listenForKeys } from "./keys.js";
import * as kids from "./kids.js";
import { drawPlaces, showMenu } from "./places.js";
import { drawPlayers } from "./players.js";
import { act, canVisit, connect, on, room, view, words } from "./room.js";
import { drawWelcome } from "./welcome.js";

const VIEWS = ["entrance", "parlour", "big-screen", "kids"];

function drawWords() {
  document.documentElement.lang = room.locale;
  for (const node of document.querySelectorAll("[data-words]")) node.textContent = words(node.dataset.words);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words(node.dataset.label);
}

function drawStatus() {
  const canRestart = room.isHost && room.status === "stopped";
  const restart = canRestart && el("button.button", { onclick: () => act("restart") }, words("restart"));
  document.body.dataset.status = room.status;
  fill(byId("status"), room.status !== "ready" && words(`status-${room.status}`), restart);
}

function drawParlour({ withMessages }) {
  byId("to-kids").hidden = !room.hasKidsView;
  drawPlaces();
  drawPlayers();
  drawWelcome();
  drawInvitation();
  labelComposer();
  if (withMessages) feed.drawFeed();
}

function drawView({ withMessages }) {
  for (const name of VIEWS) byId(name).hidden = name !== view();
  document.title = "Parlour";
  if (view() === "entrance") drawEntrance();
  if (view() === "parlour") drawParlour({ withMessages });
  if (view() === "big-screen") drawBigScreen();
}

/** Nothing of the last player stays on the page, not even what only a screen reader would find. */
function forgetPlayer() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(byId("feed"));
  announce("");
  toast();
  clearComposer();
  showMenu(false);
  if (room.isHost && room.me && !room.kids) history.replaceState(null, "", `?player=${room.me}${location.hash}`);
}

on("state", ({ changes, fresh, switched }) => {
  if (switched) forgetPlayer();
  drawWords();
  drawStatus();
  drawClaims();
  drawView({ withMessages: fresh || "commands" in changes || room.place !== sessionStorage.place });
  sessionStorage.place = room.place;
  kids.drawKids({ fresh });
});

on("visit", ({ place, message }) => {
  if (!canVisit(place)) return;
  room.place = sessionStorage.place = place;
  clearComposer();
  showMenu(false);
  drawParlour({ withMessages: true });
  if (message) feed.reveal(message);
  else if (matchMedia("(hover: hover)").matches) byId("line").focus(); // on a phone it would raise the keyboard
});

addEventListener("hashchange", () => drawView({ withMessages: true }));

listenForKeys(() => {
  if (view() === "kids") return kids.target();
  return view() === "parlour" ? feed.target() : null;
});
// These two are the newest features that the page cannot do without.
if (CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh")) byId("too-old").remove();
connect();

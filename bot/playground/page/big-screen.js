// The view for a screen that everyone looks at: the latest public board, large, and nothing private.

import { byId, el, fill } from "./dom.js";
import { address, howToShare, qrCode } from "./invitation.js";
import { draw, isCard } from "./message.js";
import { avatar } from "./players.js";
import { on, room, sharedPlace, view, words } from "./room.js";

const SMALLEST_SCALE = 0.3;
const LONGEST_CLOCK_SECONDS = 600;
const URGENT_SECONDS = 30;

const screen = byId("big-screen");
const board = byId("big-board");
const isPublicBoard = (message) => !message.private && sharedPlace(message.channel) && isCard(message);

let latest; // the id of the board that changed last
let wakeLock;

export function drawBigScreen() {
  const { link } = room.sharing;
  const guests = room.players.filter(({ guest }) => guest);
  fill(
    byId("big-invitation"),
    link ? [qrCode(), el("h2", {}, words("scan-to-play")), el("p.about", {}, words("share-scan")), address()] : howToShare(),
    el("ul", {}, guests.map((guest) => el("li", {}, avatar(guest), el("span", {}, guest.name)))),
  );
  drawBoard();
}

function drawBoard() {
  const message = room.messages.get(latest) ?? [...room.messages.values()].findLast(isPublicBoard);
  screen.classList.toggle("empty", !message);
  if (message) draw(board, message);
  else fill(board);
  fitText();
  drawClock();
}

/** Count down to the board's deadline, if it names one that is near. */
function drawClock() {
  const deadline = board.querySelector("time.relative")?.dateTime;
  const seconds = Math.ceil((new Date(deadline) - Date.now()) / 1000);
  const isNear = seconds >= 0 && seconds <= LONGEST_CLOCK_SECONDS;
  byId("big-clock").textContent = isNear ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "";
  byId("big-clock").classList.toggle("urgent", seconds <= URGENT_SECONDS);
}

/** Nobody scrolls this screen, so its text shrinks until all of it fits. */
function fitText() {
  for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.92) {
    board.style.setProperty("--scale", scale);
    if (board.scrollHeight <= board.clientHeight) return;
  }
}

/** Nobody touches this computer during a game, so it would go to sleep. A hidden page loses its lock. */
async function keepAwake() {
  await wakeLock?.release();
  wakeLock = view() === "big-screen" ? await navigator.wakeLock?.request().catch(() => null) : null;
}

on("message", (message) => {
  if (!isPublicBoard(message)) return;
  latest = message.id;
  if (view() === "big-screen") drawBoard();
});

on("gone", () => view() === "big-screen" && drawBoard());

on("state", ({ fresh }) => fresh && keepAwake());
addEventListener("hashchange", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
addEventListener("resize", fitText);
document.fonts.ready.then(fitText);
setInterval(drawClock, 250);

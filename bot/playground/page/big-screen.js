// The view for a screen that everyone looks at: a running match or else the latest public board, large, and nothing private.

import { controlLike, gameOn } from "./boards.js";
import { countdown } from "./clock.js";
import { byId, el, fill } from "./dom.js";
import { address, howToShare, qrCode } from "./invitation.js";
import { controls, draw, isCard } from "./message.js";
import { avatar } from "./players.js";
import { guests, on, room, sharedPlace, view, words } from "./room.js";

// The width of the column beside the picture and the size of its text, in hundredths of the screen's width.
const LAYOUTS = [[23, 2], [23, 1.8], [23, 1.6], [23, 1.4], [27, 1.4], [32, 1.4], [32, 1.2], [40, 1.2], [40, 1], [46, 0.85], [46, 0.7]];
const IDLE_MS = 10 * 60 * 1000; // a match that has not changed for this long gives up the screen

const screen = byId("big-screen");
const board = byId("big-board");
const isPublicBoard = (message) => !message.private && sharedPlace(message.channel) && isCard(message);

let latest; // the id of the board that changed last
let match = JSON.parse(sessionStorage.match ?? "{}"); // the `channel` of the match on show, and `at` what time it changed
let wakeLock;

export function drawBigScreen() {
  const { link } = room.sharing;
  fill(
    byId("big-invitation"),
    link ? [qrCode(), el("h2", {}, words("scan-to-play")), el("p.about", {}, words("share-scan")), address()] : howToShare(),
    el("ul", {}, guests().map((guest) => el("li", {}, avatar(guest), el("span", {}, guest.name)))),
  );
  drawBoard();
}

const isLobby = (message) => controls(message).some(({ id }) => /^match:.*:begin$/.test(id));
const isRunning = (message) => gameOn(message) || isLobby(message);
const isRecent = (time) => Date.now() - time < IDLE_MS;
const publicBoards = () => [...room.messages.values()].filter(isPublicBoard);

/** A match holds its channel, so whatever is in play there is its board. */
function matchBoard() {
  return isRecent(match.at) ? publicBoards().findLast((each) => each.channel === match.channel && isRunning(each)) : undefined;
}

/** The first match keeps the screen until it ends, unless it is still a lobby. */
function followMatch(message) {
  const shown = matchBoard();
  const isFree = !shown || isLobby(shown);
  const isOurs = message.channel === match.channel && isRecent(match.at);
  const isMatch = controls(message).some(({ id }) => id.startsWith("match:"));
  if (isOurs && controlLike(message, /:rematch$|^resume:/) && !shown) match = {};
  else if (isRunning(message) && (isOurs || (isFree && isMatch))) match = { channel: message.channel, at: Date.now() };
  sessionStorage.match = JSON.stringify(match);
}

function drawBoard() {
  const message = matchBoard() ?? room.messages.get(latest) ?? publicBoards().findLast(isRunning) ?? publicBoards().at(-1);
  screen.classList.toggle("empty", !message);
  if (message) draw(board, message);
  else fill(board);
  fitText();
  drawClock();
}

function drawClock() {
  const { text, isUrgent } = countdown(board);
  byId("big-clock").textContent = text;
  byId("big-clock").classList.toggle("urgent", isUrgent);
}

/** Nobody scrolls this screen, so its text shrinks and its picture gives way until all fits. */
function fitText() {
  for (const [column, text] of LAYOUTS) {
    screen.style.setProperty("--column", `${column}vw`);
    screen.style.setProperty("--text", `${text}vw`);
    if (screen.scrollHeight <= screen.clientHeight) return;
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
  followMatch(message);
  if (view() === "big-screen") drawBoard();
});

on("gone", () => view() === "big-screen" && drawBoard());

on("state", ({ fresh }) => {
  if (!fresh) return;
  if (!matchBoard()) publicBoards().filter(({ sentAt }) => isRecent(sentAt * 1000)).forEach(followMatch);
  keepAwake();
});
addEventListener("hashchange", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
addEventListener("resize", fitText);
document.fonts.ready.then(fitText);
setInterval(drawClock, 250);

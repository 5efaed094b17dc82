// The page's copy of the room, and its socket to the playground.

import { toast } from "./dom.js";

const RETRY_MS = 1000;
const CHECK_MS = 20000;
const CHECK_TIMEOUT_MS = 4000;

export const room = { status: "starting", words: {}, players: [], messages: new Map(), place: sessionStorage.place };

const events = new EventTarget();
const waiting = new Map();
let socket;
let requestCount = 0;

export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
export const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

export const player = (id) => room.players.find((each) => each.id === id);
export const me = () => player(room.me);
export const guests = () => room.players.filter(({ guest }) => guest);
export const inDm = () => room.place === me().dm;
export const messagesHere = () => [...room.messages.values()].filter((message) => message.channel === room.place);
export const commandsHere = () => room.commands[inDm() ? room.place : room.channel.id] ?? [];
export const commandNamed = (name) => commandsHere().find((command) => command.name === name);

/** The channel or thread with this id. */
export const sharedPlace = (id) => [room.channel, ...room.threads].find((place) => place.id === id);
export const canVisit = (id) => id === me()?.dm || Boolean(sharedPlace(id));

/** Which of the page's views is on show. */
export function view() {
  if (room.kids) return "kids";
  if (!room.me) return "entrance";
  return room.isHost && location.hash === "#big-screen" ? "big-screen" : "parlour";
}

/** A name that is written from right to left must not take its neighbours along. */
const isolated = (text) => (/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) ? `\u2068${text}\u2069` : text);

export function words(key, details = {}) {
  return (room.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => isolated(details[name]));
}

/** Ask for something. The answer has a `problem`, in words, if it could not be done. */
export async function ask(request, details = {}) {
  const answer = await new Promise((resolve) => {
    if (socket.readyState !== WebSocket.OPEN) return resolve({ declined: "not-connected" });
    waiting.set(++requestCount, resolve);
    socket.send(JSON.stringify({ request, number: requestCount, ...details }));
  });
  return answer.declined ? { ...answer, problem: words(answer.declined, answer.details) } : answer;
}

/** Ask for something, and show any problem or warning. */
export async function act(request, details) {
  const answer = await ask(request, details);
  if (answer.problem || answer.warning) toast(answer.problem ?? words(answer.warning));
  return answer;
}

export function connect() {
  sessionStorage.window ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  const query = new URLSearchParams(location.search);
  query.set("window", sessionStorage.window);
  query.set("locale", navigator.language);
  socket = new WebSocket(`ws://${location.host}/tab?${query}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = reconnect;
}

function reconnect() {
  socket.onmessage = socket.onclose = null;
  socket.close();
  for (const resolve of waiting.values()) resolve({ declined: "not-connected" });
  waiting.clear();
  setTimeout(connect, RETRY_MS);
  if (room.channel && room.status !== "no-key") showDisconnected();
}

async function showDisconnected() {
  const status = room.isHost ? "offline" : "unreachable";
  if (room.status !== status) receive({ state: { status } });
  // A socket does not tell why it was refused.
  const response = !room.isHost && (await fetch("icon.svg").catch(() => null));
  if (response?.status === 403) receive({ state: { status: "no-key", me: null, kids: false, messages: [] } });
}

/** After a phone has slept or lost its Wi-Fi, its socket may look open and be dead. */
async function checkConnection() {
  if (document.hidden || socket.readyState !== WebSocket.OPEN) return;
  const timer = setTimeout(reconnect, CHECK_TIMEOUT_MS);
  await ask("ping");
  clearTimeout(timer);
}

function receive({ state, message, gone, number, answer }) {
  if (state) {
    const { messages, ...changes } = state;
    const before = [room.me, room.kids].join();
    Object.assign(room, changes);
    if (messages) room.messages = new Map(messages.map((each) => [each.id, each]));
    if (!room.place || !canVisit(room.place)) room.place = room.channel.id;
    // `fresh`: all messages have come again. `switched`: they are another player's, or another view's.
    emit("state", { changes, fresh: Boolean(messages), switched: before !== [room.me, room.kids].join() });
  } else if (message) {
    room.messages.set(message.id, message);
    emit("message", message);
  } else if (gone) {
    room.messages.delete(gone);
    emit("gone", gone);
  } else {
    waiting.get(number)?.(answer);
    waiting.delete(number);
  }
}

setInterval(checkConnection, CHECK_MS);
addEventListener("online", checkConnection);
document.addEventListener("visibilitychange", checkConnection);

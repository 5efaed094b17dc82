// The page's copy of the room, and its line to the playground.

import { toast } from "./dom.js";

const RETRY_MS = 1000;

export const room = { status: "starting", words: {}, players: [], messages: new Map() };

const events = new EventTarget();
const waiting = new Map();
let socket;
let requestCount = 0;

export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));
export const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

export const player = (id) => room.players.find((each) => each.id === id);
export const me = () => player(room.me);
export const inDm = () => room.place === me().dm;
export const commandsHere = () => room.commands[inDm() ? room.place : room.channel.id];
export const commandNamed = (name) => commandsHere().find((command) => command.name === name);

/** The channel or thread with this id. */
export const sharedPlace = (id) => [room.channel, ...room.threads].find((place) => place.id === id);
export const canVisit = (id) => id === me().dm || Boolean(sharedPlace(id));

export function words(key, details = {}) {
  return (room.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

/** Ask for something. The answer has a `problem`, in words, if it could not be done. */
export async function ask(request, details = {}) {
  const answer = await new Promise((resolve) => {
    if (socket.readyState !== WebSocket.OPEN) return resolve({ declined: "status-offline" });
    waiting.set(++requestCount, resolve);
    socket.send(JSON.stringify({ request, number: requestCount, ...details }));
  });
  return answer.declined ? { ...answer, problem: words(answer.declined, answer.details) } : answer;
}

/** Ask for something, and show any problem. */
export async function act(request, details) {
  const answer = await ask(request, details);
  if (answer.problem) toast(answer.problem);
  return answer;
}

export function connect() {
  const query = new URLSearchParams(location.search);
  query.set("window", (sessionStorage.window ??= crypto.getRandomValues(new Uint32Array(4)).join("-")));
  socket = new WebSocket(`ws://${location.host}/tab?${query}`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    for (const resolve of waiting.values()) resolve({ declined: "status-offline" });
    waiting.clear();
    if (room.me && room.status !== "offline") receive({ state: { status: "offline" } });
    setTimeout(connect, RETRY_MS);
  };
}

function receive({ state, message, gone, number, answer }) {
  if (state) {
    const { messages, ...rest } = state;
    Object.assign(room, rest);
    if (messages) room.messages = new Map(messages.map((each) => [each.id, each]));
    if (!canVisit(room.place)) room.place = room.channel.id;
    emit("state", { fresh: Boolean(messages) });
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
